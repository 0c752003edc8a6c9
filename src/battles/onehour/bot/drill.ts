import { bestBy, sumOf } from "../../../base/numbers.ts";
import { edgeOf } from "../../../table/faces.ts";
import { along, bearing, between, INCH, inches, type Point, turnBetween } from "../../../table/measure.ts";
import { gap } from "../../../table/rect.ts";
import type { Contact } from "../geometry/charge.ts";
import { chargesOpenTo, planFacing, withPlan } from "../geometry/charge.ts";
import type { Field } from "../geometry/field.ts";
import { nearestTo } from "../geometry/field.ts";
import type { Firer } from "../geometry/fire.ts";
import { bears, hasTarget } from "../geometry/fire.ts";
import { dutyOf } from "../geometry/headlong.ts";
import { visibility } from "../options/weather.ts";
import { armyOf, enemiesOf, frontalOpponent, isEngaged, marginOf, opponentsOf } from "../rules/battle.ts";
import { isGuarded } from "../rules/charges.ts";
import { averageHits } from "../rules/hits.ts";
import { charges, isPiece } from "../rules/kinds.ts";
import { blowOf, blowOn, mayDisengage } from "../rules/melee.ts";
import { allowanceOf } from "../rules/movement.ts";
import { duelAfter } from "../rules/prospects.ts";
import { isFirer } from "../rules/shooting.ts";
import { lossesOf } from "../rules/victory.ts";
import type { Unit } from "../state.ts";
import { campDuty } from "./camps.ts";
import { faceTowards, fallBack, marchOn, type Order } from "./manoeuvres.ts";

const FULL_PACE = Number.POSITIVE_INFINITY;

/** The average hits a round that a unit is taking in melee. */
export function pressureOn(field: Field, unit: Unit): number {
  return sumOf(opponentsOf(field, unit), (enemy) => {
    const aim = blowOf(field, enemy);
    return aim?.target === unit ? averageHits(aim.blow) : 0;
  });
}

/** Above 1 when the one side would outlast the other. */
function staying(own: number, taken: number, theirs: number, given: number): number {
  return (own / (taken + 0.1) + 0.5) / (theirs / (given + 0.1) + 0.5);
}

function promise(field: Field, contact: Contact): number {
  const [own, theirs] = duelAfter(field, contact);
  const taken = frontalOpponent(field, contact.target) ? 0.5 : averageHits(theirs.blow);
  return staying(own.margin, taken, theirs.margin, averageHits(own.blow) + pressureOn(field, contact.target));
}

/** Whom a charger should make for: a near enemy that it would beat. */
function quarryOf(field: Field, unit: Unit, enemies: readonly Unit[]): Unit | undefined {
  const { melee } = field.book;
  return bestBy(enemies, (enemy) => {
    const edge = staying(marginOf(unit), 3.5 + melee[enemy.type], marginOf(enemy), 3.5 + melee[unit.type]);
    const nuisance = (isGuarded(field, enemy) ? 20 : 0) + (isEngaged(field, enemy) ? 3 : 0);
    return 4 * Math.min(edge, 2) - nuisance - between(unit, enemy) / INCH;
  });
}

/** A side lets the enemy come if it has only to hold, is winning late in the day, or has yet to see what he will do. */
function mayWait(field: Field, side: string): boolean {
  const { holding, sides } = field.terms;
  if (holding) return holding === side;
  // Mist is the attacker's friend, and it is lifting.
  if (field.state.turn <= 2) return visibility(field.terms.weather, 1, field.book) === null;
  return field.state.turn > 10 && sides.some((other) => lossesOf(field, other).lost > lossesOf(field, side).lost);
}

function meleeOrder(field: Field, unit: Unit): Order {
  const opponents = opponentsOf(field, unit);
  const taken = pressureOn(field, unit);
  const enemy = frontalOpponent(field, unit);
  if (!enemy) {
    const worst = bestBy(opponents, (each) => averageHits(blowOn(field, each, unit, true)));
    if (worst && typeof planFacing(field, unit, worst) !== "string")
      return { type: "face", unit: unit.id, target: worst.id };
  }
  const losing = !enemy || staying(marginOf(unit), taken, marginOf(enemy), pressureOn(field, enemy)) < 0.8;
  return losing && mayDisengage(field, unit) ? fallBack(field, unit) : null;
}

