import { bestBy } from "../../base/numbers.ts";
import type { Place } from "../../battle/deployment.ts";
import { middleOf } from "../../table/convex.ts";
import {
  aheadOf,
  along,
  bearing,
  between,
  compass,
  INCH,
  offset,
  type Point,
  rightOf,
  rounded,
  turnBetween,
} from "../../table/measure.ts";
import { distanceTo, overlaps, type Rect, standing, within } from "../../table/rect.ts";
import type { Gesture, Stand } from "./adapter.ts";

/** A move being tried out: the selection is wheeled about its middle, then shifted. */
export interface Trial {
  /** The unit in hand. */
  readonly lead: string;
  readonly shift: Point;
  readonly turn: number;
  /** Null when it is worked by the keys. */
  readonly pointer: Point | null;
}

export const STILL: Point = { x: 0, y: 0 };
const COMMANDER_RADIUS = 65;
const DRESSING = 3;

/** The stand at a point. A commander is on top of whatever he stands with. */
export function standAt(stands: readonly Stand[], point: Point, slop = 0): Stand | null {
  const miss = (stand: Stand): number =>
    stand.figures === "commander" ? between(stand, point) - COMMANDER_RADIUS : distanceTo(stand, point);
  const nearest = bestBy(stands, (stand) => -miss(stand));
  return nearest && miss(nearest) <= slop ? nearest : null;
}

/** The units that stand in one line with this one: facing its way, abreast, and each near the next. */
export function lineOf(first: Stand, stands: readonly Stand[]): Stand[] {
  const line = [first];
  const abreast = (a: Stand, b: Stand): boolean =>
    Math.abs(turnBetween(a.facing, b.facing)) <= 30 &&
    Math.abs(aheadOf(a, b)) < (a.depth + b.depth) / 2 &&
    within(a, b, 4 * INCH);
  const fellows = stands.filter(({ side, ready, figures }) => side === first.side && ready && figures !== "commander");
  for (const member of line) line.push(...fellows.filter((other) => !line.includes(other) && abreast(member, other)));
  return line;
}

/** A drag that is nearly straight ahead or back is taken to be exactly so. */
export function dressed(lead: Rect, shift: Point): Point {
  const heading = bearing(STILL, shift);
  const straight = [lead.facing, lead.facing + 180].find((way) => Math.abs(turnBetween(way, heading)) <= DRESSING);
  return straight === undefined ? shift : along(STILL, straight, between(STILL, shift));
}

/** Where the pivot handle is: a little before the unit's front. */
export function handleOf(rect: Rect, pixel: number): Point {
  return offset(rect, 0, rect.depth / 2 + 26 * pixel);
}

export function gestureOf(
  { lead, shift, turn, pointer }: Trial,
  movers: readonly Stand[],
  stands: readonly Stand[],
): Gesture | null {
  const hub = { ...middleOf(movers), facing: 0 };
  const placeOf = (stand: Stand): Place => {
    const { x, y } = offset({ ...hub, facing: compass(turn) }, rightOf(hub, stand), aheadOf(hub, stand));
    return { unit: stand.id, x: rounded(x + shift.x), y: rounded(y + shift.y), facing: compass(stand.facing + turn) };
  };
  const held = movers.find(({ id }) => id === lead);
  if (!held) return null;
  const place = placeOf(held);
  const onward = ({ x, y }: Point): number => x * shift.x + y * shift.y;
  const places = movers.toSorted((a, b) => onward(b) - onward(a)).map(placeOf);
  const others = stands.filter((stand) => !movers.includes(stand) && stand.figures !== "commander");
  const ghost = standing(held, place, place.facing);
  const pivot = shift.x === 0 && shift.y === 0;
  const met =
    standAt(others, pointer ?? place) ?? others.find((other) => other.side !== held.side && overlaps(ghost, other));
  return { places, lead: place, pivot, pointer: pointer ?? place, onto: pivot ? null : (met ?? null) };
}
