import { once } from "../base/memo.ts";
import { range, sumOf } from "../base/numbers.ts";
import type { Dice } from "../dice/dice.ts";
import { keyedFaces } from "../dice/seeded.ts";
import { ThrownDice } from "../dice/thrown.ts";
// How a veteran chooses: he tries his plans against imagined futures. Work is counted, so a seed repeats.

export interface Foresight<Plan> {
  /** How well a plan does in the future of that number. Every plan meets the same futures, so few are needed. */
  outcome(plan: Plan, future: number): number;
  /** The futures in which a plan must do better before it is believed. */
  readonly futures: number;
  /** What it must gain in them on average: less may be mere luck. */
  readonly gain: number;
  /** Once so many outcomes have been worked out, no further matter is taken up. */
  readonly effort: number;
}

/** Gives the plans that differ from one in some one matter, such as a unit's order. */
export type Variation<Plan> = (plan: Plan) => readonly Plan[];

interface Trial<Plan> {
  readonly plan: Plan;
  readonly outcomes: number[];
}

/** Takes each matter in turn, and keeps the best change to the plan if it is clearly better. */
export function improved<Plan>(first: Plan, matters: Iterable<Variation<Plan>>, foresight: Foresight<Plan>): Plan {
  const { outcome, futures, gain } = foresight;
  let { effort } = foresight;
  const averageOf = ({ plan, outcomes }: Trial<Plan>, count: number): number => {
    for (; outcomes.length < count; effort--) outcomes.push(outcome(plan, outcomes.length));
    return sumOf(outcomes.slice(0, count), (each) => each) / count;
  };
  let best: Trial<Plan> = { plan: first, outcomes: [] };
  for (const vary of matters) {
    if (effort <= 0) break;
    let rivals = vary(best.plan).map((plan): Trial<Plan> => ({ plan, outcomes: [] }));
    // The futures are doubled twice. Each time the better half of the rivals go on, unless they have fallen behind.
    for (const count of [Math.ceil(futures / 4), Math.ceil(futures / 2), futures]) {
      const lead = (rival: Trial<Plan>): number => averageOf(rival, count) - averageOf(best, count);
      rivals = rivals
        .filter((rival) => lead(rival) > (count === futures ? gain : 0))
        .sort((a, b) => lead(b) - lead(a))
        .slice(0, Math.ceil(rivals.length / 2));
    }
    best = rivals[0] ?? best;
  }
  return best.plan;
}

/** Futures come in sets of this many. */
const SET = 6;

/** Every order in which a set can be dealt out. */
const everyDeal = once(() =>
  range(SET).reduce<number[][]>(
    (deals, card) => deals.flatMap((deal) => range(card + 1).map((at) => deal.toSpliced(at, 0, card))),
    [[]],
  ),
);

/**
 * Dice for one imagined future. Like a game's own, each handful has its key, so a change of plan shifts no other.
 * Over a set of futures a die shows each sixth of its faces once, so that few futures make a fair sample.
 */
export function imaginedDice(luck: number, future: number, moment: () => string): Dice {
  const deals = everyDeal();
  const draw = keyedFaces(`${luck} ${Math.floor(future / SET)}`, { moment: "", counts: {} }, moment, false);
  return new ThrownDice(({ rule, label, owner, subject, count, sides }) =>
    draw({ rule, label, owner, subject, count, sides: deals.length * sides }).map((drawn) => {
      const sixth = deals[drawn % deals.length]?.[future % SET] ?? 0;
      return Math.floor((sixth * sides + Math.floor((drawn - 1) / deals.length)) / SET) + 1;
    }),
  );
}
