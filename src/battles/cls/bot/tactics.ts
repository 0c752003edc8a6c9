import { bestBy, sumOf } from "../../../base/numbers.ts";
import { faceCharged, headsWithin, inArc } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import { bearing, between, compass, rounded, turnBetween } from "../../../table/measure.ts";
import { gap, nearby, within } from "../../../table/rect.ts";
import { waypoint } from "../../../table/routes.ts";
import type { ClsBooks } from "../book.ts";
import { commanded } from "../decisions.ts";
import { canHit, targetOf } from "../geometry/fire.ts";
import { killsExpected } from "../geometry/forecast.ts";
import { barredTo } from "../geometry/going.ts";
import { chargeRefusal, HOLD, nearestOf, orderRefusal } from "../geometry/orders.ts";
import { rangeOf } from "../rules/fire.ts";
import { dismountRefusal } from "../rules/formations.ts";
import { rateOf } from "../rules/movement.ts";
import { measured } from "../rules/scale.ts";
import { isBody, isClan, isEngaged, traitsOf } from "../rules/units.ts";
import type { ClsView, Order, Unit } from "../state.ts";
import { type Appreciation, appreciate, chanceOf, staminaOf } from "./appreciation.ts";
import { giveGround, haltShort, needsSquare } from "./caution.ts";

/** Degrees off its front that an enemy may be before a unit wheels towards him. */
const DRESSING = 35;

/** Inches from the enemy beyond which a column saves more than the two turns that it costs, and at which it deploys. */
const [FAR, NEAR] = [24, 10];
const OVERMATCHED = 3;

function bestCharge(unit: Unit, least: number, plan: Appreciation): Order | null {
  const { view, books } = plan;
  if (unit.formation !== "line") return null;
  const reach = rateOf(unit, "charge", view, books.cls);
  const isTaken = (enemy: Unit): boolean => isEngaged(view, enemy) && faceCharged(unit, enemy) === "front";
  const options = nearby(unit, plan.enemies, reach + 1)
    .filter((enemy) => within(unit, enemy, reach) && !isTaken(enemy) && !chargeRefusal(unit, enemy, view, books))
    .map((enemy) => ({ enemy, chance: chanceOf(unit, enemy, plan) }));
  const best = bestBy(options, ({ enemy, chance }) => chance - gap(unit, enemy) / reach / 5);
  return best && best.chance >= least ? { kind: "charge", target: best.enemy.id } : null;
}

/** Holds and fires, at whatever its fire will bring nearest to breaking. */
function fire(unit: Unit, plan: Appreciation): Order {
  const { view, books } = plan;
  if (!plan.looksAhead) return HOLD;
  const target = bestBy(
    plan.enemies.filter((enemy) => canHit(unit, enemy, view, books)),
    (enemy) =>
      (killsExpected(unit, enemy, view, books) * enemy.strength) / staminaOf(enemy, plan) - gap(unit, enemy) / 1000,
  );
  return target ? { kind: "hold", target: target.id } : HOLD;
}

function faceAbout(unit: Unit, enemy: Unit, { books }: Appreciation): Order[] {
  const turn = turnBetween(unit.facing, bearing(unit, enemy));
  const pivot = Math.sign(turn) * Math.min(Math.abs(turn), books.cls.move.pivot);
  const turns = Math.abs(turn) > 2 * books.cls.move.pivot ? [turn, pivot] : [pivot, Math.trunc(pivot / 2)];
  return turns.map((by) => ({ kind: "face", facing: compass(unit.facing + by) }));
}

/** Keeps the line dressed while the enemy is well ahead, and goes round whatever cannot be crossed. */
function approach(unit: Unit, enemy: Unit, { view }: Appreciation): Order {
  const way = waypoint(unit, enemy, { ground: groundOf(view), barred: barredTo(unit) });
  const dressed =
    between(way, enemy) === 0 && headsWithin(unit, enemy, DRESSING) && !within(unit, enemy, measured(6, view));
  if (dressed) return { kind: "advance" };
  const direct = between(way, enemy) === 0 && isClan(unit) && unit.formation === "line";
  return direct ? { kind: "attack" } : { kind: "move", to: { x: rounded(way.x), y: rounded(way.y) } };
}

function closeWith(clan: Unit, enemy: Unit, plan: Appreciation): Order {
  const order = approach(clan, enemy, plan);
  return haltShort(clan, order, plan) ?? order;
}

