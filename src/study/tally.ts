import { sure } from "../base/rule-error.ts";
import type { Measure } from "../engine/game.ts";
import type { Side } from "../engine/scenario.ts";

/** For each value that came up: in how many games, and the lowest seed that gave it, so that one can be replayed. */
export type Histogram = Record<number, { games: number; seed: number }>;

export interface VariantTally {
  /** The lengths of the games, by who won them. */
  readonly endings: Record<string, Histogram>;
  readonly losses: Record<Side, Histogram>;
  /** Seeds on which the first side won here but not in the first variant, and the other way about. */
  gained: number;
  lost: number;
  units?: Pick<Measure, "lengthIn" | "lossesIn">;
}

/** Its size does not grow with the number of games, and tallies merge in any order to the same total. */
export interface Tally {
  readonly games: number;
  readonly variants: readonly VariantTally[];
}

export function count(histogram: Histogram, value: number, seed: number, games = 1): void {
  const known = histogram[value];
  histogram[value] = { games: games + (known?.games ?? 0), seed: Math.min(seed, known?.seed ?? seed) };
}

export function mergeHistograms(histograms: readonly Histogram[]): Histogram {
  const merged: Histogram = {};
  for (const histogram of histograms) {
    for (const [value, { seed, games }] of Object.entries(histogram)) count(merged, Number(value), seed, games);
  }
  return merged;
}

function mergeEach(a: Record<string, Histogram>, b: Record<string, Histogram>): Record<string, Histogram> {
  return Object.fromEntries(
    Object.entries(a).map(([name, histogram]) => [name, mergeHistograms([histogram, b[name] ?? {}])]),
  );
}

export function mergeTallies(first: Tally, second: Tally): Tally {
  const variants = first.variants.map((a, at) => {
    const b = sure(second.variants[at]);
    return {
      endings: mergeEach(a.endings, b.endings),
      losses: mergeEach(a.losses, b.losses),
      gained: a.gained + b.gained,
      lost: a.lost + b.lost,
      units: a.units ?? b.units,
    };
  });
  return { games: first.games + second.games, variants };
}
