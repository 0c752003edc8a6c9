import WEIGHTS from "../../../../data/storm-standing.json?json";
import { DRAW } from "../../../engine/scenario.ts";
import type { Officer } from "./judgement.ts";
import { signsOf } from "./signs.ts";

// How a storm stands, for judging the end of a rehearsal: a neural network of one hidden layer, which
// `scripts/bake-standing.ts` fits to games between bots.

export interface Neuron {
  /** One for each sign. */
  readonly weights: number[];
  /** What its excitement adds to the attacker's lead. */
  worth: number;
}

/** The file holds thousandths, since whole numbers are fewer bytes for a page to fetch. */
const NETWORK: readonly Neuron[] = JSON.parse(WEIGHTS).map(({ weights, worth }: Neuron) => ({
  weights: weights.map((weight) => weight / 1000),
  worth: worth / 1000,
}));

export function excitementOf({ weights }: Neuron, signs: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < signs.length; at++) sum += (weights[at] ?? 0) * (signs[at] ?? 0);
  return Math.max(0, sum);
}

export function chanceBy(network: readonly Neuron[], signs: readonly number[]): number {
  let lead = 0;
  for (const neuron of network) lead += neuron.worth * excitementOf(neuron, signs);
  // The shape of a logistic curve, without `exp`, whose results differ between engines.
  return 0.5 + lead / (2 * Math.sqrt(4 + lead * lead));
}

/** The attacker's chance of winning, as a side's turn opens. The doctrine is the attacker's. */
export function chanceOfCarrying(storm: Pick<Officer, "field" | "doctrine">): number {
  const { state, attacker } = storm.field;
  if (state.result) return state.result.winner === DRAW ? 0.5 : Number(state.result.winner === attacker);
  return chanceBy(NETWORK, signsOf(storm));
}
