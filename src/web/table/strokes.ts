import { clamp, range } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { areaOf, distanceToLine, edgesOf } from "../../table/convex.ts";
import { between, type Point, type Pose } from "../../table/measure.ts";
import { encloses } from "../../table/zones.ts";

const OVERRUN = 400;

const xy = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

export function pathThrough(points: readonly Point[], closed = false): string {
  return points.length === 0 ? "" : `M${points.map(xy).join("L")}${closed ? "Z" : ""}`;
}

export function placedAt({ x, y, facing }: Pose): string {
  return `translate(${x} ${y}) rotate(${facing})`;
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (between(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Takes the corners off a line, but only a little: what is drawn must be what the rules measure. */
export function softened(points: readonly Point[], closed: boolean, most = 110): Point[] {
  return points.flatMap((corner, at) => {
    if (!closed && (at === 0 || at === points.length - 1)) return [corner];
    const [start, end] = [sure(points.at(at - 1)), sure(points[(at + 1) % points.length])].map((next) =>
      towards(corner, next, Math.min(most, between(corner, next) / 2)),
    ) as [Point, Point];
    return [0, 0.25, 0.5, 0.75, 1].map((t) => ({
      x: (1 - t) ** 2 * start.x + 2 * t * (1 - t) * corner.x + t * t * end.x,
      y: (1 - t) ** 2 * start.y + 2 * t * (1 - t) * corner.y + t * t * end.y,
    }));
  });
}

/** Carries whatever meets the table's edge on beyond it, so that a river flows off the table and does not stop there. */
export function runningOff(points: readonly Point[], corner: Point, closed: boolean): Point[] {
  const beyond = (at: number, size: number): number => at + (at <= 0 ? -OVERRUN : at >= size ? OVERRUN : 0);
  const pushed = points.map(({ x, y }) => ({ x: beyond(x, corner.x), y: beyond(y, corner.y) }));
  const isOff = (at: number): boolean => between(sure(points.at(at)), sure(pushed.at(at))) > 0;
  if (closed) {
    return points.flatMap((point, at) => {
      if (!isOff(at)) return [point];
      return [...(isOff(at - 1) ? [] : [point]), sure(pushed[at]), ...(isOff((at + 1) % points.length) ? [] : [point])];
    });
  }
  const onward = (end: number, inner: number): Point[] =>
    isOff(end) ? [towards(sure(points.at(end)), sure(points.at(inner)), -OVERRUN)] : [];
  return [...onward(0, 1), ...points, ...onward(-1, -2)];
}

/** A number from 0 to 1 that is always the same for a place, so that trees stay where they grew. */
export function wobble(x: number, y: number): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Points at even steps along a line, each with the direction to its right. */
export function stepsAlong(points: readonly Point[], step: number): (Point & { nx: number; ny: number })[] {
  const steps = [];
  let run = step / 2;
  for (const [from, to] of edgesOf(points).slice(0, -1)) {
    const length = between(from, to);
    for (; run < length; run += step) {
      steps.push({ ...towards(from, to, run), nx: (from.y - to.y) / length, ny: (to.x - from.x) / length });
    }
    run -= length;
  }
  return steps;
}

/** The strokes by which an engraver shows a slope: from an edge, to its right. */
export function hachures(points: readonly Point[], step: number, length: number, from = 0): string {
  const strokes = stepsAlong(points, step).map(({ x, y, nx, ny }) => {
    const long = length * (0.55 + 0.45 * wobble(x, y));
    const at = (out: number, aside: number): Point => ({ x: x + nx * out + ny * aside, y: y + ny * out - nx * aside });
    return pathThrough([at(from, -step / 5), at(from, step / 5), at(from + long, 0)], true);
  });
  return strokes.join("");
}

/** An outline as a closed clockwise line, so that its right hand is its inside. */
export function ring(points: readonly Point[]): Point[] {
  const clockwise = areaOf(points) < 0 ? points.toReversed() : points;
  return [...clockwise, ...clockwise.slice(0, 1)];
}

/** Places strewn over an outline, from the top down. A great area is strewn more thinly. */
export function strewn(outline: readonly Point[], closest: number, margin: number): Point[] {
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const step = clamp(Math.sqrt(Math.abs(areaOf(outline)) / 400), closest, 5000);
  const edges = edgesOf(outline);
  const places: Point[] = [];
  for (let y = Math.min(...ys) + margin, row = 0; y < Math.max(...ys); y += step * 0.8, row++) {
    for (let x = Math.min(...xs) + margin + ((row % 2) * step) / 2; x < Math.max(...xs); x += step) {
      const place = { x: x + (wobble(x, y) - 0.3) * step * 0.45, y: y + (wobble(y, x) - 0.3) * step * 0.45 };
      if (encloses(outline, place) && edges.every(([a, b]) => distanceToLine(place, a, b) > margin)) places.push(place);
    }
  }
  return places.sort((a, b) => a.y - b.y);
}

/** Evenly spaced places along a width, about its middle. */
export function spaced(width: number, step: number): number[] {
  const count = Math.max(1, Math.round(width / step));
  return range(count).map((at) => ((at + 0.5) / count - 0.5) * width);
}
