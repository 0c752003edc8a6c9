import { sure } from "../base/rule-error.ts";
import type { Rounds } from "./dice.ts";
import { jsonKey, lcm, type Spread } from "./spread.ts";

/** A state in a chain of rounds, with its ways onward once they have been worked out. */
export interface Link<State> {
  readonly state: State;
  readonly final: boolean;
  onward?: Spread<Link<State>>;
}

export interface ChainWork<State> {
  /** Every state that one round can lead to. */
  readonly expand: (state: State) => Spread<State>;
  readonly spend: (work: number) => void;
  /** Told of each way the chain can stop. */
  readonly finish: (link: Link<State>, rounds: number, weight: bigint, outOf: bigint) => void;
}

/** Runs rounds over every outcome at once. Each state's transitions are worked out a single time. */
export function runChain<State>(start: State, rounds: Rounds<State>, work: ChainWork<State>): void {
  const keyOf = rounds.key ?? jsonKey;
  const links = new Map<unknown, Link<State>>();
  const linkFor = (state: State): Link<State> => {
    const key = keyOf(state);
    const link = links.get(key) ?? { state, final: rounds.until(state) };
    links.set(key, link);
    return link;
  };
  const onwardFrom = (link: Link<State>): Spread<Link<State>> => {
    if (link.onward) return link.onward;
    const { values, weights, total } = work.expand(link.state);
    link.onward = { values: values.map(linkFor), weights, total };
    return link.onward;
  };

  let live = new Map([[linkFor(start), 1n]]);
  let outOf = 1n;
  for (let played = 0; live.size > 0; played++) {
    let growth = 1n;
    for (const [link, weight] of live) {
      if (link.final || played >= rounds.limit) {
        work.finish(link, played, weight, outOf);
        live.delete(link);
      } else growth = lcm(growth, onwardFrom(link).total);
    }
    const next = new Map<Link<State>, bigint>();
    for (const [link, weight] of live) {
      const { values, weights, total } = onwardFrom(link);
      const share = total === growth ? weight : weight * (growth / total);
      // Long chains have long weights, which cost more to multiply.
      work.spend((values.length / 8) * (1 + played / 50));
      for (let at = 0; at < values.length; at++) {
        const to = sure(values[at]);
        next.set(to, (next.get(to) ?? 0n) + share * sure(weights[at]));
      }
    }
    live = next;
    outOf *= growth;
  }
}
