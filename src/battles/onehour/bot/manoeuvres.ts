import { bearing, compass, INCH, type Point, turnBetween } from "../../../table/measure.ts";
import { advance } from "../../../table/moves.ts";
import { steer } from "../../../table/routes.ts";
import type { Field } from "../geometry/field.ts";
import { obstaclesFor } from "../geometry/movement.ts";
import { moveRefusal } from "../refusal.ts";
import { allowanceOf } from "../rules/movement.ts";
import type { March, OnehourAction, Unit } from "../state.ts";

/** An order for one unit. Null is to stand still. */
export type Order = OnehourAction | null;

export function firstLegal(field: Field, marches: readonly March[]): Order {
  const to = marches.find((each) => !moveRefusal(field, each));
  return to ? { type: "move", places: [to] } : null;
}

/** Pivots towards a point, as far as there is room to. */
export function faceTowards(field: Field, unit: Unit, point: Point): Order {
  const turn = turnBetween(unit.facing, bearing(unit, point));
  const { id, x, y } = unit;
  return firstLegal(
    field,
    [turn, Math.round(turn / 2)].map((by) => ({ unit: id, x, y, facing: compass(unit.facing + by) })),
  );
}

/** Marches up to so far towards a goal, round whatever is in the way, and ends looking at a point. */
export function marchOn(field: Field, unit: Unit, goal: Point, most: number, look: Point = goal): Order {
  const reach = Math.min(most, allowanceOf(field, unit));
  const halt = reach < INCH / 2 ? null : steer(unit, goal, reach, obstaclesFor(field, unit));
  if (!halt) return null;
  const { x, y, facing: pivot } = halt;
  const wanted = bearing(halt, look);
  // Small pivots only spoil the dressing of the line.
  const facings = Math.abs(turnBetween(unit.facing, wanted)) < 12 ? [unit.facing, wanted] : [wanted, unit.facing];
  return firstLegal(
    field,
    [...facings, pivot].map((facing) => ({ unit: unit.id, x, y, facing, pivot })),
  );
}

/** Goes straight back, still facing the enemy: the only way out of a melee. */
export function fallBack(field: Field, unit: Unit, most = Number.POSITIVE_INFINITY): Order {
  const reach = Math.min(most, allowanceOf(field, unit));
  const { x, y, distance } = advance(unit, compass(unit.facing + 180), reach, obstaclesFor(field, unit));
  return distance < INCH ? null : firstLegal(field, [{ unit: unit.id, x, y, facing: unit.facing }]);
}
