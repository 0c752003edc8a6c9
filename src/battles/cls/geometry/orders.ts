import { bestBy } from "../../../base/numbers.ts";
import { inArc } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import { between, inInches, turnBetween } from "../../../table/measure.ts";
import { hitName, obstruction } from "../../../table/moves.ts";
import { gap, within } from "../../../table/rect.ts";
import { sightBlock } from "../../../table/sight.ts";
import type { ClsBooks } from "../book.ts";
import type { Formation } from "../rules/battle.ts";
import { dismountRefusal, formationRefusal } from "../rules/formations.ts";
import { rateOf } from "../rules/movement.ts";
import { beyondCommand } from "../rules/orders.ts";
import { measured } from "../rules/scale.ts";
import { enemiesOf, isBody, named, traitsOf } from "../rules/units.ts";
import type { Field, Order, Unit } from "../state.ts";
import { obstaclesTo, reshaped } from "./going.ts";

export const HOLD: Order = { kind: "hold" };

export const FORMATION_ORDERS: Readonly<Record<Formation, string>> = {
  line: "Form line",
  column: "Form column",
  road: "Form road column",
  square: "Form square",
  skirmish: "Open into skirmish order",
  unlimbered: "Unlimber",
  limbered: "Limber up",
};

export function nearestEnemy(unit: Unit, field: Field): Unit | undefined {
  return bestBy(enemiesOf(field, unit.side), (enemy) => enemy.width / 4 - between(unit, enemy));
}

/** A charge may be ordered from one increment beyond its reach, in the hope that the enemy comes on. */
export function chargeRefusal(unit: Unit, target: Unit, field: Field, books: ClsBooks): string | null {
  if (unit.formation !== "line" || unit.troops === "leader") return "Only foot or horse in line can charge.";
  const reach = rateOf(unit, "charge", field, books.cls) + measured(books.cls.move.increment, field);
  if (!within(unit, target, reach))
    return `${named(target)} are too far off to charge: ${inInches(gap(unit, target))}.`;
  if (!inArc(unit, target, books.table.arc)) return `${named(target)} are outside the front arc.`;
  const block = sightBlock(groundOf(field), unit, target, field.units.filter(isBody));
  return block && `${named(target)} are hidden behind ${hitName(block)}.`;
}

/** §cls.changes The unit as a change of face or formation would leave it, or null for any other order. */
export function changedBy(order: Order, unit: Unit, field: Field, { cls }: ClsBooks): Unit | null {
  if (order.kind === "face") return { ...unit, facing: order.facing };
  if (order.kind === "dismount") return reshaped(unit, { troops: "dismounted", formation: "line" }, field, cls);
  return order.kind === "form" ? reshaped(unit, { formation: order.formation }, field, cls) : null;
}

function changeRefusal(unit: Unit, order: Order, field: Field, books: ClsBooks): string | null {
  const unfit =
    order.kind === "form"
      ? formationRefusal(unit, order.formation, books.cls)
      : order.kind === "dismount" && dismountRefusal(unit);
  if (unfit) return unfit;
  const changed = changedBy(order, unit, field, books);
  const hit = changed && obstruction(changed, obstaclesTo(changed, field));
  return hit && `${named(unit)} have no room for that: ${hitName(hit)} would be in the way.`;
}

function markRefusal(unit: Unit, order: Order, field: Field): string | null {
  if (!("fireOn" in order) || order.fireOn === undefined) return null;
  if (traitsOf(unit).arm !== "foot") return "Only foot can both move and fire.";
  const known = enemiesOf(field, unit.side).some(({ id }) => id === order.fireOn);
  return known ? null : "There is no such enemy on the table.";
}

/** §cls.orders */
export function orderRefusal(unit: Unit, order: Order, field: Field, books: ClsBooks): string | null {
  const deaf = beyondCommand(unit, field) ?? markRefusal(unit, order, field);
  if (deaf) return deaf;
  const aimed = "target" in order && order.target !== undefined;
  const target = aimed ? field.units.find(({ id }) => id === order.target) : undefined;
  if (aimed && !(target && isBody(target))) return "There is no such unit on the table.";
  if (unit.troops === "leader") {
    if (order.kind === "follow") return target?.side === unit.side ? null : "A leader rides with his own troops.";
    return order.kind === "move" || (order.kind === "hold" && !aimed) ? null : "A leader only rides or stays.";
  }
  if (order.kind === "follow") return "Only a leader can ride with another unit.";
  if (target?.side === unit.side) return `${named(target)} are on your own side.`;
  if (order.kind === "hold") return aimed && traitsOf(unit).arm === "horse" ? "Nobody fires from the saddle." : null;
  if (unit.retreat) return `${named(unit)} have just fallen back, and may only hold and fire.`;
  if (order.kind === "form" || order.kind === "dismount") return changeRefusal(unit, order, field, books);
  if (unit.formation === "square") return "A square cannot move.";
  if (order.kind === "face") return changeRefusal(unit, order, field, books);
  if (order.kind === "charge" && target) return chargeRefusal(unit, target, field, books);
  return order.kind === "attack" && unit.formation !== "line" ? "Only foot or horse in line can charge." : null;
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
