import { sumOf } from "../../../base/numbers.ts";
import { counted, listed, signed } from "../../../base/words.ts";
import { bonusOf, type Dice, type Modifier } from "../../../dice/dice.ts";
import { averageOf } from "../../../dice/odds.ts";

/** A field work that stops some of the hits, with dice of its own. */
export interface Defence {
  readonly why: string;
  /** The same for any two that have the same odds. */
  readonly key: string;
  lets(hits: number, dice: Dice): number;
}

/** Everything that turns a die into hits, each with its reason. It feeds the roll, the log, the odds and the bots. */
export interface Reckoning {
  readonly rule: "onehour.shoot" | "onehour.strike";
  readonly added: readonly Modifier[];
  readonly multiplied: readonly Modifier[];
  /** However many there are, they divide the hits only once. */
  readonly shelters: readonly string[];
  readonly divisor: number;
  readonly defence?: Defence | undefined;
}

/** §onehour.volley */
function hitsFor(total: number, { multiplied, shelters, divisor }: Reckoning): number {
  let hits = Math.max(0, total);
  for (const { by } of multiplied) hits *= by;
  return shelters.length > 0 ? Math.ceil(hits / divisor) : hits;
}

export function rollHits(reckoning: Reckoning, label: string, dice: Dice): number {
  const roll = { rule: reckoning.rule, label, modifiers: reckoning.added };
  const hits = dice.score(roll, 1, (total) => hitsFor(total, reckoning));
  return reckoning.defence && hits > 0 ? reckoning.defence.lets(hits, dice) : hits;
}

/** The hits that each face of the die would give, from 1 to 6, before any defence. */
function hitsByFace(reckoning: Reckoning): number[] {
  const bonus = bonusOf({ modifiers: reckoning.added });
  return [1, 2, 3, 4, 5, 6].map((face) => hitsFor(face + bonus, reckoning));
}

/** "doubled in flank or rear", "halved by the hill": what happens to the die once it is thrown. */
function scalingInWords({ multiplied, shelters, divisor, defence }: Reckoning): string[] {
  if (multiplied.length + shelters.length === 0 && !defence) return [];
  const divided = `${divisor === 2 ? "halved" : `divided by ${divisor}`} by ${listed(shelters)}`;
  return [
    ...multiplied.map(({ by, why }) => `${by === 2 ? "doubled" : `times ${by}`} ${why}`),
    ...(shelters.length > 0 ? [divided] : []),
    ...(defence ? [defence.why] : []),
  ];
}

/** "D6 +2 for highlanders, halved by the hill" */
export function reckoningInWords(reckoning: Reckoning): string {
  const added = reckoning.added.map(({ by, why }) => `${signed(by)} ${why}`);
  return [["D6", ...added].join(" "), ...scalingInWords(reckoning)].join(", ");
}

/** The same for any two reckonings that have the same odds. */
export function oddsKeyOf(reckoning: Reckoning): string {
  return `${hitsByFace(reckoning)}${reckoning.defence?.key ?? ""}`;
}

const MOST_REMEMBERED = 2000;
const averages = new Map<string, number>();

export function averageHits(reckoning: Reckoning): number {
  if (!reckoning.defence) return sumOf(hitsByFace(reckoning), (hits) => hits) / 6;
  const key = oddsKeyOf(reckoning);
  const average = averages.get(key) ?? averageOf((dice) => rollHits(reckoning, "", dice));
  if (averages.size > MOST_REMEMBERED) averages.clear();
  averages.set(key, average);
  return average;
}

/** "3 hits (halved by the wall), making 7 of 19" */
export function tollInWords(hits: number, target: { hits: number; limit: number }, reckoning?: Reckoning): string {
  if (hits === 0) return reckoning?.defence ? `no hits (${reckoning.defence.why})` : "no hits";
  const scaling = reckoning ? scalingInWords(reckoning).join(", ") : "";
  return `${counted(hits, "hit")}${scaling && ` (${scaling})`}, making ${target.hits} of ${target.limit}`;
}
