import { capitalised } from "../../../base/words.ts";
import { inches, inInches } from "../../../table/measure.ts";
import { noteMarch } from "../options/holding.ts";
import type { Battle, RosterUnit, Umpiring } from "./battle.ts";
import { isEngaged, leaveMelees } from "./battle.ts";

/** How far it can charge: it drops any pavises to do so. */
export function chargeReachOf({ book }: Battle, unit: RosterUnit): number {
  return inches(book.move[unit.type]);
}

/** §onehour.move */
export function allowanceOf(battle: Battle, unit: RosterUnit): number {
  const full = chargeReachOf(battle, unit);
  return unit.pavises ? Math.min(full, inches(battle.library.stakes.paviseMove * battle.book.fieldWorks.hex)) : full;
}

/** Records a move of this length, which is 0 for a pivot. */
export function noteMove(battle: Battle, unit: RosterUnit, distance: number, { tell }: Pick<Umpiring, "tell">): void {
  const [name, about] = [capitalised(unit.name), [unit.id]];
  if (isEngaged(battle, unit)) {
    leaveMelees(battle, unit);
    unit.move = "over";
    tell(`${name} break off the melee.`, { rule: "onehour.disengage", about });
  } else {
    if (distance > 0) unit.move = "marched";
    else if (unit.move === "none") unit.move = "pivoted";
    const deed = distance > 0 ? `move ${inInches(distance)}` : "pivot";
    tell(`${name} ${deed}.`, { rule: "onehour.move", weight: "minor", about });
  }
  noteMarch(battle, unit, distance);
}
