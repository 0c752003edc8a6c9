import { dayAndMonth } from "../base/calendar.ts";
import { bestBy, sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import type { Fortress } from "../fight/fight.ts";
import { cheapestLosses } from "../fight/losses.ts";
import { pieces, points, pointsOf, type Regiment, type Troops } from "../fight/troops.ts";
import type { CampaignBook } from "./book.ts";
import type { Place } from "./map/map.ts";
import type { Force, Holding } from "./state.ts";

// Questions about forces and places that the rules, the screens and the bots all ask.

export function strength(forces: readonly Pick<Force, "troops">[]): number {
  return sumOf(forces, ({ troops }) => points(troops));
}

export function strongest<T extends Pick<Force, "troops">>(forces: readonly T[]): T {
  return sure(
    bestBy(forces, ({ troops }) => points(troops)),
    "a force",
  );
}

export function pointsOfArm({ units }: Troops, arm: Regiment["arm"]): number {
  return sumOf(units, (unit) => (unit.arm === arm ? pointsOf(unit) : 0));
}

export function isLedBy({ troops }: Force, commander: string): boolean {
  return troops.commanders.some(({ name }) => name === commander);
}

/** In the open with no safe passage, so that an enemy can stop it. */
export function isExposed(force: Force): boolean {
  return !force.inside && force.voyage === null && !force.passage?.safe;
}

/** §campaign.parole In the open and free to fight, so that it can block a road or take a place. */
export function isAfield(force: Force): boolean {
  return isExposed(force) && force.paroleEnds === null;
}

/** §campaign.whole-army Why a force may not force its march today, or null if it may. */
export function forcedMarchRefusal(
  { troops, detachedOn }: Force,
  date: number,
  { march }: CampaignBook,
): string | null {
  const highland = pointsOfArm(troops, "highland");
  if (highland === 0 || highland * 100 < march.highlandShare * (highland + pointsOfArm(troops, "foot")))
    return `A forced march needs foot that is at least ${march.highlandShare}% Highland.`;
  if (detachedOn !== undefined && date < detachedOn + march.detachedDays)
    return `Only an army that moves as a whole can force its march. This one counts as a detachment until ${dayAndMonth(detachedOn + march.detachedDays)}.`;
  return pieces(troops) > 0 ? "No guns or mortars can go on a forced march. Leave them or spike them first." : null;
}

export function isShaken({ shakenUntil }: Force, date: number): boolean {
  return shakenUntil !== null && date <= shakenUntil;
}

export function mayAttack(force: Force, date: number): boolean {
  return force.paroleEnds === null && force.passage === null && !isShaken(force, date);
}

/** A place's walls, unless it has none or they have been thrown down. */
export function wallsOf(place: Place, holding: Holding | undefined): Fortress | null {
  return holding?.slighted ? null : place.fortress;
}

/** The units that can best be spared, as many as make no more than so many points. */
export function spareUnits(troops: Troops, most: number): string[] {
  const inOrder = cheapestLosses({ ...troops, owed: troops.units.length, spread: true });
  let room = most;
  return inOrder.filter((id) => {
    const size = pointsOf(sure(troops.units.find((unit) => unit.id === id)));
    if (size > room) return false;
    room -= size;
    return true;
  });
}
