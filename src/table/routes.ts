import { clamp } from "../base/numbers.ts";
import { convexOf, distanceToShape } from "./convex.ts";
import type { Ground } from "./ground.ts";
import { bearing, between, compass, INCH, type Point } from "./measure.ts";
import { advance, type Body, type Halt, type Obstacles, obstruction, slide, withinReach } from "./moves.ts";
import { cornersOf, cuts, distanceTo, type Rect, radiusOf, standing, within } from "./rect.ts";
import type { TerrainKind } from "./terrain.ts";

/** The table in one-inch squares, each with what it costs a unit of some width to go through it. */
interface Chart {
  readonly columns: number;
  readonly rows: number;
  readonly costs: Uint8Array;
  /** For each goal that has been asked for, the cost of getting there from every square. */
  readonly fields: Map<number, Int32Array>;
}

/** The ground that a route must go round. `walls` are a system's own fixed structures. */
export interface Country {
  readonly ground: Ground;
  readonly barred: readonly TerrainKind[];
  readonly walls?: readonly Rect[];
}

const [OPEN, TIGHT, SHUT] = [1, 6, 120];
// Across, down, and a length in fifths of an inch.
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y, length: x && y ? 7 : 5 }] : [])));
const GOAL_SQUARES = 3;
const MOST_REMEMBERED = 600;
const charts = new WeakMap<Ground, Map<string, Chart>>();

function chartOf({ ground, barred, walls = [] }: Country, width: number): Chart {
  const known = charts.get(ground) ?? new Map<string, Chart>();
  charts.set(ground, known);
  const half = Math.ceil(width / INCH) * (INCH / 2);
  const key = `${half} ${barred} ${walls.map((wall) => [wall.x, wall.y, wall.facing, wall.width, wall.depth])}`;
  const kept = known.get(key);
  if (kept) return kept;
  const [columns, rows] = [Math.ceil(ground.width / INCH), Math.ceil(ground.depth / INCH)];
  const terrain = [...barred, "ravine" as const].flatMap((kind) => ground.features[kind].flatMap(({ parts }) => parts));
  const shapes = [...terrain, ...walls.map((wall) => convexOf(cornersOf(wall)))];
  const costs = Uint8Array.from({ length: columns * rows }, (_, square) => {
    const at = centreOf(square, columns);
    let room = Math.max(INCH, Math.min(at.x, at.y, ground.width - at.x, ground.depth - at.y));
    for (const shape of shapes) {
      if (between(shape, at) < shape.radius + half + INCH) room = Math.min(room, distanceToShape(shape, at));
    }
    if (room < 0.6 * INCH) return SHUT;
    return room < half ? TIGHT : OPEN + Number(room < half + INCH / 2);
  });
  const chart = { columns, rows, costs, fields: new Map() };
  if (known.size > 40) known.clear();
  known.set(key, chart);
  return chart;
}

function centreOf(square: number, columns: number): Point {
  return { x: ((square % columns) + 0.5) * INCH, y: (Math.floor(square / columns) + 0.5) * INCH };
}

/** Goals are rounded to a coarser grid, so that a few fields serve a whole battle. */
function squareOf({ columns, rows }: Chart, { x, y }: Point, grain = 1): number {
  const step = (length: number): number => Math.floor(length / INCH / grain) * grain + (grain >> 1);
  return clamp(step(y), 0, rows - 1) * columns + clamp(step(x), 0, columns - 1);
}

function fieldTo(chart: Chart, goal: Point): Int32Array {
  const { columns, rows, costs, fields } = chart;
  const rough = squareOf(chart, goal, GOAL_SQUARES);
  const end = (costs[rough] ?? SHUT) < TIGHT ? rough : squareOf(chart, goal);
  const kept = fields.get(end);
  if (kept) return kept;
  const field = new Int32Array(costs.length).fill(2 ** 30);
  field[end] = 0;
  const queue = [end];
  const queued = new Uint8Array(costs.length);
  for (const square of queue) {
    queued[square] = 0;
    const [column, row] = [square % columns, Math.floor(square / columns)];
    for (const { x, y, length } of STEPS) {
      if (column + x < 0 || column + x >= columns || row + y < 0 || row + y >= rows) continue;
      const next = square + y * columns + x;
      const cost = (field[square] ?? 0) + length * (costs[next] ?? SHUT);
      if (cost >= (field[next] ?? 0)) continue;
      field[next] = cost;
      if (!queued[next]) queue.push(next);
      queued[next] = 1;
    }
  }
  if (fields.size >= MOST_REMEMBERED) fields.clear();
  fields.set(end, field);
  return field;
}

