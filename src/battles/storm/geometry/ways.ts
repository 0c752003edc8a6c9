import { rememberedOf } from "../../../base/memo.ts";
import { sure } from "../../../base/rule-error.ts";
import type { Ground } from "../../../table/ground.ts";
import { type Feature, runsThrough } from "../../../table/ground.ts";
import { along, bearing, between, INCH, inches, lengthOf, type Point } from "../../../table/measure.ts";
import { cornersOf, cuts, distanceTo, type Rect, spanOn } from "../../../table/rect.ts";
import { barredTo } from "../rules/moving.ts";
import { isFoot } from "../rules/units.ts";
import type { Unit } from "../state.ts";
import type { Field } from "./field.ts";
import { type Fortress, grown, isOutside } from "./fortress.ts";
import { fencesAgainst } from "./palisades.ts";

// A column files through a gate narrower than its front, so a march is traced by the unit's middle alone.

/** How close the middle of a unit may pass to masonry, and how wide it turns a corner. */
const [SHOULDER, CORNER] = [0.4 * INCH, 1.2 * INCH];

/** A rectangle with its bounds, which rule most lines out at a glance. */
interface Block {
  readonly rect: Rect;
  readonly across: number;
  readonly down: number;
}

/** What never moves: the walls and the ground that a unit must go round, and the corners at which it may turn. */
interface Chart {
  readonly walls: readonly Block[];
  readonly terrain: readonly Feature[];
  readonly corners: readonly Point[];
  readonly banks: readonly Point[];
}

function blockOf(rect: Rect): Block {
  return { rect, across: spanOn(rect, 1, 0), down: spanOn(rect, 0, 1) };
}

function isStopped(blocks: readonly Block[], from: Point, to: Point): boolean {
  const halfX = (to.x - from.x) / 2;
  const halfY = (to.y - from.y) / 2;
  for (const { rect, across, down } of blocks) {
    const x = from.x + halfX - rect.x;
    const y = from.y + halfY - rect.y;
    if (Math.abs(x) > across + Math.abs(halfX) || Math.abs(y) > down + Math.abs(halfY)) continue;
    if (Math.abs(x * halfY - y * halfX) > across * Math.abs(halfY) + down * Math.abs(halfX)) continue;
    if (cuts(from, to, rect)) return true;
  }
  return false;
}

function isInBounds(ground: Ground, { x, y }: Point): boolean {
  return x >= INCH && y >= INCH && x <= ground.width - INCH && y <= ground.depth - INCH;
}

const charts = rememberedOf((_fortress: Fortress) => rememberedOf((_ground: Ground): Chart[] => []));

/** A shut gate is opened for the garrison's own side. */
function chartOf({ fortress, ground, site }: Field, unit: Unit): Chart {
  const besieging = unit.side !== site.garrison;
  const known = charts(fortress)(ground);
  const kind = 2 * Number(besieging) + Number(isFoot(unit));
  if (known[kind]) return known[kind];
  const solids = fortress.solids.filter(({ kind }) => kind !== "gate" || besieging);
  const walls = solids.map((solid) => blockOf(grown(solid, SHOULDER)));
  const corners = solids
    .flatMap((solid) => cornersOf(grown(solid, CORNER)))
    .filter((corner) => isInBounds(ground, corner) && walls.every(({ rect }) => distanceTo(rect, corner) > 0));
  const terrain = barredTo(unit).flatMap((kind) => ground.features[kind]);
  const banks = terrain
    .flatMap(({ parts }) => parts.flatMap((part) => part.points.map((at) => along(at, bearing(part, at), CORNER))))
    .filter((bank) => isInBounds(ground, bank));
  known[kind] = { walls, terrain, corners, banks };
  return known[kind];
}

interface Hazards {
  readonly chart: Chart;
  /** Enemies, and any palisades that the unit cannot climb. */
  readonly enemies: readonly Rect[];
  isClear(from: Point, to: Point): boolean;
}

