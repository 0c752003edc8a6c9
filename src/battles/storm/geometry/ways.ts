import { sure } from "../../../base/rule-error.ts";
import { type Feature, runsThrough } from "../../../table/ground.ts";
import { along, bearing, between, INCH, inches, type Point } from "../../../table/measure.ts";
import { cornersOf, cuts, distanceTo, type Rect, spanOn } from "../../../table/rect.ts";
import { barredTo } from "../rules/moving.ts";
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

interface Chart {
  readonly walls: readonly Block[];
  readonly corners: readonly Point[];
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

const charts = { garrison: new WeakMap<Fortress, Chart>(), besieger: new WeakMap<Fortress, Chart>() };

/** A shut gate is opened for the garrison's own side. */
function chartOf({ fortress, site }: Field, unit: Unit): Chart {
  const role = unit.side === site.garrison ? "garrison" : "besieger";
  const known = charts[role].get(fortress);
  if (known) return known;
  const solids = fortress.solids.filter(({ kind }) => kind !== "gate" || role === "besieger");
  const walls = solids.map((solid) => blockOf(grown(solid, SHOULDER)));
  const corners = solids
    .flatMap((solid) => cornersOf(grown(solid, CORNER)))
    .filter((corner) => walls.every(({ rect }) => distanceTo(rect, corner) > 0));
  charts[role].set(fortress, { walls, corners });
  return { walls, corners };
}

interface Hazards {
  readonly corners: readonly Point[];
  /** Enemies, and any palisades that the unit cannot climb. */
  readonly enemies: readonly Rect[];
  readonly terrain: readonly Feature[];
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
  const { walls, corners } = chartOf(field, unit);
  const blocks = [...walls, ...enemies.map(blockOf)];
  const terrain = barredTo(unit).flatMap((kind) => field.ground.features[kind]);
  const isClear = (from: Point, to: Point): boolean =>
    !isStopped(blocks, from, to) && !terrain.some((feature) => runsThrough(feature, from, to));
  return { corners, enemies, terrain, isClear };
}

function turningPoints({ ground }: Field, { corners, enemies, terrain }: Hazards): Point[] {
  const banks = terrain.flatMap(({ parts }) =>
    parts.flatMap((part) => part.points.map((point) => along(point, bearing(part, point), CORNER))),
  );
  return [...corners, ...enemies.flatMap((enemy) => cornersOf(grown(enemy, SHOULDER))), ...banks].filter(
    ({ x, y }) => x >= INCH && y >= INCH && x <= ground.width - INCH && y <= ground.depth - INCH,
  );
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
      const gone = here.gone + between(here.point, node.point);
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