function isStraight(unit: Body, to: Point, { ground, barred, walls = [] }: Country): boolean {
  const units = walls.map((wall) => ({ ...standing(wall, wall), id: "a wall" }));
  const { hit } = slide(standing(unit, unit, bearing(unit, to)), to, { ground, barred, units, berth: undefined });
  return hit === null || hit.what === "edge";
}

/** For judging places: how far it is from each to the goal, going round terrain. Only the order is to be trusted. */
function marchTo(unit: Body, goal: Point, country: Country): (from: Point) => number {
  if (isStraight(unit, goal, country)) return (from) => between(from, goal);
  const chart = chartOf(country, unit.width);
  const field = fieldTo(chart, goal);
  return (from) => ((field[squareOf(chart, from)] ?? 0) * INCH) / 5;
}

/** The point to march straight at in order to reach a goal: the goal itself when no terrain is in the way. */
export function waypoint(unit: Body, goal: Point, country: Country): Point {
  if (isStraight(unit, goal, country)) return goal;
  const chart = chartOf(country, unit.width);
  const field = fieldTo(chart, goal);
  const { columns } = chart;
  let square = squareOf(chart, unit);
  let best = goal;
  for (let steps = 1; steps <= 24 && field[square] !== 0; steps++) {
    const from = square;
    for (const { x, y } of STEPS) {
      const next = from + y * columns + x;
      const wraps = (from % columns) + x < 0 || (from % columns) + x >= columns;
      if (!wraps && (field[next] ?? 2 ** 30) < (field[square] ?? 0)) square = next;
    }
    if (steps <= 2 || (steps % 2 === 0 && isStraight(unit, centreOf(square, columns), country))) {
      best = centreOf(square, columns);
    }
  }
  return best;
}

/** The length of the march from each place to a point, going round one unit by its corners. */
function marchRound(unit: Body, blocker: Rect, berth: number, aim: Point): (from: Point) => number {
  const room = 2 * (radiusOf(unit) + berth);
  const grown = (by: number): Rect => {
    const { x, y, facing, width, depth } = blocker;
    return { x, y, facing, width: width + by, depth: depth + by };
  };
  const wide = grown(room);
  if (distanceTo(wide, aim) === 0) return (from) => between(from, aim);
  // Sight is tested against a slimmer shape, so that a unit which has come close still sees the nearer corners.
  const slim = grown(unit.depth);
  const corners = cornersOf(wide);
  const direct = (from: Point): number => (cuts(from, aim, wide) ? Number.POSITIVE_INFINITY : between(from, aim));
  const byWayOf = (from: Point, onward: readonly number[]): number =>
    corners.reduce(
      (least, corner, at) =>
        Math.min(least, cuts(from, corner, slim) ? 1e6 : between(from, corner) + (onward[at] ?? 0)),
      direct(from),
    );
  const lastLegs = corners.map(direct);
  const fromCorners = corners.map((corner) => byWayOf(corner, lastLegs));
  return (from) => byWayOf(from, fromCorners);
}

const FAN = [0, 15, -15, 30, -30, 45, -45, 70, -70, 90, -90];

/**
 * One move towards a goal, round terrain and units, or null if none gets nearer. The unit pivots to `facing` and then
 * slides along `heading`, which is the same unless there was no room to pivot, and is then within 45 degrees of it.
 */
export function steer<U extends Body>(
  unit: Body,
  goal: Point,
  reach: number,
  obstacles: Obstacles<U> & Country,
): (Halt<U> & { readonly heading: number }) | null {
  const aim = waypoint(unit, goal, obstacles);
  const ahead = bearing(unit, aim);
  const { hit } = slide(standing(unit, unit, ahead), aim, obstacles);
  const blocker = hit?.what === "unit" && within(unit, hit.unit, reach) ? hit.unit : null;
  const left = blocker
    ? marchRound(unit, blocker, obstacles.berth?.(blocker) ?? 0, aim)
    : marchTo(unit, goal, obstacles);
  const around = withinReach(unit, reach, obstacles);
  const most = Math.min(reach, Math.floor(between(unit, goal)));
  const near = aim === goal ? most : Math.min(most, Math.floor(between(unit, aim)));
  let best: (Halt<U> & { heading: number }) | null = null;
  let least = left(unit) - 10;
  for (const turn of FAN) {
    const heading = compass(ahead + turn);
    const turned = standing(unit, unit, heading);
    const cramped = obstruction(turned, around) !== null;
    if (cramped && compass(heading - unit.facing + 45) > 90) continue;
    for (const run of near < most ? [most, near] : [most]) {
      const halt = advance(cramped ? unit : turned, heading, run, around);
      const togo = left(halt);
      if (togo >= least) continue;
      least = togo;
      best = { heading, ...halt };
    }
    if (turn === 0 && best && !best.hit) break;
  }
  return best;
}
