import { covers, type Ground, runsThrough } from "./ground.ts";
import type { Point } from "./measure.ts";
import type { Body, Hit } from "./moves.ts";
import { cuts, frontOf, nearestPoint, type Rect } from "./rect.ts";

export const SCREENS = ["woods", "building", "hill"] as const;

/** From the middle of the firer's front to the target's nearest point. */
export function rangeLine(firer: Rect, target: Rect): [Point, Point] {
  const from = frontOf(firer);
  return [from, nearestPoint(target, from)];
}

/**
 * §table.sight
 * What blocks the sight from one unit to another, or null if nothing does. Give no units for a mortar, which fires
 * over them. Sight runs along the range line, unless another line is given. Arcs are not its business.
 */
export function sightBlock<U extends Body>(
  ground: Ground,
  viewer: Body,
  target: Body,
  units: readonly U[],
  [from, to]: readonly [Point, Point] = rangeLine(viewer, target),
): Hit<U> | null {
  for (const kind of SCREENS) {
    for (const feature of ground.features[kind]) {
      if (!runsThrough(feature, from, to) || covers(feature, viewer) || covers(feature, target)) continue;
      if (!covers(feature, from) && !covers(feature, to)) return { what: "terrain", feature };
    }
  }
  for (const unit of units) {
    if (cuts(from, to, unit) && unit.id !== viewer.id && unit.id !== target.id) return { what: "unit", unit };
  }
  return null;
}

/** Sight that takes no account of facing or of other units. It is the same both ways. */
export function seesAllRound(ground: Ground, a: Body, b: Body): boolean {
  return !sightBlock(ground, a, b, [], [nearestPoint(a, b), nearestPoint(b, a)]);
}
