export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly beside: string;
  readonly ratio: number;
  readonly target: { readonly atLeast: number } | { readonly atMost: number };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Milliseconds for each piece of work. They take turns, so that a busy spell slows all alike, and the median is kept. */
export async function inTurns(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  const times: number[][] = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, work] of works.entries()) {
      const began = performance.now();
      await work();
      times[at]?.push(performance.now() - began);
    }
  }
  return times.map(median);
}

/** The same for work in this process, after half as many rounds again to warm the compiler up. */
export async function sideBySide(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  await inTurns(Math.ceil(rounds / 2), ...works);
  return inTurns(rounds, ...works);
}

export const ms = (time: number): string => `${time.toPrecision(3)} ms`;
export const seconds = (time: number): string => `${(time / 1000).toPrecision(3)} s`;
