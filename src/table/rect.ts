import { clamp } from "../base/numbers.ts";
import { aheadOf, cosine, lengthOf, offset, type Point, type Pose, rightOf, sine } from "./measure.ts";

export interface Footprint {
  /** Along the front. */
  readonly width: number;
  readonly depth: number;
}

/** A unit as the table knows it. x and y are its centre. */
export interface Rect extends Pose, Footprint {}

/** Centres are whole numbers and corners are not, so edges within this much of each other are taken to meet. */
export const SLACK = 4;

/** The bare rectangle of a unit, were it to stand somewhere else. */
export function standing(
  unit: Rect & { readonly id?: string },
  at: Point,
  facing = unit.facing,
): Rect & { id: string } {
  return { id: unit.id ?? "", x: at.x, y: at.y, facing, width: unit.width, depth: unit.depth };
}

/** A rectangle with its sines at hand. Units come in many shapes, so the busy sums read each into one of these, once. */
export interface Box extends Rect {
  readonly sin: number;
  readonly cos: number;
}

export function boxOf({ x, y, facing, width, depth }: Rect): Box {
  return { x, y, facing, width, depth, sin: sine(facing), cos: cosine(facing) };
}

export function radiusOf(rect: Footprint): number {
  return lengthOf(rect.width, rect.depth) / 2;
}

/** A quick test that two units are certainly more than so far apart. */
export function farApart(a: Rect, b: Rect, distance: number): boolean {
  const reach = (a.width + a.depth + b.width + b.depth) / 2 + distance;
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy > reach * reach;
}

/** Those of some units that are not certainly more than so far from one. It may be among them, and is left out. */
export function nearby<U extends Rect>(unit: Rect, units: readonly U[], distance: number): U[] {
  const { x, y } = unit;
  const girth = (unit.width + unit.depth) / 2 + distance;
  const near: U[] = [];
  for (const other of units) {
    const reach = girth + (other.width + other.depth) / 2;
    const dx = other.x - x;
    const dy = other.y - y;
    if (dx * dx + dy * dy <= reach * reach && other !== unit) near.push(other);
  }
  return near;
}

/** Front left, front right, rear right, rear left. */
export function cornersOf(rect: Rect): [Point, Point, Point, Point] {
  const { x, y, width, depth, sin, cos } = boxOf(rect);
  const corner = (right: number, ahead: number): Point => ({
    x: x + right * cos + ahead * sin,
    y: y + right * sin - ahead * cos,
  });
  const right = width / 2;
  const ahead = depth / 2;
  return [corner(-right, ahead), corner(right, ahead), corner(right, -ahead), corner(-right, -ahead)];
}

/** The middle of the front edge. */
export function frontOf(rect: Rect): Point {
  return offset(rect, 0, rect.depth / 2);
}

/** Half the length of a rectangle's shadow on an axis of length one. */
export function shadowOn({ sin, cos, width, depth }: Box, ax: number, ay: number): number {
  return (Math.abs(ax * cos + ay * sin) * width + Math.abs(ax * sin - ay * cos) * depth) / 2;
}

export function spanOn(rect: Rect, ax: number, ay: number): number {
  return shadowOn(boxOf(rect), ax, ay);
}

/** How deep two rectangles are in each other; negative when there is daylight between them. */
function depthOf(a: Box, b: Box, dx: number, dy: number): number {
  const cos = Math.abs(cosine(a.facing - b.facing));
  const sin = Math.abs(sine(a.facing - b.facing));
  return Math.min(
    (a.width + b.width * cos + b.depth * sin) / 2 - Math.abs(dx * a.cos + dy * a.sin),
    (a.depth + b.width * sin + b.depth * cos) / 2 - Math.abs(dx * a.sin - dy * a.cos),
    (b.width + a.width * cos + a.depth * sin) / 2 - Math.abs(dx * b.cos + dy * b.sin),
    (b.depth + a.width * sin + a.depth * cos) / 2 - Math.abs(dx * b.sin - dy * b.cos),
  );
}

export function overlaps(a: Rect, b: Rect): boolean {
  return !farApart(a, b, 0) && depthOf(boxOf(a), boxOf(b), b.x - a.x, b.y - a.y) > SLACK;
}