/** A place off an enemy's nearer flank, from which to charge it next turn. */
export function flankOf(enemy: Unit, unit: Unit): Point {
  const [left, right] = [edgeOf(enemy, "left"), edgeOf(enemy, "right")];
  const edge = between(unit, left) < between(unit, right) ? left : right;
  return along(edge, edge.facing, 4 * INCH);
}

/** How far a unit may go without getting more than a little ahead of the foot. */
function paceInLine(field: Field, unit: Unit, distance: number, enemies: readonly Unit[]): number {
  const foot = armyOf(field, unit.side).filter(({ type }) => type === "infantry" || type === "highlanders");
  const marching = foot.filter((friend) => friend !== unit && !isEngaged(field, friend));
  if (marching.length === 0 || marching.length < foot.length - 1) return FULL_PACE;
  const ahead = Math.min(
    ...marching.map((friend) => {
      const yetToGo = friend.move === "none" ? allowanceOf(field, friend) : 0;
      return between(friend, nearestTo(friend, enemies) ?? friend) - yetToGo;
    }),
  );
  return Math.max(3 * INCH, distance - ahead + 2 * INCH);
}

function chargerOrder(field: Field, unit: Unit, enemies: readonly Unit[]): Order {
  const open = chargesOpenTo(field, unit).map((contact) => ({ contact, hope: promise(field, contact) }));
  const best = bestBy(open, ({ hope }) => hope);
  if (best && best.hope >= 0.85)
    return withPlan({ type: "charge", unit: unit.id, target: best.contact.target.id } as const, best.contact);
  const quarry = quarryOf(field, unit, enemies);
  if (!quarry) return null;
  if (marginOf(unit) <= 3)
    return gap(unit, nearestTo(unit, enemies) ?? quarry) < 14 * INCH ? fallBack(field, unit) : null;
  if (frontalOpponent(field, quarry) || best?.contact.target === quarry)
    return marchOn(field, unit, flankOf(quarry, unit), FULL_PACE, quarry) ?? faceTowards(field, unit, quarry);
  const distance = gap(unit, quarry);
  if (mayWait(field, unit.side) && distance > 12 * INCH) return null;
  // It stops well inside its own reach, with room to choose a target next turn.
  const pace = Math.min(
    distance - allowanceOf(field, unit) / 2,
    paceInLine(field, unit, between(unit, quarry), enemies),
  );
  return marchOn(field, unit, quarry, pace > INCH ? pace : FULL_PACE) ?? faceTowards(field, unit, quarry);
}

function firerOrder(field: Field, unit: Firer, enemies: readonly Unit[]): Order {
  const nearest = nearestTo(unit, enemies);
  if (!nearest) return null;
  const distance = gap(unit, nearest);
  if (!isPiece(unit.type) && marginOf(unit) <= 3 && distance < 14 * INCH) {
    const away = fallBack(field, unit);
    if (away) return away;
  }
  if (hasTarget(field, unit)) return null;
  const free = enemies.filter((enemy) => !isEngaged(field, enemy));
  const inRange = nearestTo(
    unit,
    free.filter((enemy) => bears(field, unit, enemy, bearing(unit, enemy))),
  );
  if (inRange) return faceTowards(field, unit, inRange);
  const mark = nearestTo(unit, free) ?? nearest;
  const watch = (): Order =>
    Math.abs(turnBetween(unit.facing, bearing(unit, mark))) > 30 ? faceTowards(field, unit, mark) : null;
  if (isPiece(unit.type) || mayWait(field, unit.side)) return watch();
  // Whoever walks into range is shot at first, so foot let a charger come to them.
  if (charges(mark.type) && gap(unit, mark) < 18 * INCH && field.state.turn % 4 !== 0) return watch();
  const short = gap(unit, mark) - inches(field.book.range[unit.type]) + 1.5 * INCH;
  return marchOn(field, unit, mark, short > INCH ? short : 4 * INCH) ?? watch();
}

/** What the drill book says that a unit should do now. */
export function drilledOrder(field: Field, unit: Unit): Order {
  if (isEngaged(field, unit)) return meleeOrder(field, unit);
  const duty = dutyOf(field, unit);
  if (duty) return duty.action;
  const camp = campDuty(field, unit);
  if (camp) return camp.order;
  const enemies = enemiesOf(field, unit.side);
  return isFirer(unit) ? firerOrder(field, unit, enemies) : chargerOrder(field, unit, enemies);
}
