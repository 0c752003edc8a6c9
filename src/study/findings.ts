import { sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import type { Side } from "../engine/scenario.ts";
import type { Study } from "./study.ts";
import { type Histogram, mergeHistograms, type Tally, type VariantTally } from "./tally.ts";

// Every interval and margin here is at 95%.
export const Z = 1.96;

interface Share {
  readonly share: number;
  readonly interval: readonly [number, number];
  /** The first seed that ended so, if any did. */
  readonly seed: number | null;
}

export interface Average {
  readonly mean: number;
  readonly margin: number;
  readonly least: { readonly value: number; readonly seed: number };
  readonly most: { readonly value: number; readonly seed: number };
}

export interface Finding {
  readonly label: string;
  readonly wins: Readonly<Record<string, number>>;
  readonly shares: Readonly<Record<string, Share>>;
  readonly length: Average & { readonly unit: string };
  readonly losses: Readonly<Record<Side, Average & { readonly unit: string }>>;
  /** The first side's share here less its share in the first variant, judged seed by seed. */
  readonly change: { readonly side: Side; readonly by: number; readonly margin: number };
}

export function binsOf(histogram: Histogram): { value: number; games: number; seed: number }[] {
  return Object.entries(histogram)
    .map(([value, bin]) => ({ value: Number(value), ...bin }))
    .sort((a, b) => a.value - b.value);
}

/** Wilson's interval, which stays honest near 0% and 100%. */
export function confidence(count: number, games: number): [number, number] {
  const middle = (count + (Z * Z) / 2) / (games + Z * Z);
  const half = (Z / (games + Z * Z)) * Math.sqrt((count * (games - count)) / games + (Z * Z) / 4);
  return [count === 0 ? 0 : middle - half, count === games ? 1 : middle + half];
}

function averageOf(histogram: Histogram, games: number): Average {
  const bins = binsOf(histogram);
  const mean = sumOf(bins, (bin) => bin.value * bin.games) / games;
  const variance = sumOf(bins, (bin) => (bin.value - mean) * (bin.value - mean) * bin.games) / Math.max(1, games - 1);
  const [least, most] = [sure(bins[0]), sure(bins.at(-1))].map(({ value, seed }) => ({ value, seed }));
  return { mean, margin: Z * Math.sqrt(variance / games), least: sure(least), most: sure(most) };
}

function mapValues<A, B>(record: Readonly<Record<string, A>>, change: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function findingOf(
  label: string,
  side: Side,
  { endings, losses, gained, lost, units }: VariantTally,
  games: number,
): Finding {
  const wins = mapValues(endings, (lengths) => sumOf(binsOf(lengths), (bin) => bin.games));
  const by = (gained - lost) / games;
  return {
    label,
    wins,
    shares: mapValues(wins, (count, winner) => ({
      share: count / games,
      interval: confidence(count, games),
      seed: count > 0 ? Math.min(...binsOf(sure(endings[winner])).map(({ seed }) => seed)) : null,
    })),
    length: { ...averageOf(mergeHistograms(Object.values(endings)), games), unit: sure(units).lengthIn },
    losses: mapValues(losses, (lostBy) => ({ ...averageOf(lostBy, games), unit: sure(units).lossesIn })),
    change: { side, by, margin: Z * Math.sqrt(((gained + lost) / games - by * by) / games) },
  };
}

/** The tally must hold at least one game. */
export function findingsOf({ variants }: Study, tally: Tally): Finding[] {
  return variants.map(({ label, scenario }, at) =>
    findingOf(label, scenario.sides[0], sure(tally.variants[at]), tally.games),
  );
}

export function shareInWords(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function averageInWords({ mean, margin }: Average): string {
  return `${mean.toFixed(1)} ± ${margin.toFixed(1)}`;
}

export function changeInWords({ by, margin }: Finding["change"]): string {
  const size = `${Math.abs(by * 100).toFixed(1)} ± ${(margin * 100).toFixed(1)} points`;
  if (margin === 0 && by === 0) return "no game changes hands";
  return `${by < 0 ? "down" : "up"} ${size}${Math.abs(by) > margin ? "" : ", which could be chance"}`;
}
