import { edgeOf, type Face, faceCharged, flushPlaces } from "./faces.ts";
import { along, bearing, INCH, type Pose, turnBetween } from "./measure.ts";
import { type Body, type Halt, type Obstacles, obstruction, slide } from "./moves.ts";
import { cornersOf, frontOf, nearestPoint, SLACK, standing, touches, within } from "./rect.ts";

/**
 * The shortest straight move, within so many degrees of ahead, that brings a unit into contact with a target.
 * If none gets there, it is the most direct attempt, whose `hit` is what got in the way, or null if it fell short.
 * It is null when the target is not ahead at all.
 */
export function runAt<U extends Body>(
  unit: Body,
  target: U,
  reach: number,
  obstacles: Obstacles<U>,
  degrees = 45,
): (Halt<U> & { readonly arrives: boolean }) | null {
  const body = standing(unit, unit);
  const front = frontOf(body);
  const [left, right] = cornersOf(body);
  const headings = [
    unit.facing,
    ...[front, left, right].map((from) => bearing(from, nearestPoint(target, from))),
    bearing(front, edgeOf(target, faceCharged(unit, target))),
    ...cornersOf(target).map((corner) => bearing(front, corner)),
    unit.facing - degrees,
    unit.facing + degrees,
  ];
  const { ground, barred, units, berth } = obstacles;
  const closing = { ground, barred, units, berth: (other: U) => (other.id === target.id || !berth ? 0 : berth(other)) };
  const alone = { ground, barred: [], units: [target], berth: undefined };
  const isTarget = ({ hit }: Halt<U>): boolean => hit?.what === "unit" && hit.unit.id === target.id;
  const table = ground.width + ground.depth;
  const runs: { heading: number; distance: number; rank: number }[] = [];
  for (const [at, heading] of headings.entries()) {
    if (headings.indexOf(heading) < at || Math.abs(turnBetween(unit.facing, heading)) > degrees) continue;
    const open = slide(body, along(body, heading, table), alone);
    if (!isTarget(open) && open.hit?.what !== "terrain") continue;
    const run = { heading, distance: open.distance, rank: open.distance + (isTarget(open) ? 0 : 2 * table) };
    runs.splice(runs.findLastIndex(({ rank }) => rank <= run.rank) + 1, 0, run);
  }
  let direct: Halt<U> | undefined;
  for (const { heading, distance } of runs) {
    const halt = slide(body, along(body, heading, Math.min(reach, distance + 2 * SLACK)), closing);
    if (isTarget(halt) || touches(standing(unit, halt), target)) return { arrives: true, ...halt };
    direct ??= halt;
    // The rest are longer still.
    if (distance > reach + INCH && !within(body, target, reach + 2 * SLACK)) break;
  }
  return direct ? { arrives: false, ...direct } : null;
}

/** Where a charger lines up flush on a face, or null if there is no room. It may stand against any other unit. */
export function lineUp(
  unit: Body,
  target: Body,
  face: Face,
  { ground, barred, units }: Omit<Obstacles, "berth">,
): Pose | null {
  const crowd = { ground, barred, units, berth: undefined };
  for (const at of flushPlaces(unit, target, face)) if (!obstruction(standing(unit, at, at.facing), crowd)) return at;
  return null;
}
