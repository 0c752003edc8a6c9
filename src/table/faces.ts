import { clamp } from "../base/numbers.ts";
import { aheadOf, compass, cosine, offset, type Point, type Pose, rightOf, rounded, sine } from "./measure.ts";
import type { Box } from "./rect.ts";
import { boxOf, cornersOf, type Footprint, frontOf, type Rect } from "./rect.ts";

/** Clockwise from the front. Left and right are the unit's own. */
export const FACES = ["front", "right", "rear", "left"] as const;
export type Face = (typeof FACES)[number];

const ON_THE_LINE = 0.5;

/** Which face of a unit a point lies off, by lines at 45 degrees from its corners. A tie goes to the face further forward. */
export function faceTowards(unit: Rect, point: Point): Face {
  const right = rightOf(unit, point);
  const ahead = aheadOf(unit, point);
  const beyondFlank = Math.abs(right) - unit.width / 2;
  const beyondEnd = Math.abs(ahead) - unit.depth / 2;
  if (ahead >= 0 && beyondEnd >= beyondFlank - ON_THE_LINE) return "front";
  if (ahead < 0 && beyondEnd > beyondFlank + ON_THE_LINE) return "rear";
  return right > 0 ? "right" : "left";
}

/** §table.faces The face that a charge from here would hit. */
export function faceCharged(charger: Rect, target: Rect): Face {
  return faceTowards(target, frontOf(charger));
}

/** The face of a unit that an attacker is lined up on. */
export function faceHeld(attacker: Pose, target: Pose): Face {
  return FACES[Math.round(compass(attacker.facing + 180 - target.facing) / 90) % 4] ?? "front";
}

/** A face as a pose at its middle, looking outwards, with its length. */
export function edgeOf(unit: Rect, face: Face): Pose & { readonly length: number } {
  const facing = compass(unit.facing + 90 * FACES.indexOf(face));
  const endOn = face === "front" || face === "rear";
  const { x, y } = offset({ x: unit.x, y: unit.y, facing }, 0, (endOn ? unit.depth : unit.width) / 2);
  return { x, y, facing, length: endOn ? unit.width : unit.depth };
}

/** Where a unit stands with its front flush on a face, its middle so far along from the face's middle. */
export function flushOn(unit: Footprint, target: Rect, face: Face, shift = 0): Pose {
  const edge = edgeOf(target, face);
  const { x, y } = offset(edge, shift, unit.depth / 2);
  return { x: rounded(x), y: rounded(y), facing: compass(edge.facing + 180) };
}

/** Flush places, best first: as much front in contact as may be, then overhanging either end. */
export function* flushPlaces(unit: Rect, target: Rect, face: Face): Generator<Pose> {
  const edge = edgeOf(target, face);
  const play = Math.abs(edge.length - unit.width) / 2;
  const own = rightOf(edge, unit);
  const step = (Math.min(edge.length, unit.width) / 4) * (own < 0 ? -1 : 1);
  const end = own < 0 ? -play : play;
  const shifts = [edge.length > unit.width ? clamp(own, -play, play) : 0, 0];
  for (let steps = 0; steps < 4; steps++) shifts.push(end + steps * step, -end - steps * step);
  for (let at = 0; at < shifts.length; at++) {
    if (shifts.indexOf(shifts[at] as number) === at) yield flushOn(unit, target, face, shifts[at]);
  }
}

/** Whether a move from a pose to a point keeps within so many degrees of straight ahead. */
export function headsWithin(from: Pose, to: Point, degrees: number): boolean {
  return aheadOf(from, to) * sine(degrees) - Math.abs(rightOf(from, to)) * cosine(degrees) >= -1;
}

/**
 * §table.arc
 * Whether any part of the target is in the front arc, which opens so many degrees outwards from each front corner.
 */
export function inArc(unit: Rect, target: Rect, degrees = 45): boolean {
  const own = boxOf(unit);
  const sin = sine(degrees);
  const cos = cosine(degrees);
  const corners = cornersOf(target);
  let from = corners[3];
  for (const to of corners) {
    let first = 0;
    let last = 1;
    // The arc is three half-planes: ahead of the front (0), and inside each slanting edge (±1).
    for (let hand = -1; hand <= 1 && first <= last; hand++) {
      const start = inside(own, from, hand, sin, cos);
      const end = inside(own, to, hand, sin, cos);
      if (start < 0 && end < 0) last = -1;
      else if (start < 0) first = Math.max(first, start / (start - end));
      else if (end < 0) last = Math.min(last, start / (start - end));
    }
    if (first <= last) return true;
    from = to;
  }
  return false;
}

function inside(unit: Box, point: Point, hand: number, sin: number, cos: number): number {
  const dx = point.x - unit.x;
  const dy = point.y - unit.y;
  const ahead = dx * unit.sin - dy * unit.cos - unit.depth / 2;
  // A neighbour dressed on the same line is beside the unit, not before it.
  if (hand === 0) return ahead - 2;
  return ahead * sin - (hand * (dx * unit.cos + dy * unit.sin) - unit.width / 2) * cos + ON_THE_LINE;
}
