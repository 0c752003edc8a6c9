import { sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { type Finding, findingsOf, Z } from "./findings.ts";
import type { Study } from "./study.ts";
import { mergeTallies, type Tally } from "./tally.ts";

const FIRST_ROUND = 100;
/** What has not happened in n games may still happen in 3 of n, at 95%. */
const UNSEEN = 3;

/** The widest margin of what was asked: each change from the first variant, or with only one, each share. */
export function marginOf(study: Study, tally: Tally): number {
  const [first, ...others] = findingsOf(study, tally);
  return others.length > 0
    ? Math.max(UNSEEN / tally.games, ...others.map(({ change }) => change.margin))
    : Math.max(...Object.values(sure(first).shares).map(({ interval: [low, high] }) => (high - low) / 2));
}

/** Plays rounds until the margin is reached or the study's games are used up. No round depends on who plays it. */
export async function playToMargin(
  study: Study,
  margin: number,
  play: (round: Study) => Promise<Tally>,
): Promise<Tally> {
  let tally = await play({ ...study, games: Math.min(FIRST_ROUND, study.games) });
  for (let over = marginOf(study, tally) / margin; over > 1 && tally.games < study.games; ) {
    const { games } = tally;
    const wanted = Math.ceil(games * Math.min(2, Math.max(1.1, over * over)));
    const round = { ...study, firstSeed: study.firstSeed + games, games: Math.min(wanted, study.games) - games };
    tally = mergeTallies(tally, await play(round));
    over = marginOf(study, tally) / margin;
  }
  return tally;
}

/** The games of each that two variants would have needed for the same margin, had they not shared their seeds. */
export function gamesUnpaired(first: Finding, other: Finding): number {
  const { side, margin } = other.change;
  const spread = sumOf([first, other], ({ shares }) => sure(shares[side]).share * (1 - sure(shares[side]).share));
  return Math.ceil((Z * Z * spread) / (margin * margin));
}
