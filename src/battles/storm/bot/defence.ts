import { bestBy } from "../../../base/numbers.ts";
import { edgeOf } from "../../../table/faces.ts";
import { bearing, between, INCH, inches, poseAlong, turnBetween } from "../../../table/measure.ts";
import type { Field } from "../geometry/field.ts";
import type { Post } from "../geometry/fortress.ts";
import { outerFace } from "../geometry/itinerary.ts";
import { descentAim, flagAim, moveAim } from "../geometry/offers.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { isAlight } from "../options/ledger.ts";
import { enduranceOf } from "../options/masonry.ts";
import { mayEvacuate } from "../rules/buildings.ts";
import { enemiesOf, forcesOf, holderOf, postNamed } from "../rules/storm.ts";
import { isFoot, isPiece, isUnsteady, profileOf } from "../rules/units.ts";
import { isHeldByModules } from "../rules/victory.ts";
import { isModule } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import {
  chargeAim,
  chargesOn,
  isOnGuard,
  isWithin,
  nearestFirst,
  nearestOf,
  type Officer,
  ranked,
  STAND,
  supporting,
  supportingMelees,
  type Wish,
} from "./judgement.ts";

/** A module with this many points left may fall to the next good hit or two. */
const UNSAFE = 6;

function soundness(field: Field, post: Post): number {
  if (isAlight(field, post)) return 0;
  return isModule(post) ? enduranceOf(field, post) - (field.state.damage[post.id] ?? 0) : Number.POSITIVE_INFINITY;
}

function occupy(unit: Unit, post: Post, why: string): Wish {
  return { aim: { type: "occupy", unit: unit.id, post: post.id }, why };
}

function emptyPosts(field: Field): Post[] {
  return field.fortress.posts.filter(
    (post) => !post.wrecked && !holderOf(field, post) && soundness(field, post) > UNSAFE,
  );
}

function* takeShelter(field: Field, unit: Unit): Generator<Wish> {
  const post = postNamed(field, unit.post);
  const underFire = enemiesOf(field, unit).some(isPiece);
  if (post && (soundness(field, post) > UNSAFE || !underFire)) return;
  if (!post && !isHeldByModules(field)) return;
  for (const other of nearestFirst(unit, emptyPosts(field))) yield occupy(unit, other, "It is safer there.");
  const isLast =
    isHeldByModules(field) && forcesOf(field, unit.side).every((each) => each === unit || each.post === null);
  if (mayEvacuate(field, unit) && !isLast)
    yield { aim: descentAim(field, unit), why: "The building is about to fall." };
}

function* manTheThreatenedWall(field: Field, unit: Unit, stormers: readonly Unit[]): Generator<Wish> {
  const threat = (place: Post): number => -between(place, nearestOf(place, stormers) ?? place);
  const post = postNamed(field, unit.post);
  const weakest = bestBy(emptyPosts(field), threat);
  if (weakest && threat(weakest) > -24 * INCH && (!post || threat(weakest) > threat(post) + 4 * INCH))
    yield occupy(unit, weakest, "The enemy is making for that stretch.");
}

function* holdTheTrenches(officer: Officer, unit: Unit): Generator<Wish> {
  const { field } = officer;
  const reach = inches(profileOf(unit, field.book).move) + 2 * INCH;
  const close = enemiesOf(field, unit).filter((enemy) => enemy.post === null && between(enemy, unit) < reach);
  yield* ranked(officer, unit, chargesOn(field, unit, close, "Better to charge than be charged."), 0.3);
  yield* supportingMelees(officer, unit);
}

/** One unit stands just inside the gap that the stormers are nearest, and the rest in the yard stand by it. */
function* stopTheGap(field: Field, unit: Unit, stormers: readonly Unit[]): Generator<Wish> {
  const gap = bestBy(field.fortress.gaps, (each) => -between(each, nearestOf(each, stormers) ?? each));
  if (!gap) return;
  const { facing } = edgeOf(gap, outerFace(field, gap));
  const place = poseAlong(gap, facing, -(gap.depth + unit.depth) / 2 - INCH / 10);
  const holder = forcesOf(field, unit.side).find((each) => each.post === null && between(each, place) < INCH);
  if (holder === unit) yield STAND;
  else if (holder && unit.post === null) yield* supporting(field, unit, [holder], "To stand by those in the gap.");
  else if (!holder && !isUnsteady(unit, field.book)) yield { aim: moveAim(unit, place), why: "To stop the gap." };
}

/** Only a charge on its front is met with a volley. */
function* faceTheStorm(field: Field, unit: Unit, stormers: readonly Unit[]): Generator<Wish> {
  const foe = nearestOf(unit, stormers);
  if (!foe || unit.post !== null) return;
  const facing = bearing(unit, isWithin(field, foe) ? foe : (nearestOf(foe, field.fortress.gaps) ?? foe));
  const { x, y } = isOnGuard(field, unit) ? field.fortress.heart : unit;
  if (Math.abs(turnBetween(unit.facing, facing)) > 30)
    yield { aim: moveAim(unit, { x, y, facing }), why: "To meet the charge with a volley." };
}

export function* defendersWishes(officer: Officer, unit: Unit): Generator<Wish> {
  const { field, looksAhead } = officer;
  const { site, fortress } = field;
  const enemies = enemiesOf(field, unit);
  if (site.kind === "sally") return yield* holdTheTrenches(officer, unit);
  for (const captor of unitsAtFlag(field))
    yield { aim: chargeAim(unit, captor), why: "The flag must be saved this turn." };
  if (unit.relief || !isFoot(unit)) {
    const exposed = enemies.filter(({ post }) => post === null);
    return yield* ranked(officer, unit, chargesOn(field, unit, exposed, "To take the besiegers in the open."));
  }
  yield* takeShelter(field, unit);
  if (!fortress.flag) return;
  const guards = forcesOf(field, unit.side).filter((each) => isOnGuard(field, each));
  const intruders = enemies.filter((enemy) => isWithin(field, enemy));
  const inTheYard = intruders.filter(({ post }) => post === null);
  const stormers = enemies.filter(isFoot);
  const whole = intruders.length === 0 && fortress.gaps.length === 0;
  if (!guards.includes(unit)) {
    if (looksAhead && inTheYard.length === 0) yield* stopTheGap(field, unit, stormers);
    if (guards.length === 0 && (unit.post === null || intruders.length > 0))
      yield { aim: flagAim(field, unit), why: "Somebody must stand by the flag." };
    const near = (inTheYard.length > 0 ? inTheYard : intruders).filter((enemy) => between(enemy, unit) < 18 * INCH);
    yield* ranked(officer, unit, chargesOn(field, unit, near, "They must be thrown out before more follow."), -0.2);
    yield* supportingMelees(officer, unit);
    if (looksAhead && !whole) yield* supporting(field, unit, guards, "To stand by the flag.");
    if (whole) yield* manTheThreatenedWall(field, unit, stormers);
  }
  if (looksAhead) yield* faceTheStorm(field, unit, intruders.length > 0 ? intruders : stormers);
}
