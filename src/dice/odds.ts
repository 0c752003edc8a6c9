import { sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import type { Dice } from "./dice.ts";
import { enumerate, OverBudget, Workshop } from "./enumerating.ts";
import { randomFaces, seededRandom } from "./seeded.ts";
import { bitsIn, fractionOf, Merger, probabilityOf, type Spread } from "./spread.ts";
import { ThrownDice } from "./thrown.ts";

/** Work allowed for exact odds, in runs of a step. A count, not a clock, so every machine gives the same answer. */
const WORK_BUDGET = 600_000;
const MOST_SAMPLES = 20_000;
const FEWEST_SAMPLES = 500;
const MOST_SAMPLED_DICE = 5_000_000;

export interface Outcome<Result> {
  readonly result: Result;
  /** Exact and in lowest terms, such as "5/18". Sampled odds have none. */
  readonly fraction?: string;
  readonly probability: number;
}

export interface Odds<Result> {
  readonly exact: boolean;
  readonly outcomes: readonly Outcome<Result>[];
  /** Sampled odds only: the games thrown, and the 95% margin of error on any probability. */
  readonly samples?: number;
  readonly margin?: number;
}

/** Every result of a step with its chance: exact within the budget, sampled beyond it. */
export function oddsOf<Result>(step: (dice: Dice) => Result, budget = WORK_BUDGET): Odds<Result> {
  try {
    const shop = new Workshop(budget);
    const spread = enumerate(step, shop);
    // Bringing a fraction to its lowest terms takes time as the square of its length.
    const bits = bitsIn(spread.total);
    shop.spend((spread.values.length * bits * (bits + 2000)) / 40_000);
    return { exact: true, outcomes: outcomesOf(spread, true) };
  } catch (error) {
    if (error instanceof OverBudget) return sampledOdds(step);
    throw error;
  }
}

export function sampledOdds<Result>(step: (dice: Dice) => Result, most = MOST_SAMPLES): Odds<Result> {
  const faces = randomFaces(seededRandom("sampled odds"));
  let thrown = 0;
  const dice = new ThrownDice((request) => {
    thrown += request.count + 4;
    return faces(request);
  });
  const tally = new Merger<Result>();
  let samples = 0;
  for (; samples < most && (samples < FEWEST_SAMPLES || thrown < MOST_SAMPLED_DICE); samples++) {
    tally.add(step(dice), 1n, 1n);
  }
  const outcomes = outcomesOf({ values: tally.values, weights: tally.weights, total: BigInt(samples) }, false);
  return { exact: false, outcomes, samples, margin: 0.98 / Math.sqrt(samples) };
}

/** The chance of something, for a button's label or a bot's judgement. */
export function chanceOf(happens: (dice: Dice) => boolean): number {
  return averageOf((dice) => Number(happens(dice)));
}

export function averageOf(amount: (dice: Dice) => number): number {
  return sumOf(oddsOf(amount).outcomes, ({ result, probability }) => result * probability);
}

function outcomesOf<Result>({ values, weights, total }: Spread<Result>, exact: boolean): Outcome<Result>[] {
  const outcomes = values.map((result, at) => {
    const weight = sure(weights[at]);
    const probability = probabilityOf(weight, total);
    return exact ? { result, fraction: fractionOf(weight, total), probability } : { result, probability };
  });
  return outcomes.sort((a, b) => compare(a.result, b.result));
}

/** Orders results field by field, with "not by then" last. */
function compare(a: unknown, b: unknown): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  if (typeof a !== "object" || typeof b !== "object") return (a as number) < (b as number) ? -1 : 1;
  for (const key in a) {
    const order = compare((a as Record<string, unknown>)[key], (b as Record<string, unknown>)[key]);
    if (order !== 0) return order;
  }
  return 0;
}
