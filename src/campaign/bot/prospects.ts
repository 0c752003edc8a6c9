import { sumOf } from "../../base/numbers.ts";
import { percent } from "../../base/words.ts";
import type { Side } from "../../engine/scenario.ts";
import { lineOf } from "../../fight/fight.ts";
import type { Line } from "../../fight/quick-battle.ts";
import { attackerChance } from "../../fight/quick-battle.ts";
import type { Spot } from "../map/map.ts";
import { enemyOf } from "../sides.ts";
import type { Force } from "../state.ts";
import { type Council, friendsOf, oddsInWords, SUPPORT_MILES, threatTo, weight } from "./appraisal.ts";

// How a fight that has not happened yet would go. A drilled general counts heads, and a veteran works out the dice.

export interface Prospect {
  readonly good: boolean;
  /** "at 1.4 to 1", or "with a 70% chance". */
  readonly words: string;
}

/** A veteran's least chance of winning, to attack an enemy before him, to seek one out, to stand, and to stay near one. */
export const VETERAN = { attack: 0.62, seek: 0.8, stand: 0.35, risk: 0.5 };

/**
 * A guarded side can replace an army, and gains by forestalling the charge, so its veteran needs less.
 * Its drilled general allows so much for the charge, which a count of heads leaves out.
 */
const GUARDED = { seek: 0.45, risk: 0.25, caution: 1.25 };

/** A report gives only numbers. These are the dice that a point of an army usually throws, its guns included. */
const USUAL: Readonly<Record<"charging" | "regular", Line>> = {
  charging: { highlanders: 0.6, trained: 0.25, raw: 0.35 },
  regular: { highlanders: 0, trained: 0.75, raw: 0.4 },
};

/** Past these odds the dice are not worth working out. */
const FOREGONE = 3;

/** A side that has a kind of Highlanders of its own is supposed to rely on them. */
function charges({ view }: Council, side: Side): boolean {
  for (const kind of view.kinds) if (kind.side === side && (kind.arm ?? kind.id) === "highland") return true;
  return false;
}

/** What so many points of the enemy are supposed to be. */
export function usualLine(council: Council, points: number): Line {
  const { highlanders, trained, raw } =
    USUAL[charges(council, enemyOf(council.view, council.side)) ? "charging" : "regular"];
  const share = (part: number): number => Math.round(points * part);
  return { highlanders: share(highlanders), trained: share(trained), raw: share(raw) };
}

/** What the enemy near a spot may really number: one figure for each face of the die that swells a tale. */
function possibleStrengths({ enemies, atlas, books }: Council, spot: Spot, miles: number): number[] {
  const near = enemies.filter((report) => atlas.between(report.spot, spot) <= miles);
  return books.campaign.news.scale.map((scale) =>
    Math.round(sumOf(near, ({ points, source }) => (source === "seen" ? points : points / scale))),
  );
}

/** The chance of winning a quick battle against whoever is reported near a spot. */
function chanceAgainst(
  council: Council,
  forces: readonly Force[],
  spot: Spot,
  miles: number,
  attacking: boolean,
): number {
  const { side, books } = council;
  const [ours, own] = [lineOf(forces, side), weight(forces, attacking)];
  const strengths = possibleStrengths(council, spot, miles);
  const chance = (points: number): number => {
    if (own >= FOREGONE * points || points >= FOREGONE * own) return Number(own > points);
    const theirs = usualLine(council, points);
    const [attacker, defender] = attacking ? [ours, theirs] : [theirs, ours];
    const won = attackerChance({ attacker, defender, walls: false, bothAttack: false }, books.fight);
    return attacking ? won : 1 - won;
  };
  return sumOf(strengths, chance) / strengths.length;
}

export interface Venture {
  /** How far from the spot an enemy is counted. */
  readonly miles?: number;
  /** A garrison that would come out to join in. */
  readonly sortie?: readonly Force[];
  /** The fewest enemies to reckon on, whatever the reports say. */
  readonly least?: number;
  /** The odds that will do, where the general's temperament does not decide. */
  readonly nerve?: number;
}

export function prospectOfAttack(council: Council, force: Force, spot: Spot, venture: Venture = {}): Prospect {
  const { miles = SUPPORT_MILES, sortie = [], least = 1, nerve } = venture;
  const friends = friendsOf(council, force);
  const threat = threatTo(council, spot, miles);
  if (council.level === "veteran" && threat >= least) {
    const chance = chanceAgainst(council, [...friends, ...sortie], spot, miles, true);
    const seeks = council.guarded ? GUARDED.seek : VETERAN.seek;
    const needed = nerve === undefined ? seeks : VETERAN.stand;
    return { good: chance >= needed, words: `with ${percent(chance)} to win` };
  }
  const odds =
    (weight(friends, true) + weight(sortie, true)) / Math.max(least, threat) / (council.guarded ? GUARDED.caution : 1);
  return { good: odds >= (nerve ?? council.nerve), words: `at ${oddsInWords(odds)}` };
}

/** Whether the enemy near a spot is too strong to be met there. */
export function isOvermatched(council: Council, force: Force, spot: Spot, miles: number): boolean {
  const threat = threatTo(council, spot, miles);
  if (threat === 0) return false;
  // Friends who are a march away come up only half the time, so safety is not staked on them.
  const friends = council.armies.filter((other) => council.atlas.together(other.spot, force.spot));
  const charging = charges(council, council.side);
  // Highlanders meet an attack with their own, and are feared for it.
  if (council.level === "veteran")
    return chanceAgainst(council, friends, spot, miles, charging) < (council.guarded ? GUARDED.risk : VETERAN.risk);
  return threat * (charges(council, enemyOf(council.view, council.side)) ? 1.2 : 1) >= 1.5 * weight(friends, charging);
}
