import type { Battle, RosterUnit } from "./battle.ts";
import { isBody, isEngaged, isPresent, mustRally, named, traitsOf } from "./units.ts";

/** Why a unit will take no order at all, or null if it will. */
export function beyondCommand(unit: RosterUnit, battle: Battle): string | null {
  if (!isPresent(unit)) return `${named(unit)} are not on the table.`;
  if (isEngaged(battle, unit)) return `${named(unit)} are in melee.`;
  if (mustRally(unit)) return `${named(unit)} must rally first.`;
  return unit.temper === "rushing" ? `${named(unit)} are rushing forward and take no orders.` : null;
}

/** §cls.limbering */
export function mayFire(unit: RosterUnit, guns: boolean): boolean {
  if (!isBody(unit) || mustRally(unit) || (traitsOf(unit).arm === "guns") !== guns) return false;
  return unit.deed === "holds" || (unit.deed === "moves" && !guns);
}