/** An enemy is given his berth unless the march begins or ends within it. */
export function hazardsTo(field: Field, unit: Unit, start: Point, end: Point): Hazards {
  const berth = inches(field.conventions.standOff);
  const enemies: Rect[] = [];
  for (const other of field.state.units) {
    if (other.removed || other.post !== null || other.side === unit.side) continue;
    const wide = grown(other, berth);
    if (distanceTo(wide, start) > 0 && distanceTo(wide, end) > 0) enemies.push(wide);
    else if (distanceTo(other, end) > 0) enemies.push(grown(other, 0));
  }
  if (field.fortress.palisades.length > 0) enemies.push(...fencesAgainst(field, unit, start));
  const chart = chartOf(field, unit);
  const blocks = enemies.map(blockOf);
  const isClear = (from: Point, to: Point): boolean =>
    !isStopped(chart.walls, from, to) &&
    !isStopped(blocks, from, to) &&
    !chart.terrain.some((feature) => runsThrough(feature, from, to));
  return { chart, enemies, isClear };
}

function turningPoints({ ground }: Field, { chart, enemies }: Hazards): Point[] {
  const points = [...chart.corners];
  for (const enemy of enemies)
    for (const corner of cornersOf(grown(enemy, SHOULDER))) if (isInBounds(ground, corner)) points.push(corner);
  return points.concat(chart.banks);
}

interface Node {
  readonly point: Point;
  readonly left: number;
  gone: number;
  from: Node | null;
}

/** The shortest way round walls, enemies and impassable ground, from start to end, or null if there is none. */
export function wayBetween(field: Field, unit: Unit, start: Point, end: Point): Point[] | null {
  const [from, to] = [
    { x: start.x, y: start.y },
    { x: end.x, y: end.y },
  ];
  const hazards = hazardsTo(field, unit, from, to);
  if (hazards.isClear(from, to)) return [from, to];
  // There are few corners inside the walls, so a search that starts there soon finds the gap or gives up.
  if (isOutside(field.fortress, to)) return search(field, hazards, from, to);
  return search(field, hazards, to, from)?.reverse() ?? null;
}

function search(field: Field, hazards: Hazards, first: Point, end: Point): Point[] | null {
  const open = [end, ...turningPoints(field, hazards)].map(
    (point): Node => ({ point, left: between(point, end), gone: Number.POSITIVE_INFINITY, from: null }),
  );
  const goal = sure(open[0]);
  let here: Node | undefined = { point: first, left: 0, gone: 0, from: null };
  while (here && here !== goal) {
    let best: Node | undefined;
    for (const node of open) {
      const gone = here.gone + lengthOf(node.point.x - here.point.x, node.point.y - here.point.y);
      if (gone < node.gone && gone + node.left <= goal.gone && hazards.isClear(here.point, node.point)) {
        node.gone = gone;
        node.from = here;
      }
      if (node.from && (!best || node.gone + node.left < best.gone + best.left)) best = node;
    }
    if (best) open.splice(open.indexOf(best), 1);
    here = best;
  }
  const path: Point[] = [];
  for (let node: Node | null = here ?? null; node; node = node.from) path.unshift(node.point);
  return here ? path : null;
}

/** A quick test that whole walls lie between two points. */
export function isWalledOff({ fortress }: Field, from: Point, to: Point): boolean {
  return fortress.gaps.length === 0 && isOutside(fortress, from) !== isOutside(fortress, to);
}

export function lengthAlong(path: readonly Point[]): number {
  return Math.floor(path.reduce((length, point, at) => length + between(path[at - 1] ?? point, point), 0));
}

/** The first part of a path. */
export function cutShort(path: readonly Point[], length: number): Point[] {
  const kept = path.slice(0, 1);
  let left = length;
  for (const point of path.slice(1)) {
    const from = sure(kept.at(-1));
    const leg = between(from, point);
    if (leg > left) {
      const share = left / leg;
      return [
        ...kept,
        { x: Math.round(from.x + (point.x - from.x) * share), y: Math.round(from.y + (point.y - from.y) * share) },
      ];
    }
    kept.push(point);
    left -= leg;
  }
  return kept;
}
