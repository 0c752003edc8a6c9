import { along, bearing, INCH, turnBetween } from "../../../table/measure.ts";
import type { Field } from "../geometry/field.ts";
import { placeNear } from "../geometry/footing.ts";
import { movesIn } from "../geometry/itinerary.ts";
import { descentAim, flagAim, moveAim } from "../geometry/offers.ts";
import { planOf } from "../geometry/orders.ts";
import { enemiesOf, forcesOf, holderOf, isEngaged } from "../rules/storm.ts";
import { isPiece } from "../rules/units.ts";
import type { Aim, Unit } from "../state.ts";
import type { Officer, Wish } from "./judgement.ts";
import { chargeAim, closeTo, isOnGuard, isWithin, nearestFirst, nearestOf, STAND, supporting } from "./judgement.ts";
import { soundWishes } from "./officer.ts";

// What a veteran thinks worth rehearsing for a unit, besides his first thought.

export const REHEARSED = "It did best in rehearsal.";

/** Forward, to either hand and back, in degrees from the enemy. */
const STEPS = [0, 70, 180, 290];
const ANY_NUMBER = Number.POSITIVE_INFINITY;

function placeBeside(field: Field, unit: Unit, friends: readonly Unit[]): Aim | null {
  for (const { aim } of supporting(field, unit, friends, ""))
    if (aim && typeof planOf(field, unit, aim) !== "string") return aim;
  return null;
}

function* manoeuvres(field: Field, unit: Unit, foe: Unit): Generator<Aim | null> {
  for (const short of [5, 20]) yield closeTo(field, unit, foe, short);
  const others = forcesOf(field, unit.side).filter((each) => each !== unit && !isPiece(each) && each.post === null);
  yield placeBeside(field, unit, nearestFirst(foe, others).slice(0, 1));
  const facing = bearing(unit, foe);
  if (Math.abs(turnBetween(unit.facing, facing)) > 20) yield moveAim(unit, { ...unit, facing });
  for (const turn of STEPS) {
    const { x, y } = along(unit, (facing + turn) % 360, (isWithin(field, unit) ? 5 : 10) * INCH);
    const place = placeNear(field, unit, { x, y, facing: bearing({ x, y }, foe) }, 2);
    yield place && moveAim(unit, place);
  }
}

function* aimsFor(field: Field, unit: Unit): Generator<Aim | null> {
  const { fortress, site } = field;
  const enemies = nearestFirst(unit, enemiesOf(field, unit));
  const [foe] = enemies;
  if (!foe) return;
  if (isPiece(unit)) return yield* [10, 19].map((range) => closeTo(field, unit, foe, range));
  for (const enemy of enemies.slice(0, 4)) yield chargeAim(unit, enemy);
  if (site.kind !== "sally" && (isWithin(field, unit) || fortress.gaps.length > 0)) yield flagAim(field, unit);
  const pressed = forcesOf(field, unit.side).filter((each) => isEngaged(field, each) || isOnGuard(field, each));
  yield placeBeside(field, unit, pressed);
  const empty = fortress.posts.filter((post) => !holderOf(field, post));
  for (const post of nearestFirst(unit, empty).slice(0, 3)) yield { type: "occupy", unit: unit.id, post: post.id };
  const gate = nearestOf(unit, fortress.shutGates);
  if (gate) yield { type: "petard", unit: unit.id, gate: gate.id };
  yield* unit.post === null ? manoeuvres(field, unit, foe) : [descentAim(field, unit)];
}

/** What a unit might do instead of the wish in hand, which unless it is given is its first thought. */
export function ideasFor(officer: Officer, unit: Unit, inHand?: Wish): Wish[] {
  const { field } = officer;
  const takes = ({ aim }: Wish, moves: number): boolean => {
    const stages = aim && planOf(field, unit, aim);
    return !!stages && typeof stages !== "string" && movesIn(stages) <= moves;
  };
  const isOpen = (wish: Wish): boolean => takes(wish, unit.side === field.attacker ? ANY_NUMBER : 3);
  const [first = STAND, ...wishes] = [...soundWishes(officer, unit)].filter(
    (wish) => wish === STAND || takes(wish, ANY_NUMBER),
  );
  const others = [...aimsFor(field, unit)].map((aim) => ({ aim, why: REHEARSED })).filter(isOpen);
  const all = [inHand ?? first, first, STAND, ...wishes.filter(isOpen).slice(0, 1), ...others];
  return [...new Map(all.map((wish) => [JSON.stringify(wish.aim), wish])).values()].slice(1);
}
