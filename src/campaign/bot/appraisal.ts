import { sumOf } from "../../base/numbers.ts";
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
  guardedCapital: 170,
  capital: 65,
  recall: 190,
  relief: 110,
  strike: 45,
  danger: 40,
  errand: 130,
  flight: 75,
  gates: 25,
  aloof: 90,
};
/** The least that is worth calling an army. */
export const ARMY = 8;
export function isMain({ armies }: Council, force: Force): boolean {
  return armies[0] === force;
}

/** Strength in points of trained foot, by how each kind hits in a quick battle. */
export function weight(forces: readonly Force[], attacking: boolean): number {
  return sumOf(forces, ({ troops }) => {
    const worth = sumOf(
      troops.units,
      (unit) => pointsOf(unit) * (unit.grade === "raw" ? 0.5 : attacking && unit.arm === "highland" ? 1.5 : 1),
    );
    return worth + pieces(troops) / 2;
  });
}

/** The enemy points believed to be within so many miles of a spot. */
export function threatTo({ enemies, atlas }: Council, spot: Spot, miles: number): number {
  return sumOf(enemies, (report) => (atlas.between(report.spot, spot) <= miles ? report.points : 0));
}

/** Those who would be in a battle at a spot: whoever is within about a day's march. */
export const SUPPORT_MILES = 14;

export function friendsOf({ armies, atlas }: Council, force: Force): Force[] {
  return armies.filter(({ spot }) => atlas.between(spot, force.spot) <= SUPPORT_MILES);
}

/** "1.5 to 1" */
export function oddsInWords(odds: number): string {
  return `${Math.round(odds * 10) / 10} to 1`;
}
