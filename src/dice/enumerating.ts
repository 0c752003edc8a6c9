import { range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { Chain, type ChainWork } from "./chain.ts";
import { bonusOf, type Dice, type Need, numberNeeded, type Roll, type Rounds } from "./dice.ts";
import { binomial, convolve, Merger, mapSpread, reduced, type Sink, type Spread } from "./spread.ts";

export class OverBudget extends Error {}

/** What one calculation shares among all its nested runs: its sub-rules so far, and the work it may still do. */
export class Workshop implements ChainWork {
  private readonly known = new Map<string, unknown>();
  private readonly subRules = new Map<string, Spread<unknown>>();

  constructor(private budget: number) {}

  spend(work: number): void {
    this.budget -= work;
    if (this.budget < 0) throw new OverBudget();
  }

  once<T>(key: string, work: () => T): T {
    if (!this.known.has(key)) this.known.set(key, work());
    return this.known.get(key) as T;
  }

  subRule<T>(key: string, step: (dice: Dice) => T): Spread<T> {
    const spread = this.subRules.get(key) ?? reduced(enumerate(step, this));
    this.subRules.set(key, spread);
    return spread as Spread<T>;
  }

  /** Runs a round once for every path through its dice. */
  expand<From, To>(from: From, round: (from: From, dice: Dice) => To, sink: Sink<To>): void {
    const dice = new EnumeratingDice(this);
    do dice.report(round(from, dice), sink);
    while (dice.nextPath());
  }
}

interface Fork {
  readonly spread: Spread<unknown>;
  /** The weight of the path that leads here, and the denominator once past it. */
  readonly reach: bigint;
  readonly outOf: bigint;
  taken: number;
}

/** Every result of a step, with the equal ones merged. */
export function enumerate<T>(step: (dice: Dice) => T, shop: Workshop): Spread<T> {
  const results = new Merger<T>();
  shop.expand(
    null,
    (_start, dice) => step(dice),
    (result, weight, outOf) => results.add(result, weight, outOf),
  );
  return results;
}

function taken<T>(fork: Fork): T {
  return fork.spread.values[fork.taken] as T;
}

function facesOf(sides: number): Spread<number> {
  return { values: range(sides).map((face) => face + 1), weights: range(sides).map(() => 1n), total: BigInt(sides) };
}

class EnumeratingDice implements Dice {
  private readonly forks: Fork[] = [];
  private depth = 0;

  constructor(private readonly shop: Workshop) {}

  total(roll: Roll): number {
    return this.fork(() => this.throwOf(roll)) + bonusOf(roll);
  }

  test(roll: Roll, need: Need): boolean {
    return this.pool(roll, 1, need) === 1;
  }

  pool(roll: Roll, count: number, need: Need): number {
    if (count <= 0) return 0;
    return this.fork(() => {
      const needed = numberNeeded(roll, need);
      return this.shop.once(`pool ${count} ${roll.dice} ${roll.sides} ${needed}`, () => {
        const { values, weights, total } = this.throwOf(roll);
        const hits = weights.reduce((sum, weight, at) => (sure(values[at]) >= needed ? sum + weight : sum), 0n);
        this.shop.spend(count);
        return binomial(count, hits, total);
      });
    });
  }

  score(roll: Roll, count: number, worth: (total: number) => number): number {
    if (count <= 0) return 0;
    return this.fork(() => {
      const bonus = bonusOf(roll);
      const one = reduced(mapSpread(this.throwOf(roll), (bare) => worth(bare + bonus)));
      return this.sumOf(one, count);
    });
  }

  faces(roll: Roll): readonly number[] {
    const { dice: count = 1, sides = 6 } = roll;
    const add = (faces: number[], dice: Dice): number[] =>
      [...faces, dice.total({ rule: roll.rule, label: roll.label, sides })].sort((a, b) => a - b);
    return this.cached(`faces ${count} ${sides}`, (dice) =>
      dice.repeat([], { round: add, until: () => false, limit: count }),
    );
  }

  cached<T>(key: string, step: (dice: Dice) => T): T {
    // The busiest call of all, so it opens its fork without making a closure.
    return taken(this.forks[this.depth++] ?? this.open(this.shop.subRule(key, step)));
  }

  repeat<State>(start: State, rounds: Rounds<State>): State {
    return this.fork(() => this.chain(start, rounds).ends(rounds.limit)).state;
  }

  countRounds<State>(start: State, rounds: Rounds<State>): { state: State; rounds: number } {
    return this.fork(() => this.chain(start, rounds).endsByRound(rounds.limit));
  }

  by(): Dice {
    return this;
  }

  /** Tells a sink of something that has come of the present path, with its chance. */
  report<T>(value: T, sink: Sink<T>): void {
    const { forks } = this;
    const last = forks[forks.length - 1];
    if (!last) sink(value, 1n, 1n);
    else {
      const ways = last.spread.weights[last.taken] as bigint;
      sink(value, forks.length === 1 ? ways : last.reach * ways, last.outOf);
    }
  }

  /** Moves on like an odometer: the last fork turns fastest. */
  nextPath(): boolean {
    const { forks } = this;
    this.shop.spend(1 + forks.length / 8);
    this.depth = 0;
    for (let last = forks[forks.length - 1]; last; last = forks[forks.length - 1]) {
      if (++last.taken < last.spread.values.length) return true;
      forks.pop();
    }
    return false;
  }

  /** Retraces the present path as far as it goes, and opens a new fork beyond. */
  private fork<T>(spread: () => Spread<T>): T {
    return taken(this.forks[this.depth++] ?? this.open(spread()));
  }

  private open(spread: Spread<unknown>): Fork {
    const last = this.forks.at(-1);
    const reach = last ? last.reach * (last.spread.weights[last.taken] as bigint) : 1n;
    const fork = { spread, reach, outOf: last ? last.outOf * spread.total : spread.total, taken: 0 };
    this.forks.push(fork);
    return fork;
  }

  private throwOf({ dice = 1, sides = 6 }: Roll): Spread<number> {
    return this.shop.once(`throw ${dice} ${sides}`, () => this.sumOf(facesOf(sides), dice));
  }

  private sumOf(one: Spread<number>, count: number): Spread<number> {
    if (count === 1) return one;
    return this.shop.once(`sum ${count} ${one.values} ${one.weights}`, () => {
      let sum = one;
      for (let added = 1; added < count; added++) {
        this.shop.spend((sum.values.length * one.values.length) / 4);
        sum = convolve(sum, one);
      }
      return sum;
    });
  }

  private chain<State>(start: State, rounds: Rounds<State>): Chain<State> {
    const fresh = (): Chain<State> => new Chain(start, rounds, this.shop);
    return rounds.name === undefined
      ? fresh()
      : this.shop.once(`rounds ${rounds.name} ${JSON.stringify(start)}`, fresh);
  }
}
