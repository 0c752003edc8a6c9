import { along, compass, rounded } from "../../../table/measure.ts";
import { gap, within } from "../../../table/rect.ts";
import { altered } from "../geometry/altered.ts";
import { hasRoom, reshaped } from "../geometry/going.ts";
import { intentOf } from "../geometry/intent.ts";
import { chargeRefusal, orderRefusal } from "../geometry/orders.ts";
import { rateOf } from "../rules/movement.ts";
import { measured } from "../rules/scale.ts";
import { mustRally, traitsOf } from "../rules/units.ts";
import type { Order, Unit } from "../state.ts";
import { type Appreciation, chanceOf, isFree } from "./appreciation.ts";

// What foot does about the enemy's next move.

/** A charge less likely than this to succeed is best met standing, with a full volley. */
const WORRYING = 0.15;
/** What a square must take off the horse's chance to be worth a turn and most of the unit's fire. */
const SQUARE_GAIN = 0.2;
/** Inches within which enemy foot makes a square a mere target. */
const FOOT_NEAR = 9;
/** Inches kept in hand against rounding and a wheel. */
const LEEWAY = 0.1;

function couldCharge(enemy: Unit, unit: Unit, plan: Appreciation): boolean {
  const { view, books } = plan;
  if (!isFree(enemy, view)) return false;
  const reach = rateOf(enemy, "charge", view, books.cls);
  return within(enemy, unit, reach) && chargeRefusal(enemy, unit, view, books) === null;
}

/** Whether to form square or stay in it. Forming takes a turn, so it is too late once the horse can charge. */
export function needsSquare(unit: Unit, plan: Appreciation): boolean {
  const { view, books, enemies } = plan;
  if (traitsOf(unit).arm !== "foot") return false;
  const horse = plan.menaces.filter(({ enemy, reach }) => within(enemy, unit, reach)).map(({ enemy }) => enemy);
  if (horse.length === 0) return false;
  const imminent = horse.some((enemy) => couldCharge(enemy, unit, plan));
  const footNear = enemies.some(
    (enemy) => traitsOf(enemy).arm === "foot" && !mustRally(enemy) && within(enemy, unit, measured(FOOT_NEAR, view)),
  );
  if (unit.formation === "square") return imminent || !footNear;
  if (imminent || footNear || orderRefusal(unit, { kind: "form", formation: "square" }, view, books)) return false;
  const square = reshaped(unit, { formation: "square" }, view, books.cls);
  return horse.some((enemy) => chanceOf(enemy, unit, plan) - chanceOf(enemy, square, plan) >= SQUARE_GAIN);
}

/** A step back that leaves every dangerous charge short, and so earns one more volley. */
export function giveGround(unit: Unit, plan: Appreciation): Order | null {
  const { view, books } = plan;
  const chargers = plan.enemies.filter((enemy) => couldCharge(enemy, unit, plan));
  if (chargers.length === 0) return null;
  const step = Math.round(rateOf(unit, "line", view, books.cls) * books.cls.move.backward);
  const back = altered(unit, along(unit, compass(unit.facing + 180), step));
  if (!hasRoom(back, view) || chargers.some((enemy) => couldCharge(enemy, back, plan))) return null;
  return chargers.some((enemy) => chanceOf(enemy, unit, plan) >= WORRYING) ? { kind: "retire" } : null;
}

/** A full move that ends under the muskets but out of charge reach costs a volley for nothing, so it is cut short. */
export function haltShort(clan: Unit, order: Order, plan: Appreciation): Order | null {
  const { view, books } = plan;
  const { unit, march } = intentOf(clan, order, view, books);
  if (!march) return null;
  const range = measured(books.cls.smallArms.range + LEEWAY, view);
  const muskets = plan.enemies.filter((enemy) => traitsOf(enemy).fire === "volley" && !mustRally(enemy));
  const nearest = Math.min(...muskets.map((enemy) => gap(unit, enemy)));
  const after = nearest - march.left;
  if (nearest <= range || after > range || after <= rateOf(clan, "charge", view, books.cls)) return null;
  const { x, y } = along(unit, march.heading, nearest - range);
  return { kind: "move", to: { x: rounded(x), y: rounded(y) } };
}