function forGuns(gun: Unit, enemy: Unit, plan: Appreciation): Order[] {
  const { view, books } = plan;
  const range = measured(books.cls.artillery[gun.mortar ? "mortar" : "ball"], view);
  if (gun.formation === "limbered") {
    return [
      within(gun, enemy, range * 0.7)
        ? { kind: "form", formation: "unlimbered" }
        : { kind: "move", to: { x: enemy.x, y: enemy.y } },
    ];
  }
  const askew = !inArc(gun, enemy, books.table.arc);
  const wouldMove = askew || (plan.attacking && !within(gun, enemy, range));
  if (!wouldMove || rangeOf(gun, view, books.cls) === 0 || targetOf(gun, undefined, view, books))
    return [fire(gun, plan)];
  return askew ? faceAbout(gun, enemy, plan) : [{ kind: "form", formation: "limbered" }];
}

function forMusketeers(unit: Unit, enemy: Unit, plan: Appreciation): Order[] {
  const { view, books } = plan;
  const charge = bestCharge(unit, 0.75, plan);
  if (charge) return [charge];
  const back = plan.looksAhead && giveGround(unit, plan);
  if (back) return [back];
  const askew = within(unit, enemy, measured(9, view)) && !inArc(unit, enemy, books.table.arc);
  if (!(askew || plan.attacking) || targetOf(unit, undefined, view, books)) return [fire(unit, plan)];
  return askew ? faceAbout(unit, enemy, plan) : [approach(unit, enemy, plan)];
}

/** Horse that is too weak to face the enemy's is of more use with its carbines. */
function shouldDismount(unit: Unit, { view, horse }: Appreciation): boolean {
  if (dismountRefusal(unit) !== null || unit.troops === "lifeguard") return false;
  const near = horse.filter((enemy) => within(unit, enemy, measured(FAR, view)));
  return sumOf(near, ({ figures }) => figures) >= OVERMATCHED * unit.figures;
}

function forHorse(unit: Unit, enemy: Unit, plan: Appreciation): Order[] {
  const charge = bestCharge(unit, 0.5, plan);
  if (charge) return [charge];
  const close = within(unit, enemy, rateOf(unit, "charge", plan.view, plan.books.cls));
  if (!close && shouldDismount(unit, plan)) return [{ kind: "dismount" }];
  if (close) return inArc(unit, enemy, plan.books.table.arc) ? [] : faceAbout(unit, enemy, plan);
  // Horse that outruns its foot is shot down alone.
  const supported = plan.view.turn > plan.view.turns / 4;
  return plan.attacking && supported ? [approach(unit, enemy, plan)] : [];
}

function forLeader(leader: Unit, { view, enemies }: Appreciation): Order[] {
  const own = view.units.filter((unit) => unit.side === leader.side && isBody(unit));
  const near = own.filter((unit) => between(unit, leader) < measured(12, view));
  const best = bestBy(near.length > 0 ? near : own, (unit) => {
    const enemy = nearestOf(unit, enemies);
    return unit.figures - (enemy ? between(unit, enemy) / measured(0.5, view) : 0);
  });
  return best ? [{ kind: "follow", target: best.id }] : [];
}

/** The orders that a unit would like, best first. */
function wishes(unit: Unit, plan: Appreciation): Order[] {
  const { view } = plan;
  const enemy = nearestOf(unit, plan.enemies);
  const { arm } = traitsOf(unit);
  if (unit.troops === "leader") return forLeader(unit, plan);
  if (!enemy) return [];
  if (arm === "guns") return forGuns(unit, enemy, plan);
  if (needsSquare(unit, plan)) return unit.formation === "square" ? [] : [{ kind: "form", formation: "square" }];
  if (arm === "foot" && plan.attacking) {
    const beyond = (inches: number): boolean => !within(unit, enemy, measured(inches, view));
    if (unit.formation === "line" && beyond(FAR))
      return [{ kind: "form", formation: "column" }, approach(unit, enemy, plan)];
    if (unit.formation === "column" && beyond(NEAR)) return [approach(unit, enemy, plan), { kind: "advance" }];
  }
  if (unit.formation !== "line") return [{ kind: "form", formation: "line" }, { kind: "advance" }];
  if (arm === "horse") return forHorse(unit, enemy, plan);
  if (!isClan(unit)) return forMusketeers(unit, enemy, plan);
  return [bestCharge(unit, 0, plan) ?? (plan.attacking ? closeWith(unit, enemy, plan) : HOLD)];
}

export interface Written {
  readonly unit: string;
  readonly order: Order;
}

/** Gives each unit the first of its wishes that it can obey. */
export function obeyed(view: ClsView, books: ClsBooks, wishesOf: (unit: Unit) => readonly Order[]): Written[] {
  return commanded(view).map((unit) => ({
    unit: unit.id,
    order: wishesOf(unit).find((order) => order === HOLD || orderRefusal(unit, order, view, books) === null) ?? HOLD,
  }));
}

export function byTheBook(view: ClsView, books: ClsBooks, looksAhead: boolean): Written[] {
  const plan = appreciate(view, books, looksAhead);
  return obeyed(view, books, (unit) => wishes(unit, plan));
}
