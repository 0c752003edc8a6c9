import { bestBy } from "../../../base/numbers.ts";
import { between, INCH, inches } from "../../../table/measure.ts";
import { distanceTo } from "../../../table/rect.ts";
import type { Field } from "../geometry/field.ts";
import type { Post } from "../geometry/fortress.ts";
import { descentAim, flagAim } from "../geometry/offers.ts";
import { FLAG_BASE, unitsAtFlag } from "../geometry/tabletop.ts";
import { isAlight } from "../options/ledger.ts";
import { enduranceOf } from "../options/masonry.ts";
import { mayEvacuate } from "../rules/buildings.ts";
import { enemiesOf, forcesOf, holderOf, postNamed } from "../rules/storm.ts";
import { isFoot, isPiece, profileOf } from "../rules/units.ts";
import { isHeldByModules } from "../rules/victory.ts";
import { isModule } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import {
  chargeAim,
  chargesOn,
  isWithin,
  nearestFirst,
  nearestOf,
  type Officer,
  ranked,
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
  yield* ranked(officer, unit, chargesOn(field, unit, close, "Better to charge than be charged."), -0.3);
}

export function* defendersWishes(officer: Officer, unit: Unit): Generator<Wish> {
  const { field } = officer;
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
  const onGuard = (each: Unit): boolean => each.post === null && distanceTo(each, fortress.heart) <= FLAG_BASE;
  const guarded = forcesOf(field, unit.side).some(onGuard);
  const intruders = enemies.filter((enemy) => isWithin(field, enemy));
  const inTheYard = intruders.filter(({ post }) => post === null);
  if (onGuard(unit)) return;
  const near = (inTheYard.length > 0 ? inTheYard : intruders).filter((enemy) => between(enemy, unit) < 18 * INCH);
  if (!guarded && (unit.post === null || intruders.length > 0))
    yield { aim: flagAim(field, unit), why: "Somebody must stand by the flag." };
  yield* ranked(officer, unit, chargesOn(field, unit, near, "They must be thrown out before more follow."));
  if (intruders.length === 0 && fortress.gaps.length === 0)
    yield* manTheThreatenedWall(field, unit, enemies.filter(isFoot));
}
