import { bestBy } from "../../../base/numbers.ts";
import { inArc } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import type { Point } from "../../../table/measure.ts";
import { between, inInches, lengthOf, turnBetween } from "../../../table/measure.ts";
import { hitName, obstruction } from "../../../table/moves.ts";
import { gap, within } from "../../../table/rect.ts";
import { sightBlock } from "../../../table/sight.ts";
import type { ClsBooks } from "../book.ts";
import { rateOf } from "../rules/movement.ts";
import { FORMATION_ORDERS, NOT_IN_LINE, unfitFor } from "../rules/orders.ts";
import { measured } from "../rules/scale.ts";
import { enemiesOf, isBody, named, traitsOf, unitIn } from "../rules/units.ts";
import type { Field, Order, Unit } from "../state.ts";
import { altered } from "./altered.ts";
import { obstaclesTo, reshaped } from "./going.ts";

export const HOLD: Order = { kind: "hold" };

/** A wide unit counts as somewhat nearer than its middle is. */
export function nearestOf({ x, y }: Point, others: readonly Unit[]): Unit | undefined {
  return bestBy(others, (other) => other.width / 4 - lengthOf(other.x - x, other.y - y));
}

export function nearestEnemy(unit: Unit, field: Field): Unit | undefined {
  return nearestOf(unit, enemiesOf(field, unit.side));
}

/** A charge may be ordered from one increment beyond its reach, in the hope that the enemy comes on. */
export function chargeRefusal(unit: Unit, target: Unit, field: Field, books: ClsBooks): string | null {
  if (unit.formation !== "line" || unit.troops === "leader") return NOT_IN_LINE;
  const reach = rateOf(unit, "charge", field, books.cls) + measured(books.cls.move.increment, field);
  if (!within(unit, target, reach))
    return `${named(target)} are too far off to charge: ${inInches(gap(unit, target))}.`;
  if (!inArc(unit, target, books.table.arc)) return `${named(target)} are outside the front arc.`;
  const block = sightBlock(groundOf(field), unit, target, field.units.filter(isBody));
  return block && `${named(target)} are hidden behind ${hitName(block)}.`;
}

/** §cls.changes The unit as a change of face or formation would leave it, or null for any other order. */
export function changedBy(order: Order, unit: Unit, field: Field, { cls }: ClsBooks): Unit | null {
  if (order.kind === "face") return altered(unit, { facing: order.facing });
  if (order.kind === "dismount") return reshaped(unit, { troops: "dismounted", formation: "line" }, field, cls);
  return order.kind === "form" ? reshaped(unit, { formation: order.formation }, field, cls) : null;
}

export function orderRefusal(unit: Unit, order: Order, field: Field, books: ClsBooks): string | null {
  const unfit = unfitFor(unit, order, field, books.cls);
  if (unfit) return unfit;
  if (order.kind === "charge") return chargeRefusal(unit, unitIn(field, order.target), field, books);
  const changed = changedBy(order, unit, field, books);
  const hit = changed && obstruction(changed, obstaclesTo(changed, field));
  return hit && `${named(unit)} have no room for that: ${hitName(hit)} would be in the way.`;
}

function deedInWords(order: Order, unit: Unit, field: Field, { cls }: ClsBooks): string {
  const target = "target" in order ? field.units.find(({ id }) => id === order.target)?.name : undefined;
  switch (order.kind) {
    case "hold":
      return target ? `Fire on ${target}` : traitsOf(unit).arm === "horse" ? "Hold" : "Hold and fire";
    case "move":
      return `March ${inInches(between(unit, order.to))}`;
    case "face":
      return Math.abs(turnBetween(unit.facing, order.facing)) > cls.move.pivot ? "Change face" : "Pivot";
    case "charge":
      return `Charge ${target}${order.reinIn ? " and rein in" : ""}`;
    case "attack":
      return `Attack ${target ?? "the nearest enemy"}`;
    case "form":
      return FORMATION_ORDERS[order.formation];
    case "follow":
      return `Ride with ${target}`;
    default:
      return { advance: "Advance", retire: "Retire", dismount: "Dismount" }[order.kind];
  }
}

export function orderInWords(order: Order, unit: Unit, field: Field, books: ClsBooks): string {
  const mark = "fireOn" in order && field.units.find(({ id }) => id === order.fireOn);
  return `${deedInWords(order, unit, field, books)}${mark ? ` and fire on ${mark.name}` : ""}`;
}
