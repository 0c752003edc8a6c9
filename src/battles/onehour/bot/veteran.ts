import { bestBy, range, sumOf } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import type { Random } from "../../../dice/seeded.ts";
import { ThrownDice } from "../../../dice/thrown.ts";
import { DRAW, type Side } from "../../../engine/scenario.ts";
import { INCH } from "../../../table/measure.ts";
import { openingsOf } from "../decisions.ts";
import type { Field } from "../geometry/field.ts";
import { imagined, nearestTo } from "../geometry/field.ts";
import { dutyOf } from "../geometry/headlong.ts";
import { SILENTLY } from "../refusal.ts";
import { enemiesOf, isEngaged, marginOf, unitNamed } from "../rules/battle.ts";
import { charges, isPiece, type Kind } from "../rules/kinds.ts";
import { allowanceOf } from "../rules/movement.ts";
import { eliminationPhase, meleePhase } from "../rules/turn.ts";
import { verdict } from "../rules/victory.ts";
import type { Unit } from "../state.ts";
import { carryOut } from "../turn.ts";
import { drilledOrder, flankOf } from "./drill.ts";
import { faceTowards, fallBack, marchOn, type Order } from "./manoeuvres.ts";
import { type Doctrine, moveArmy, orderOfMarch, REHEARSAL } from "./orders.ts";
import { staffOrders } from "./staff.ts";

/** Orders to imagine in one turn, over all units and all futures. A count, not a clock, so that a seed repeats. */
const EFFORT = 32_000;
const MOST_PAIRS = 8;
/** How many sides' turns it looks ahead, its own included. */
const HORIZON = 6;
const USUAL_OPTIONS = 5;
/** What a plan must gain, in hits, to be preferred to the drill book: less may be mere luck. */
const CLEAR_GAIN = 0.5;

const WORTH_OF_A_HIT: Record<Kind, number> = {
  highlanders: 1.2,
  cavalry: 1.2,
  infantry: 0.9,
  skirmishers: 0.8,
  artillery: 0.8,
  mortars: 0.6,
};
const [WORTH_OF_A_UNIT, WORTH_OF_A_COMMANDER, WORTH_OF_VICTORY] = [9, 1.5, 25];

/** The face that a die will show in one imagined future. */
type Future = (key: string) => number;

/** Futures come in pairs with opposite luck, and every option meets the same ones, so few are needed. */
function futuresOf(pairs: number, random: Random): Future[] {
  return range(pairs).flatMap(() => {
    const faces = new Map<string, number>();
    const future: Future = (key) => {
      if (!faces.has(key)) faces.set(key, random.between(1, 6));
      return sure(faces.get(key));
    };
    return [future, (key) => 7 - future(key)];
  });
}

function standingOf(field: Field, side: Side): number {
  const { units, commanders, phase } = field.state;
  const sign = (owner: Side): number => (owner === side ? 1 : -1);
  const troops = sumOf(units, (unit) =>
    unit.status === "standing" ? sign(unit.side) * (WORTH_OF_A_UNIT + marginOf(unit) * WORTH_OF_A_HIT[unit.type]) : 0,
  );
  const staff = sumOf(commanders, (each) => (each.joined === null ? sign(each.side) * WORTH_OF_A_COMMANDER : 0));
  const winner = phase === "over" ? verdict(field).winner : DRAW;
  return troops + staff + (winner === DRAW ? 0 : sign(winner) * WORTH_OF_VICTORY);
}

/** Plays on by the real rules, with both armies following the drill book, from the end of the units' moves. */
function playOn(from: Field, future: Future): number {
  const field = imagined(from);
  const { state } = field;
  let ply = 0;
  const dice = new ThrownDice(({ rule, subject, count }) =>
    range(count).map((die) => future(`${ply} ${rule} ${subject} ${die}`)),
  );
  const umpire = { ...SILENTLY, dice };
  for (; ply < HORIZON && state.phase !== "over"; ply++) {
    if (ply > 0) moveArmy(field, drilledOrder);
    for (const order of staffOrders(field)) carryOut(field, order, umpire);
    carryOut(field, { type: "fire-at-will" }, umpire);
    meleePhase(field, umpire);
    eliminationPhase(field, umpire);
  }
  return standingOf(field, from.state.side);
}

