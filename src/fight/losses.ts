import { z } from "zod";
import { bestBy, range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { counted, listed } from "../base/words.ts";
import { addPieces, firstPieces, type Train } from "./pieces.ts";
import { GRADES, points, pointsOf, type Regiment, type Troops } from "./troops.ts";

/** The owner's choice of losses: one unit id for each point owed, twice over for a regular unit that goes whole. */
export const unitsLostSchema = z.array(z.string()).max(400);

/** §fight.losses Removes a small unit, or turns a regular one into a small one. */
export function weaken(troops: Troops, id: string): void {
  const unit = troops.units.find((each) => each.id === id);
  if (unit?.size === "R") unit.size = "S";
  else troops.units = troops.units.filter((each) => each !== unit);
}

/** Takes points away. Where the owner has a real choice of units, they stay owed until he makes it. */
export function losePoints(troops: Troops, lost: number, spread = false): void {
  if (lost <= 0) return;
  troops.owed += Math.min(lost, points(troops));
  troops.spread = spread && troops.owed <= troops.units.length;
  if (troops.units.length === 1 || points(troops) === 0) payLosses(troops, cheapestLosses(troops));
}

export function worth(unit: Regiment): number {
  return GRADES.indexOf(unit.grade) * 4 + (unit.arm === "foot" ? 0 : 2) - (unit.invalids ? 1 : 0);
}

/** What an adjutant would choose: raw troops before trained, and foot before Highlanders or horse. */
export function cheapestLosses({ units, owed, spread }: Troops): string[] {
  const left = units.map((unit) => ({ id: unit.id, worth: worth(unit), points: spread ? 1 : pointsOf(unit) }));
  return range(owed).map(() => {
    const standing = left.filter(({ points }) => points > 0);
    const unit = sure(bestBy(standing, ({ points, worth }) => points / 4 - worth));
    unit.points -= 1;
    return unit.id;
  });
}

export function lossesRefusal(troops: Troops, ids: readonly string[]): string | null {
  if (troops.owed === 0) return "No losses are owed.";
  if (ids.length !== troops.owed) return `Choose ${counted(troops.owed, "point")} to lose, not ${ids.length}.`;
  for (const id of new Set(ids)) {
    const unit = troops.units.find((each) => each.id === id);
    if (!unit) return `There is no unit "${id}" in this force.`;
    const most = troops.spread ? 1 : pointsOf(unit);
    if (ids.filter((each) => each === id).length > most) return `${unit.name} can lose only ${counted(most, "point")}.`;
  }
  return null;
}

export function lossesInWords(troops: Troops, ids: readonly string[]): string {
  const hit = troops.units.filter((unit) => ids.includes(unit.id));
  const gone = (unit: Regiment): boolean => ids.filter((id) => id === unit.id).length >= pointsOf(unit);
  return listed(hit.map((unit) => `${unit.name} (${gone(unit) ? "gone" : "now a small unit"})`));
}

export function payLosses(troops: Troops, ids: readonly string[]): void {
  for (const id of ids) weaken(troops, id);
  troops.owed = 0;
  troops.spread = false;
}

/** Returns what was lost. */
export function losePieces(troops: Troops, count: number): Train {
  const lost = firstPieces(troops, count);
  addPieces(troops, lost, -1);
  return lost;
}