/** The square of the distance to `a` from the nearest corner of `b`, whose centre is dx, dy from a's. */
function cornerGap(a: Box, b: Box, dx: number, dy: number): number {
  const x = dx * a.cos + dy * a.sin;
  const y = dy * a.cos - dx * a.sin;
  const cos = cosine(b.facing - a.facing) / 2;
  const sin = sine(b.facing - a.facing) / 2;
  let least = Number.POSITIVE_INFINITY;
  for (let corner = 0; corner < 4; corner++) {
    const right = corner & 1 ? b.width : -b.width;
    const back = corner & 2 ? b.depth : -b.depth;
    const outX = Math.max(0, Math.abs(x + right * cos - back * sin) - a.width / 2);
    const outY = Math.max(0, Math.abs(y + right * sin + back * cos) - a.depth / 2);
    least = Math.min(least, outX * outX + outY * outY);
  }
  return least;
}

/** The gap once `a` has shifted by so much, unrounded. */
export function gapAfter(a: Box, b: Box, shiftX: number, shiftY: number): number {
  const dx = b.x - a.x - shiftX;
  const dy = b.y - a.y - shiftY;
  return depthOf(a, b, dx, dy) >= 0 ? 0 : Math.sqrt(Math.min(cornerGap(a, b, dx, dy), cornerGap(b, a, -dx, -dy)));
}

/** The distance between two units: nearest edge to nearest edge. */
export function gap(a: Rect, b: Rect): number {
  return Math.round(gapAfter(boxOf(a), boxOf(b), 0, 0));
}

/** `gap(a, b) <= distance`, but quicker. */
export function within(a: Rect, b: Rect, distance: number): boolean {
  return !farApart(a, b, distance + 1) && gap(a, b) <= distance;
}

export function touches(a: Rect, b: Rect): boolean {
  return within(a, b, SLACK);
}

export function distanceTo(rect: Rect, point: Point): number {
  const { x, y, width, depth, sin, cos } = boxOf(rect);
  const dx = point.x - x;
  const dy = point.y - y;
  const right = Math.max(0, Math.abs(dx * cos + dy * sin) - width / 2);
  return lengthOf(right, Math.max(0, Math.abs(dx * sin - dy * cos) - depth / 2));
}

export function nearestPoint(rect: Rect, to: Point): Point {
  const right = clamp(rightOf(rect, to), -rect.width / 2, rect.width / 2);
  return offset(rect, right, clamp(aheadOf(rect, to), -rect.depth / 2, rect.depth / 2));
}

/** §table.measuring From the middle of the firer's front to the target's nearest point. */
export function rangeTo(firer: Rect, target: Rect): number {
  return Math.round(distanceTo(target, frontOf(firer)));
}

/** Whether a line passes through a rectangle. One that only grazes its edge does not. */
export function cuts(from: Point, to: Point, rect: Rect): boolean {
  const { x: middleX, y: middleY, width, depth } = rect;
  const reach = (width + depth) / 2;
  const fromX = from.x - middleX;
  const fromY = from.y - middleY;
  const toX = to.x - middleX;
  const toY = to.y - middleY;
  // Most lines lie wholly to one side.
  if (Math.min(fromX, toX) > reach || Math.max(fromX, toX) < -reach) return false;
  if (Math.min(fromY, toY) > reach || Math.max(fromY, toY) < -reach) return false;
  const sin = sine(rect.facing);
  const cos = cosine(rect.facing);
  const right = toX * cos + toY * sin;
  const ahead = toX * sin - toY * cos;
  const x = (fromX * cos + fromY * sin + right) / 2;
  const y = (fromX * sin - fromY * cos + ahead) / 2;
  const halfX = right - x;
  const halfY = ahead - y;
  const wide = width / 2 - SLACK;
  const deep = depth / 2 - SLACK;
  if (Math.abs(x) >= wide + Math.abs(halfX) || Math.abs(y) >= deep + Math.abs(halfY)) return false;
  return (
    (fromX === toX && fromY === toY) ||
    Math.abs(x * halfY - y * halfX) < wide * Math.abs(halfY) + deep * Math.abs(halfX)
  );
}
