import type { BotLevel } from "../../engine/bot.ts";
import type { Side } from "../../engine/scenario.ts";
import { pieces, pointsOf } from "../../fight/troops.ts";
import type { CampaignBooks } from "../book.ts";
import type { Atlas } from "../map/atlas.ts";
import type { Spot } from "../map/map.ts";
import type { CampaignView } from "../news/view.ts";
import type { Force, Intent, Report, Stance } from "../state.ts";
import type { Doctrine } from "./doctrine.ts";

export const PLANS = ["dash for the capital", "take the castles first", "hold the homeland"] as const;
type Plan = (typeof PLANS)[number];

/** The believed odds at which a general attacks. */
export const TEMPERAMENTS = [1.5, 1.3, 1];

export interface Character {
  readonly level: Exclude<BotLevel, "random">;
  readonly nerve: number;
  readonly plan: Plan;
}

/** A general at his map: everything here comes from his own side's view. */
export interface Council extends Character, Doctrine {
  readonly habits: Habits;
  readonly view: CampaignView;
  readonly books: CampaignBooks;
  readonly atlas: Atlas;
  readonly side: Side;
  /** His forces that are in the field and under orders, strongest first. */
  readonly armies: readonly Force[];
  /** The reports of enemies in the field that are recent enough to act on. */
  readonly enemies: readonly Report[];
}

/** Where a force should be, what it should do there, and why. */
export interface Task {
  readonly place: string;
  readonly intent?: Intent;
  readonly stance: Stance;
  readonly why: string;
  /** It cannot wait for Sunday's orders, or for a safer road. */
  readonly pressing?: boolean;
  /** It is worth a forced march. */
  readonly haste?: boolean;
}

export type Counsel = (council: Council, force: Force) => Task | null | undefined;

export const MILES = {
  guardedCapital: 260,
  recall: 190,
  relief: 110,
  errand: 130,
  flight: 75,
  approach: 65,
  gates: 25,
  aloof: 90,
};

interface Habits {
  /** Miles within which an enemy threatens the capital, can be struck at, and is a danger. */
  readonly capital: number;
  readonly strike: number;
  readonly danger: number;
  /** The odds with which a guarded capital is covered. */
  readonly cover: number;
  /** How many times weaker than himself an enemy may be, and still be worth attacking. */
  readonly prey: number;
  /** What a point of garrison and a mile of road each take from the worth of a place. */
  readonly toil: number;
  readonly march: number;
}

const DRILLED: Habits = { capital: 65, strike: 45, danger: 40, cover: 1.5, prey: 4, toil: 6, march: 2 };
const DRILLED_GUARD: Habits = { ...DRILLED, danger: 50, prey: 8 };
/** A veteran is less easily drawn off, and takes what lies nearest. */
const VETERAN: Habits = { capital: 30, strike: 35, danger: 22, cover: 1.2, prey: 8, toil: 0, march: 4 };
const VETERAN_GUARD: Habits = { ...VETERAN, strike: 30, prey: 4 };

export function habitsOf(level: Character["level"], guarded: boolean): Habits {
  if (level === "veteran") return guarded ? VETERAN_GUARD : VETERAN;
  return guarded ? DRILLED_GUARD : DRILLED;
}

/** The least that is worth calling an army. */
export const ARMY = 8;
export function isMain({ armies }: Council, force: Force): boolean {
  return armies[0] === force;
}

/** Strength in points of trained foot, by how each kind hits in a quick battle. */
export function weight(forces: readonly Force[], attacking: boolean): number {
  let sum = 0;
  for (const { troops } of forces) {
    for (const unit of troops.units)
      sum += pointsOf(unit) * (unit.grade === "raw" ? 0.5 : attacking && unit.arm === "highland" ? 1.5 : 1);
    sum += pieces(troops) / 2;
  }
  return sum;
}

/** The enemy points believed to be within so many miles of a spot. */
export function threatTo({ enemies, atlas }: Council, spot: Spot, miles: number): number {
  let threat = 0;
  for (const report of enemies) if (atlas.between(report.spot, spot) <= miles) threat += report.points;
  return threat;
}

/** Those who would be in a battle at a spot: whoever is within about a day's march. */
export const SUPPORT_MILES = 14;

export function friendsOf({ armies, atlas }: Council, force: Force): Force[] {
  return armies.filter(({ spot }) => atlas.between(spot, force.spot) <= SUPPORT_MILES);
}

/** "1.5 to 1" */
export function oddsInWords(odds: number): string {
  const tenths = Math.round(odds * 10);
  return `${Math.floor(tenths / 10)}${tenths % 10 ? `.${tenths % 10}` : ""} to 1`;
}
