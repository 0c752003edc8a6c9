import { gap } from "../../../table/rect.ts";
import type { Field } from "../geometry/field.ts";
import { nearestTo } from "../geometry/field.ts";
import { campOf, defendedCamps, holderOfCamp } from "../options/camps.ts";
import { armyOf, enemiesOf, isEngaged } from "../rules/battle.ts";
import { isPiece } from "../rules/kinds.ts";
import { allowanceOf } from "../rules/movement.ts";
import type { Unit } from "../state.ts";
import { faceTowards, marchOn, type Order } from "./manoeuvres.ts";

/** The turns of marching within which a camp is worth raiding, or in danger of a raid. */
const TURNS = 2;

/**
 * What a camp asks of a unit, if anything. The nearest free unit raids an empty camp of the enemy's that lies within
 * its reach, or mans one of its own that lies within his.
 */
export function campDuty(field: Field, unit: Unit): { readonly order: Order } | null {
  if (isPiece(unit.type)) return null;
  for (const camp of field.works) {
    if (camp.kind !== "camp") continue;
    const threatens = (each: Unit): boolean =>
      !isPiece(each.type) && !isEngaged(field, each) && gap(each, camp) <= TURNS * allowanceOf(field, each);
    const holder = holderOfCamp(field, camp);
    const raider = nearestTo(camp, enemiesOf(field, holder).filter(threatens));
    if (!raider) continue;
    if (campOf(field, unit) === camp) return { order: faceTowards(field, unit, raider) };
    if (defendedCamps(field).includes(camp)) continue;
    const keeper = nearestTo(camp, armyOf(field, holder).filter(threatens));
    if (unit === raider || unit === keeper)
      return { order: marchOn(field, unit, camp, Number.POSITIVE_INFINITY, unit === keeper ? raider : camp) };
  }
  return null;
}
