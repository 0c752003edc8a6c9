import { bestBy } from "../../../base/numbers.ts";
import { faceTowards } from "../../../table/faces.ts";
import { bearing, between, INCH, inches, offset, type Point, poseAlong, rounded } from "../../../table/measure.ts";
import { distanceTo, within } from "../../../table/rect.ts";
import { bodyOf, type Field } from "../geometry/field.ts";
import { footprintOf, placeNear } from "../geometry/footing.ts";
import { isOutside } from "../geometry/fortress.ts";
import { movesIn } from "../geometry/itinerary.ts";
import { moveAim } from "../geometry/offers.ts";
import { planOf } from "../geometry/orders.ts";
import { chanceOfArriving, prospectOfCharge } from "../geometry/prospects.ts";
import { FLAG_BASE } from "../geometry/tabletop.ts";
import { forcesOf, isEngaged, postNamed } from "../rules/storm.ts";
import { isUnsteady, profileOf } from "../rules/units.ts";
import { isModule } from "../rules/works.ts";
import type { Aim, Unit } from "../state.ts";

/** How an attacker means to get in. */
export type Doctrine = "ladders" | "petard" | "gunfire";

export interface Officer {
  readonly field: Field;
  readonly doctrine: Doctrine;
  /** Works out the exact odds of each charge before choosing, where a drilled officer goes by eye. */
  readonly looksAhead: boolean;
}

/** Something that a unit would like to do. A unit takes the first of its wishes that the rules allow. */
export interface Wish {
  readonly aim: Aim | null;
  readonly why: string;
}

/** The wish to stay where it is, whatever other wishes follow. */
export const STAND: Wish = { aim: null, why: "" };

export function chargeAim(unit: Unit, target: Unit): Aim {
  return { type: "charge", unit: unit.id, target: target.id };
}

export function nearestFirst<T extends Point>(from: Point, things: readonly T[]): T[] {
  return things.toSorted((a, b) => between(from, a) - between(from, b));
}

/** On the walls, or within them. */
export function isWithin(field: Field, unit: Unit): boolean {
  return unit.post !== null || !isOutside(field.fortress, unit);
}

/** A move to so many inches short of a point, facing it. */
export function closeTo(field: Field, unit: Unit, point: Point, short: number): Aim | null {
  const facing = bearing(unit, point);
  const place = placeNear(field, unit, poseAlong(point, facing, -short * INCH));
  return place && between(place, unit) > INCH ? moveAim(unit, place) : null;
}

/** Takes a steady unit to the rear or a flank of one of these friends, where it would count in his melee. */
export function* supporting(field: Field, unit: Unit, friends: readonly Unit[], why: string): Generator<Wish> {
  if (isUnsteady(unit, field.book)) return;
  const { width, depth } = footprintOf(unit, field.book);
  for (const friend of nearestFirst(unit, friends)) {
    if (friend === unit || friend.post !== null || between(friend, unit) > 24 * INCH) continue;
    const near = within(bodyOf(field, unit), friend, inches(field.book.supportWithin));
    if (near && faceTowards(friend, unit) !== "front") yield STAND;
    const [aside, behind] = [(friend.width + width + INCH) / 2, (friend.depth + depth + INCH) / 2];
    const places = [offset(friend, 0, -behind), offset(friend, aside, -INCH), offset(friend, -aside, -INCH)];
    for (const { x, y } of nearestFirst(unit, places))
      yield { aim: moveAim(unit, { x: rounded(x), y: rounded(y), facing: friend.facing }), why };
  }
}

/** Only an officer who looks ahead thinks of it. */
export function* supportingMelees({ field, looksAhead }: Officer, unit: Unit): Generator<Wish> {
  const fighting = looksAhead ? forcesOf(field, unit.side).filter((each) => isEngaged(field, each)) : [];
  yield* supporting(field, unit, fighting, "To stand by those who are fighting.");
}

export function isOnGuard({ fortress }: Field, unit: Unit): boolean {
  return unit.post === null && distanceTo(unit, fortress.heart) <= FLAG_BASE;
}

/** By eye: how soft a target is, less how far off. An empty post close by scores about 1. */
export function promiseOf(field: Field, unit: Unit, place: Point, holder: Unit | undefined): number {
  const march = between(unit, place) / (36 * INCH);
  if (!holder) return 1 - march;
  const post = postNamed(field, holder.post);
  const dice = profileOf(holder, field.book).melee / (post?.kind === "bastion" ? 2 : 1);
  const softness = Number(isUnsteady(holder, field.book)) + Number(isEngaged(field, holder));
  return 0.7 - dice / 8 + softness / 4 - (post && isModule(post) ? 0.3 : 0) - march;
}

/** By the odds: the chance of getting there, and of what follows. */
function worthOf(field: Field, unit: Unit, aim: Aim): number {
  const stages = planOf(field, unit, aim);
  if (typeof stages === "string") return Number.NEGATIVE_INFINITY;
  const melee = prospectOfCharge(field, unit, stages);
  const gain = melee ? melee.wins - melee.loses : 1;
  return gain * (0.5 + chanceOfArriving(field, unit, stages) / 2) - 0.15 * movesIn(stages);
}

export interface Objective extends Wish {
  readonly aim: Aim;
  readonly promise: number;
}

const CONSIDERED = 4;

/** Objectives from best to worst. One who looks ahead passes over those that the odds put below `least`. */
export function ranked(
  officer: Officer,
  unit: Unit,
  objectives: readonly Objective[],
  least = Number.NEGATIVE_INFINITY,
): Wish[] {
  const byEye = objectives.toSorted((a, b) => b.promise - a.promise).slice(0, CONSIDERED);
  if (!officer.looksAhead) return byEye;
  return byEye
    .map((each) => ({ ...each, worth: worthOf(officer.field, unit, each.aim) }))
    .filter(({ worth }) => worth >= least)
    .sort((a, b) => b.worth - a.worth);
}

export function chargesOn(field: Field, unit: Unit, enemies: readonly Unit[], why: string): Objective[] {
  return enemies.map((enemy) => ({
    aim: chargeAim(unit, enemy),
    why,
    promise: promiseOf(field, unit, bodyOf(field, enemy), enemy),
  }));
}

export function nearestOf<T extends Point>(from: Point, things: readonly T[]): T | undefined {
  return bestBy(things, (thing) => -between(from, thing));
}
