import { sure } from "../../../base/rule-error.ts";
import type { Place } from "../../../battle/deployment.ts";
import { deploysIn, placesIn } from "../../../battle/deployment.ts";
import { middleOf } from "../../../table/convex.ts";
import type { Point, Pose } from "../../../table/measure.ts";
import { between, INCH } from "../../../table/measure.ts";
import { distanceTo } from "../../../table/rect.ts";
import type { Zone } from "../../../table/zones.ts";
import { deployedRefusal, putDown } from "../geometry/deploying.ts";
import type { Post } from "../geometry/fortress.ts";
import { enemiesOf, holderOf } from "../rules/storm.ts";
import { isFoot } from "../rules/units.ts";
import type { Unit } from "../state.ts";
import type { Officer } from "./judgement.ts";
import { nearestFirst, nearestOf } from "./judgement.ts";

// Where an officer draws his men up, before the first turn.

/** Inches that a new place must gain to be worth the change. */
const WORTH_MOVING = 2;

/** The place at which a party means to get in, or to come at the enemy. */
function objectiveOf({ field, doctrine }: Officer, zone: Zone): Point {
  const { fortress, site } = field;
  const from = middleOf(zone.outline);
  const ways = fortress.gaps.length > 0 ? fortress.gaps : doctrine === "ladders" ? [] : fortress.shutGates;
  const unguarded = fortress.posts.filter((post) => post.inCircuit && !holderOf(field, post));
  const way = site.kind === "sally" ? undefined : (nearestOf(from, ways) ?? nearestOf(from, unguarded));
  return way ?? nearestOf(from, enemiesOf(field, zone)) ?? fortress.heart;
}

/** The places that each unit would like, best first. */
function wishesIn(officer: Officer, zone: Zone, unit: Unit): Pose[] {
  const { field } = officer;
  const { fortress, site, attacker } = field;
  if (!isFoot(unit) || unit.relief) return [];
  if (zone.side === attacker) {
    const goal = objectiveOf(officer, zone);
    const isGain = (place: Point): boolean => between(place, goal) < between(unit, goal) - WORTH_MOVING * INCH;
    return nearestFirst(goal, [...placesIn(zone, unit, WORTH_MOVING * INCH)].filter(isGain));
  }
  if (site.kind === "sally" || !fortress.flag || unit.post === null) return [];
  const enemy = middleOf(enemiesOf(field, zone));
  const isGain = (post: Post): boolean => between(post, enemy) < between(unit, enemy) - WORTH_MOVING * INCH;
  return nearestFirst(enemy, fortress.posts.filter(isGain)).map(({ seat }) => seat);
}

/** Stormers mass before their way in, and a garrison mans the walls that face them. */
export function placesChosen(officer: Officer): Place[] {
  const { field } = officer;
  const zone = sure(field.state.deploying[0]);
  let { units } = field.state;
  return units
    .filter((unit) => deploysIn(zone, unit))
    .flatMap((unit) => {
      for (const { x, y, facing } of wishesIn(officer, zone, unit)) {
        if (unit.post === null && units.some((each) => each !== unit && distanceTo(each, { x, y }) === 0)) continue;
        const placed = putDown(field, unit, { x, y, facing });
        const after = units.map((each) => (each === unit ? placed : each));
        if (deployedRefusal(field, zone, placed, after) !== null) continue;
        units = after;
        return { unit: unit.id, x, y, facing };
      }
      return [];
    });
}
