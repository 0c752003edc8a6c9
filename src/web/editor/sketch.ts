import { range } from "../../base/numbers.ts";
import { areaOf, distanceToLine, isTangled } from "../../table/convex.ts";
import { between, cosine, INCH, type Point, sine } from "../../table/measure.ts";
import { isLine, type TerrainKind } from "../../table/terrain.ts";

const GRID = INCH / 4;
const STRAY = INCH / 4;
const MOST_POINTS = 100;

export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / GRID) * GRID + 0, y: Math.round(y / GRID) * GRID + 0 };
}

/** The fewest points that keep to a hand's stroke. */
function thinned(stroke: readonly Point[], stray: number): Point[] {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || stroke.length < 3) return [...stroke];
  const strays = stroke.map((point) => distanceToLine(point, first, last));
  const furthest = strays.indexOf(Math.max(...strays));
  if ((strays[furthest] ?? 0) <= stray) return [first, last];
  return [...thinned(stroke.slice(0, furthest + 1), stray), ...thinned(stroke.slice(furthest), stray).slice(1)];
}

/** The box or oval between two corners. */
function spanning(kind: TerrainKind, a: Point, b: Point): Point[] {
  const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
  const [wide, deep] = [Math.max(INCH, Math.abs(a.x - b.x) / 2), Math.max(INCH, Math.abs(a.y - b.y) / 2)];
  const round = range(8).map((at) => [sine(at * 45 + 22), -cosine(at * 45 + 22)]);
  const corners =
    kind === "building"
      ? [
          [-1, -1],
          [1, -1],
          [1, 1],
          [-1, 1],
        ]
      : round;
  return corners.map(([right = 0, down = 0]) => snapped({ x: x + right * wide, y: y + down * deep }));
}

/** A piece of the usual size, for one tap or for the keyboard. */
export function readyMade(kind: TerrainKind, { x, y }: Point): Point[] {
  if (kind === "ford" || kind === "bridge") return [snapped({ x, y: y - 2 * INCH }), snapped({ x, y: y + 2 * INCH })];
  if (isLine(kind)) return [-6, 0, 6].map((along) => snapped({ x: x + along * INCH, y }));
  const size = (kind === "building" ? 0.6 : 1.5) * INCH;
  return spanning(kind, { x: x - 3 * size, y: y - 2 * size }, { x: x + 3 * size, y: y + 2 * size });
}

/** Makes terrain of a stroke. A loop that overshoots is trimmed, and a straight drag spans a box or an oval. */
export function sketched(kind: TerrainKind, stroke: readonly Point[]): Point[] {
  const [first = { x: 0, y: 0 }, last = first] = [stroke[0], stroke.at(-1)];
  if (stroke.every((point) => between(first, point) < INCH)) return readyMade(kind, first);
  let points = thinned(stroke, STRAY).map(snapped);
  for (let stray = 2 * STRAY; points.length > MOST_POINTS; stray *= 2) points = thinned(points, stray);
  if (isLine(kind)) return points;
  while (isTangled(points)) points.pop();
  return Math.abs(areaOf(points)) > (between(first, last) * INCH) / 2 + INCH * INCH
    ? points
    : spanning(kind, first, last);
}
