import { clamp, sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { between, cosine, lengthOf, type Point, sine } from "./measure.ts";
import type { Box } from "./rect.ts";
import { boxOf, cornersOf, distanceTo, type Rect, shadowOn } from "./rect.ts";

/** An edge's outward normal, and the shadow that the whole shape casts on it. */
interface Axis extends Point {
  readonly least: number;
  readonly most: number;
}

/** Every piece of terrain is cut into these once, so that all questions about it are about convex shapes. */
export interface Convex extends Point {
  readonly radius: number;
  readonly points: readonly Point[];
  readonly axes: readonly Axis[];
}

export function edgesOf(points: readonly Point[]): [Point, Point][] {
  return points.map((point, at) => [point, sure(points[(at + 1) % points.length])]);
}

function turnAt(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Positive when the points run clockwise on the table. */
export function areaOf(points: readonly Point[]): number {
  return sumOf(edgesOf(points), ([a, b]) => a.x * b.y - b.x * a.y) / 2;
}

function clockwise(points: readonly Point[]): Point[] {
  return areaOf(points) < 0 ? points.toReversed() : [...points];
}

export function middleOf(points: readonly Point[]): Point {
  return { x: sumOf(points, ({ x }) => x) / points.length, y: sumOf(points, ({ y }) => y) / points.length };
}

export function convexOf(outline: readonly Point[]): Convex {
  const points = clockwise(outline);
  const middle = middleOf(points);
  const axes = edgesOf(points).flatMap(([a, b]) => {
    const length = between(a, b);
    if (length === 0) return [];
    const [x, y] = [(b.y - a.y) / length, (a.x - b.x) / length];
    const shadow = points.map((point) => point.x * x + point.y * y);
    return [{ x, y, least: Math.min(...shadow), most: Math.max(...shadow) }];
  });
  return { x: middle.x, y: middle.y, radius: Math.max(...points.map((point) => between(middle, point))), points, axes };
}

/** Whether two edges of an outline cross each other. */
export function isTangled(points: readonly Point[]): boolean {
  const edges = edgesOf(points);
  const straddles = ([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean => turnAt(a, b, c) * turnAt(a, b, d) < 0;
  return edges.some((one) => edges.some((other) => straddles(one, other) && straddles(other, one)));
}

/** Cuts an outline into convex shapes, by clipping ears until what is left is convex. */
export function convexParts(outline: readonly Point[]): Convex[] {
  const left = clockwise(outline).filter((point, at, all) => between(point, sure(all.at(at - 1))) > 0);
  const corner = (at: number): [Point, Point, Point] => [
    sure(left.at(at - 1)),
    sure(left[at]),
    sure(left[(at + 1) % left.length]),
  ];
  const isEar = ([a, b, c]: [Point, Point, Point]): boolean =>
    turnAt(a, b, c) >= 0 &&
    !left.some((p) => ![a, b, c].includes(p) && turnAt(a, b, p) > 0 && turnAt(b, c, p) > 0 && turnAt(c, a, p) >= 0);
  const parts: Point[][] = [];
  while (left.length > 3 && left.some((_, at) => turnAt(...corner(at)) < 0)) {
    const ear = left.findIndex((_, at) => isEar(corner(at)));
    if (ear < 0) break;
    parts.push(corner(ear));
    left.splice(ear, 1);
  }
  return [...parts, left].filter((part) => areaOf(part) !== 0).map(convexOf);
}

export function holds(shape: Convex, point: Point): boolean {
  for (const axis of shape.axes) if (point.x * axis.x + point.y * axis.y > axis.most + 0.01) return false;
  return true;
}

/** The stretch of a line that lies in a shape, as fractions of its length. */
export function stretchIn(shape: Convex, from: Point, to: Point): [number, number] | null {
  let first = 0;
  let last = 1;
  for (const axis of shape.axes) {
    const start = axis.most - from.x * axis.x - from.y * axis.y;
    const end = axis.most - to.x * axis.x - to.y * axis.y;
    if (start < 0 && end < 0) return null;
    if (start < 0) first = Math.max(first, start / (start - end));
    else if (end < 0) last = Math.min(last, start / (start - end));
  }
  return first < last ? [first, last] : null;
}

export function distanceToLine(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return lengthOf(point.x - from.x - dx * share, point.y - from.y - dy * share);
}

export function distanceToShape(shape: Convex, point: Point): number {
  if (holds(shape, point)) return 0;
  let least = Number.POSITIVE_INFINITY;
  let from = sure(shape.points.at(-1));
  for (const to of shape.points) {
    least = Math.min(least, distanceToLine(point, from, to));
    from = to;
  }
  return least;
}

/** The end of a shape's shadow on an axis. */
export function furthestOn(shape: Convex, ax: number, ay: number): number {
  let most = Number.NEGATIVE_INFINITY;
  for (const point of shape.points) most = Math.max(most, point.x * ax + point.y * ay);
  return most;
}

/** How deep a rectangle is in a shape; negative when there is daylight between them. */
export function depthIn(shape: Convex, rect: Box): number {
  let depth = shape.radius + (rect.width + rect.depth) / 2 - between(shape, rect);
  if (depth < 0) return depth;
  for (const { x, y, most } of shape.axes)
    depth = Math.min(depth, most - rect.x * x - rect.y * y + shadowOn(rect, x, y));
  for (let quarter = 0; quarter < 4; quarter++) {
    const x = cosine(rect.facing + 90 * quarter);
    const y = sine(rect.facing + 90 * quarter);
    const half = (quarter % 2 ? rect.depth : rect.width) / 2;
    depth = Math.min(depth, furthestOn(shape, x, y) - rect.x * x - rect.y * y + half);
  }
  return depth;
}

export function gapToShape(shape: Convex, rect: Rect): number {
  if (depthIn(shape, boxOf(rect)) >= 0) return 0;
  let least = Number.POSITIVE_INFINITY;
  for (const point of shape.points) least = Math.min(least, distanceTo(rect, point));
  for (const corner of cornersOf(rect)) least = Math.min(least, distanceToShape(shape, corner));
  return least;
}