/** The drill book, but with something else for a unit that would only have marched or stood. */
function drilledOr(instead: (field: Field, unit: Unit, enemy: Unit) => Order): Doctrine {
  return (field, unit) => {
    const order = drilledOrder(field, unit);
    const enemy = nearestTo(unit, enemiesOf(field, unit.side));
    const bound = isEngaged(field, unit) || isPiece(unit.type) || order?.type === "charge" || dutyOf(field, unit);
    return bound || !enemy ? order : instead(field, unit, enemy);
  };
}

/** Plans for the whole line. One unit gains little by holding back or pressing on alone. */
const POSTURES: readonly Doctrine[] = [
  drilledOrder,
  drilledOr(() => null),
  drilledOr((field, unit) => fallBack(field, unit, 3 * INCH)),
  drilledOr((field, unit, enemy) => marchOn(field, unit, enemy, allowanceOf(field, unit) / 2)),
  drilledOr((field, unit, enemy) => marchOn(field, unit, enemy, Number.POSITIVE_INFINITY)),
];

/** The line's order first, and then whatever else is worth a thought. */
function optionsFor(field: Field, unit: Unit, posture: Doctrine): Order[] {
  const options = [posture, ...POSTURES].map((each) => each(field, unit));
  const enemy = nearestTo(unit, enemiesOf(field, unit.side));
  const duty = dutyOf(field, unit);
  if (!duty || duty.action.type === "charge") options.push(...openingsOf(field, unit).map(({ action }) => action));
  if (enemy && !duty) {
    options.push(null, fallBack(field, unit, 6 * INCH));
    if (isPiece(unit.type)) options.push(faceTowards(field, unit, enemy));
    else if (charges(unit.type) && !isEngaged(field, unit))
      options.push(marchOn(field, unit, flankOf(enemy, unit), Number.POSITIVE_INFINITY, enemy));
  }
  return [...new Map(options.map((order) => [JSON.stringify(order), order])).values()];
}

/** The first candidate, unless another does clearly better over the imagined futures. */
function bestOf<T>(
  candidates: readonly T[],
  futures: readonly Future[],
  tried: (candidate: T) => Field,
): T | undefined {
  if (candidates.length === 1) return candidates[0];
  return bestBy(candidates, (candidate) => {
    const trial = tried(candidate);
    const average = sumOf(futures, (future) => playOn(trial, future)) / futures.length;
    return average + (candidate === candidates[0] ? CLEAR_GAIN : 0);
  });
}

/** Picks a posture against imagined dice, and then tries each unit's options in turn while the rest keep to it. */
export function veteranDoctrine(start: Field, random: Random): Doctrine {
  const queue = orderOfMarch(start).map(({ id }) => id);
  const perFuture = queue.length * USUAL_OPTIONS * HORIZON * queue.length;
  const pairs = Math.min(MOST_PAIRS, Math.max(1, Math.round(EFFORT / perFuture / 2)));
  const futures = futuresOf(pairs, random);
  // With a very large army the effort runs out, and those furthest from the enemy keep to the posture.
  const considered = Math.ceil((queue.length * 2 * EFFORT) / (perFuture * futures.length));
  // A posture stakes the whole army, so it is tried against twice as many futures.
  const posture = sure(
    bestOf(POSTURES, futuresOf(2 * pairs, random), (each) => {
      const trial = imagined(start);
      moveArmy(trial, each);
      return trial;
    }),
  );
  return (field, unit) => {
    const place = queue.indexOf(unit.id);
    const options = place < considered ? optionsFor(field, unit, posture) : [posture(field, unit)];
    const tried = (order: Order): Field => {
      const trial = imagined(field);
      if (order) carryOut(trial, order, REHEARSAL);
      const rest = queue.slice(place + 1).map((id) => sure(unitNamed(trial, id)));
      moveArmy(trial, posture, rest);
      return trial;
    };
    return bestOf(options, futures, tried) ?? null;
  };
}
