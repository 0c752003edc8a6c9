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
export async function sideBySide(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  const times: number[][] = works.map(() => []);
  // The first third of the rounds only warm the compiler up.
  for (let round = -Math.ceil(rounds / 2); round < rounds; round++) {
    for (const [at, work] of works.entries()) {
      const began = performance.now();
      await work();
      if (round >= 0) times[at]?.push(performance.now() - began);
    }
  }
  return times.map(median);
}

export const ms = (time: number): string => `${time.toPrecision(3)} ms`;
