import { bestBy, clamp } from "../../../base/numbers.ts";
import { aheadOf, along, bearing, between, compass, type Point, rightOf, turnBetween } from "../../../table/measure.ts";
import { obstruction } from "../../../table/moves.ts";
import { gap, standing, within } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { rateOf } from "../rules/movement.ts";
import { enemiesOf, unitIn } from "../rules/units.ts";
import type { Field, March, Order, Unit } from "../state.ts";
import { altered } from "./altered.ts";
import { modeOf, obstaclesTo } from "./going.ts";
import { changedBy, chargeRefusal, nearestEnemy } from "./orders.ts";

/** What an order comes to on this turn. The screen draws it, and the movement phase carries it out. */
export interface Intent {
  readonly deed: Unit["deed"];
  /** The unit after any pivot or change, and before it marches. */
  readonly unit: Unit;
  readonly march: March | null;
}

/** Makes the pivot or change, and answers the march that is still to make, if there is one. */
export function undertake(unit: Unit, { unit: changed, deed, march }: Intent): March[] {
  const { troops, formation, facing, width, depth } = changed;
  Object.assign(unit, { troops, formation, facing, width, depth, deed });
  return march ? [march] : [];
}

export function marchOf(unit: Unit, heading: number, left: number, wanted = left): March {
  const from = along(unit, unit.facing, unit.depth / 2);
  return { unit: unit.id, from, heading: compass(heading), left, wanted, quarry: null };
}

function charging(unit: Unit, target: Unit, field: Field, { cls }: ClsBooks): Intent {
  const march = marchOf(unit, unit.facing, rateOf(unit, "charge", field, cls));
  return { deed: "charges", unit, march: { ...march, quarry: target.id } };
}

/** As much of a turn about its centre as there is room for. */
function pivoted(unit: Unit, turn: number, field: Field): Unit {
  for (let degrees = turn; degrees !== 0; degrees = Math.trunc(degrees / 2)) {
    const facing = compass(unit.facing + degrees);
    if (!obstruction(standing(unit, unit, facing), obstaclesTo(unit, field))) return altered(unit, { facing });
  }
  return unit;
}

function marchingOn(unit: Unit, goal: Point, field: Field, { cls }: ClsBooks, mayFace = true): Intent {
  const turn = turnBetween(unit.facing, bearing(unit, goal));
  const most = cls.move.pivot;
  if (mayFace && Math.abs(turn) > most) return { deed: "changes", unit: pivoted(unit, turn, field), march: null };
  const turned = pivoted(unit, clamp(turn, -most, most), field);
  const wanted = Math.max(0, Math.round(aheadOf(turned, goal)));
  const rate = rateOf(unit, modeOf(unit, field), field, cls);
  return { deed: "moves", unit: turned, march: marchOf(unit, turned.facing, rate, wanted) };
}

function isDeadAhead(unit: Unit, enemy: Unit): boolean {
  return aheadOf(unit, enemy) > 0 && Math.abs(rightOf(unit, enemy)) < (unit.width + enemy.width) / 2;
}

function attacking(unit: Unit, chosen: Unit | undefined, field: Field, books: ClsBooks): Intent {
  const reach = unit.formation === "line" ? rateOf(unit, "charge", field, books.cls) : 0;
  const enemies = chosen ? [chosen] : enemiesOf(field, unit.side);
  const prey = bestBy(
    enemies.filter((enemy) => within(unit, enemy, reach) && !chargeRefusal(unit, enemy, field, books)),
    (enemy) => -gap(unit, enemy),
  );
  if (prey) return charging(unit, prey, field, books);
  const goal = chosen ?? nearestEnemy(unit, field);
  if (!goal) return { deed: "holds", unit, march: null };
  // A line that wheeled at every step would jostle its neighbours, so it keeps straight on while that will serve.
  const straight = enemies.some(
    (enemy) => isDeadAhead(unit, enemy) && between(unit, enemy) < 1.5 * between(unit, goal),
  );
  if (!straight) return marchingOn(unit, goal, field, books, aheadOf(unit, goal) < 0);
  return {
    deed: "moves",
    unit,
    march: marchOf(unit, unit.facing, rateOf(unit, modeOf(unit, field), field, books.cls)),
  };
}

/** For a legal order to any unit but a leader. */
export function intentOf(unit: Unit, order: Order, field: Field, books: ClsBooks): Intent {
  const { move } = books.cls;
  const rate = (): number => rateOf(unit, modeOf(unit, field), field, books.cls);
  switch (order.kind) {
    case "advance":
      return { deed: "moves", unit, march: marchOf(unit, unit.facing, rate()) };
    case "retire": {
      const left = Math.round(rate() * move.backward);
      return { deed: "moves", unit, march: marchOf(unit, unit.facing + 180, left, order.distance) };
    }
    case "move":
      return marchingOn(unit, order.to, field, books);
    case "charge":
      return charging(unit, unitIn(field, order.target), field, books);
    case "attack":
      return attacking(unit, order.target === undefined ? undefined : unitIn(field, order.target), field, books);
    default: {
      const changed = changedBy(order, unit, field, books);
      if (!changed) return { deed: "holds", unit, march: null };
      if (changed.formation === "square") return { deed: "squares", unit, march: null };
      const pivots = order.kind === "face" && Math.abs(turnBetween(unit.facing, order.facing)) <= move.pivot;
      return { deed: pivots ? "moves" : "changes", unit: changed, march: null };
    }
  }
}
