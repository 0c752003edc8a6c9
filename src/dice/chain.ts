import { sure } from "../base/rule-error.ts";
import type { Rounds } from "./dice.ts";
import { bitsIn, jsonKey, lcm, type Sink, type Spread } from "./spread.ts";

/** A state in a chain of rounds, with its ways onward once they have been worked out. */
export interface Link<State> {
  readonly state: State;
  readonly final: boolean;
  onward: Spread<Link<State>> | null;
  /** The weights of those ways as plain numbers, once they have been wanted so. */
  plain: readonly number[] | null;
  /** Where it was last put in a gathering. Checking there first is far cheaper than a map. */
  place: number;
}

/** Links with their weights, each link once. */
class Gathering<State> implements Spread<Link<State>> {
  readonly values: Link<State>[] = [];
  weights: bigint[] = [];
  total = 1n;

  placeOf(link: Link<State>): number {
    if (this.values[link.place] !== link) link.place = this.values.push(link) - 1;
    return link.place;
  }

  /** `weight` is out of the gathering's own total. */
  add(link: Link<State>, weight: bigint): void {
    const place = this.placeOf(link);
    if (place < this.weights.length) this.weights[place] = (this.weights[place] as bigint) + weight;
    else this.weights.push(weight);
  }

  addOutOf(link: Link<State>, weight: bigint, outOf: bigint): void {
    if (outOf === this.total) {
      this.add(link, weight);
      return;
    }
    if (this.total % outOf !== 0n) {
      const growth = lcm(outOf, this.total) / this.total;
      this.weights = this.weights.map((old) => old * growth);
      this.total *= growth;
    }
    this.add(link, weight * (this.total / outOf));
  }
}

export interface ChainWork {
  /** Tells the sink of every state that one round can lead to. */
  expand<State>(state: State, round: Rounds<State>["round"], sink: Sink<State>): void;
  spend(work: number): void;
}

/** Runs rounds over every outcome at once. Each state's transitions are worked out a single time. */
export class Chain<State> {
  private readonly links = new Map<unknown, Link<State>>();
  /** The same, for keys that are small numbers: a list is the quickest place to look. */
  private readonly numbered: (Link<State> | undefined)[] = new Array(1024);
  /** Where the chain can be after each number of rounds. A state that has ended appears only in the round that it did. */
  private readonly stages: Spread<Link<State>>[];

  constructor(
    start: State,
    private readonly rounds: Rounds<State>,
    private readonly work: ChainWork,
  ) {
    this.stages = [{ values: [this.linkFor(start)], weights: [1n], total: 1n }];
  }

  /** Every way in which the chain can stop within the limit, by how many rounds it took. */
  endsByRound(limit: number): Spread<{ state: State; rounds: number }> {
    const values: { state: State; rounds: number }[] = [];
    const weights: bigint[] = [];
    const total = this.eachEnd(limit, ({ state }, weight, rounds) => {
      values.push({ state, rounds });
      weights.push(weight);
    });
    return { values, weights, total };
  }

  ends(limit: number): Spread<Link<State>> {
    const ends = new Gathering<State>();
    ends.total = this.eachEnd(limit, (link, weight) => ends.add(link, weight));
    return ends;
  }

  /** Returns the denominator of the weights that it gives. */
  private eachEnd(limit: number, tell: (link: Link<State>, weight: bigint, rounds: number) => void): bigint {
    while (this.stages.length <= limit && sure(this.stages.at(-1)).values.length > 0) this.advance();
    const stages = this.stages.slice(0, Math.max(0, limit) + 1);
    const { total } = sure(stages.at(-1));
    for (const [played, stage] of stages.entries()) {
      const scale = total / stage.total;
      for (let at = 0; at < stage.values.length; at++) {
        const link = stage.values[at] as Link<State>;
        if (link.final || played >= limit) tell(link, (stage.weights[at] as bigint) * scale, played);
      }
    }
    return total;
  }

  private advance(): void {
    const now = sure(this.stages.at(-1));
    let growth = 1n;
    for (const link of now.values) {
      const total = link.final ? growth : this.onwardFrom(link).total;
      if (total !== growth) growth = lcm(growth, total);
    }
    const next = new Gathering<State>();
    next.total = now.total * growth;
    // Long chains have long weights, which cost more to multiply.
    const cost = (1 + (bitsIn(now.total) * (64 + bitsIn(growth))) / 50_000) / 8;
    // Until the denominator outgrows a float's whole numbers, sums are exact in those, and far cheaper.
    const sums = next.total <= Number.MAX_SAFE_INTEGER ? new Float64Array(this.links.size) : null;
    for (const [from, link] of now.values.entries()) {
      const { onward } = link;
      if (!onward) continue;
      const { values, weights, total } = onward;
      const weight = now.weights[from] as bigint;
      const share = total === growth ? weight : weight * (growth / total);
      this.work.spend(values.length * cost);
      if (sums) {
        link.plain ??= weights.map((each) => Number(each));
        const { plain } = link;
        const times = Number(share);
        for (let at = 0; at < values.length; at++) {
          const place = next.placeOf(values[at] as Link<State>);
          sums[place] = (sums[place] as number) + times * (plain[at] as number);
        }
      } else
        for (let at = 0; at < values.length; at++) next.add(values[at] as Link<State>, share * (weights[at] as bigint));
    }
    if (sums) next.weights = next.values.map((_link, place) => BigInt(sums[place] as number));
    this.stages.push(next);
  }

  private onwardFrom(link: Link<State>): Spread<Link<State>> {
    if (link.onward) return link.onward;
    const onward = new Gathering<State>();
    this.work.expand(link.state, this.rounds.round, (state, weight, outOf) =>
      onward.addOutOf(this.linkFor(state), weight, outOf),
    );
    link.onward = onward;
    return onward;
  }

  private linkFor(state: State): Link<State> {
    const key = (this.rounds.key ?? jsonKey)(state);
    const listed = typeof key === "number" && (key & 1023) === key;
    if (listed && this.numbered[key]) return this.numbered[key];
    // A large state costs more to make and to tell apart.
    if (typeof key === "string") this.work.spend(key.length / 40);
    let link = this.links.get(key);
    if (!link) {
      link = { state, final: this.rounds.until(state), onward: null, plain: null, place: 0 };
      this.links.set(key, link);
      if (listed) this.numbered[key] = link;
    }
    return link;
  }
}
