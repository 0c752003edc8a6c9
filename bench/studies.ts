import { spawnSync } from "node:child_process";
import type { Row } from "./timing.ts";

const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The built command line, start-up and all. */
function simulate(scenario: string, games: number, threads: number): { seconds: number; megabytes: number } {
  const flags = ["simulate", scenario, "--games", String(games), "--seed", "1", "--threads", String(threads)];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_PEAK, "../dist/cli.js", ...flags], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - began) / 1000, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

export async function threadRows(): Promise<Row[]> {
  const [one = 0, two = 0] = [1, 2].map((threads) => simulate("falkirk", 5000, threads).seconds);
  return [
    {
      work: "5,000 Falkirks on two threads, against one",
      ours: `${two.toFixed(1)} s`,
      beside: `${one.toFixed(1)} s`,
      ratio: one / two,
      target: { atLeast: 1.7 },
    },
  ];
}

export async function memoryRows(): Promise<Row[]> {
  const [few = 0, many = 0] = [10_000, 100_000].map((games) => simulate("carlisle", games, 1).megabytes);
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
