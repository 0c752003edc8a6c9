import { OURS, peakMegabytes, run, simulating } from "./command.ts";
import { inTurns, type Row, seconds } from "./timing.ts";

const GAMES = 5000;

/** Two cores seldom give twice one, so two separate processes show what this machine has to give. */
export async function threadRows(): Promise<Row[]> {
  const [one = 0, two = 0, apart = 0] = await inTurns(
    5,
    () => run(OURS, ...simulating("falkirk", GAMES)),
    () => run(OURS, ...simulating("falkirk", GAMES, 2)),
    () => Promise.all([1, GAMES / 2 + 1].map((seed) => run(OURS, ...simulating("falkirk", GAMES / 2, 1, seed)))),
  );
  return [
    {
      work: `5,000 Falkirks on two threads, against one (two processes: ${(one / apart).toFixed(2)})`,
      ours: seconds(two),
      beside: seconds(one),
      ratio: one / two,
      target: { atLeast: Math.min(1.7, Number(((0.9 * one) / apart).toFixed(2))) },
    },
  ];
}

export async function memoryRows(): Promise<Row[]> {
  const few = await peakMegabytes(simulating("carlisle", 10_000));
  const many = await peakMegabytes(simulating("carlisle", 100_000));
  return [
    {
      work: "Peak memory for 100,000 sieges, against 10,000",
      ours: `${many.toFixed(0)} MB`,
      beside: `${few.toFixed(0)} MB`,
      ratio: many / few,
      target: { atMost: 1.2 },
    },
  ];
}
