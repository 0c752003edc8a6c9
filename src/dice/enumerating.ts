import { range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { type ChainWork, type Link, runChain } from "./chain.ts";
import { bonusOf, type Dice, type Need, numberNeeded, type Roll, type Rounds } from "./dice.ts";
import { binomial, convolve, type KeyOf, Merger, mapSpread, reduced, type Spread } from "./spread.ts";

export class OverBudget extends Error {}

/** What one calculation shares among all its nested runs: its sub-rules so far, and the work it may still do. */
export class Workshop {
  private readonly known = new Map<string, Spread<unknown>>();

  constructor(private budget: number) {}

  readonly spend = (work: number): void => {
    this.budget -= work;
    if (this.budget < 0) throw new OverBudget();
  };

  once<T>(key: string, work: () => Spread<T>): Spread<T> {
    const spread = this.known.get(key) ?? work();
    this.known.set(key, spread);
    return spread as Spread<T>;
  }
}

interface Fork {
  readonly spread: Spread<unknown>;
  /** The weight of the path that leads here, and the denominator once past it. */
  readonly reach: bigint;
  readonly outOf: bigint;
  taken: number;
}

/** Runs a step once for every path through its dice, and merges the equal results. */
export function enumerate<T>(step: (dice: Dice) => T, shop: Workshop, keyOf?: KeyOf<T>): Spread<T> {
  const results = new Merger(keyOf);
  const dice = new EnumeratingDice(shop);
  do {
    const result = step(dice);
    results.add(result, dice.weight(), dice.outOf());
  } while (dice.nextPath());
  return results;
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
    return this.fork(() => this.shop.once(`rule ${key}`, () => reduced(enumerate(step, this.shop))));
  }

  repeat<State>(start: State, rounds: Rounds<State>): State {
    return this.fork(() => {
      const ends = new Merger<Link<State>>((link) => link);
      this.chain(start, rounds, (link, _played, weight, outOf) => ends.add(link, weight, outOf));
      return ends;
    }).state;
  }

  countRounds<State>(start: State, rounds: Rounds<State>): { state: State; rounds: number } {
    return this.fork(() => {
      const ends = new Merger<{ state: State; rounds: number }>((end) => end);
      this.chain(start, rounds, ({ state }, played, weight, outOf) =>
        ends.add({ state, rounds: played }, weight, outOf),
      );
      return ends;
    });
  }

  by(): Dice {
    return this;
  }

  weight(): bigint {
    const last = this.forks.at(-1);
    return last ? last.reach * sure(last.spread.weights[last.taken]) : 1n;
  }

  outOf(): bigint {
    return this.forks.at(-1)?.outOf ?? 1n;
  }

  /** Moves on like an odometer: the last fork turns fastest. */
  nextPath(): boolean {
    this.shop.spend(1 + this.forks.length / 8);
    this.depth = 0;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.spread.values.length) return true;
      this.forks.pop();
    }
    return false;
  }

  /** Retraces the present path as far as it goes, and opens a new fork beyond. */
  private fork<T>(open: () => Spread<T>): T {
    let fork = this.forks[this.depth++];
    if (!fork) {
      const spread = open();
      fork = { spread, reach: this.weight(), outOf: this.outOf() * spread.total, taken: 0 };
      this.forks.push(fork);
    }
    return fork.spread.values[fork.taken] as T;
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

  private chain<State>(start: State, rounds: Rounds<State>, finish: ChainWork<State>["finish"]): void {
    const expand = (state: State): Spread<State> =>
      reduced(enumerate((dice) => rounds.round(state, dice), this.shop, rounds.key));
    runChain(start, rounds, { expand, finish, spend: this.shop.spend });
  }
}
