import { range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import {
  type Convex,
  convexOf,
  convexParts,
  depthIn,
  distanceToLine,
  gapToShape,
  holds,
  middleOf,
  stretchIn,
} from "./convex.ts";
import { along, between, inches, type Point, pointAt } from "./measure.ts";
import { boxOf, type Rect, radiusOf, SLACK, shadowOn } from "./rect.ts";
import { isLine, TERRAIN_KINDS, type Terrain, type TerrainKind, widthOf } from "./terrain.ts";

/** The part of a scenario that describes the ground, in inches. A view passes these on as they are. */
export interface Landscape {
  readonly table: { readonly width: number; readonly depth: number };
  readonly terrain: readonly Terrain[];
}

/** A piece of terrain, ready to be asked about. x, y and radius are a circle round it. */
export interface Feature extends Point {
  readonly radius: number;
  readonly kind: TerrainKind;
  readonly name: string | undefined;
  readonly parts: readonly Convex[];
}

export interface Ground {
  readonly width: number;
  readonly depth: number;
  readonly features: Readonly<Record<TerrainKind, readonly Feature[]>>;
}

function pointAlong(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function strip(from: Point, to: Point, width: number): Convex {
  const scale = width / 2 / between(from, to);
  const [x, y] = [(to.y - from.y) * scale, (from.x - to.x) * scale];
  const beside = (point: Point, hand: number): Point => ({ x: point.x + x * hand, y: point.y + y * hand });
  return convexOf([beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]);
}

/** A strip for each leg and an octagon at each bend, leaving out whatever runs under a crossing. */
function lineParts(points: readonly Point[], width: number, crossings: readonly Convex[]): Convex[] {
  const strips = points.slice(1).flatMap((to, leg) => {
    const from = sure(points[leg]);
    const breaks = crossings.map((crossing) => stretchIn(crossing, from, to)).filter((stretch) => stretch !== null);
    let start = 0;
    return [...breaks.sort((a, b) => a[0] - b[0]), [1, 1] as const].flatMap(([stop, resume]) => {
      const long = (stop - start) * between(from, to) >= 1;
      const kept = long ? [strip(pointAlong(from, to, start), pointAlong(from, to, stop), width)] : [];
      start = Math.max(start, resume);
      return kept;
    });
  });
  const bends = points.slice(1, -1).map((bend) => convexOf(range(8).map((at) => along(bend, at * 45, width / 2))));
  const isClear = (bend: Convex): boolean => !crossings.some((over) => bend.points.some((point) => holds(over, point)));
  return [...strips, ...bends.filter(isClear)];
}

function featureOf(terrain: Terrain, crossings: readonly Convex[]): Feature {
  const points = terrain.points.map(pointAt);
  const width = inches(widthOf(terrain));
  const { x, y } = middleOf(points);
  const radius = Math.max(...points.map((point) => between({ x, y }, point))) + width;
  const parts = isLine(terrain.kind) ? lineParts(points, width, crossings) : convexParts(points);
  return { x, y, radius, kind: terrain.kind, name: terrain.name, parts };
}

function survey({ table, terrain }: Landscape): Ground {
  const ofKind = (kind: TerrainKind, crossings: readonly Convex[] = []): Feature[] =>
    terrain.filter((piece) => piece.kind === kind).map((piece) => featureOf(piece, crossings));
  const bridges = ofKind("bridge").flatMap(({ parts }) => parts);
  const over: Partial<Record<TerrainKind, Convex[]>> = {
    river: [...bridges, ...ofKind("ford").flatMap(({ parts }) => parts)],
    ravine: bridges,
  };
  const features = Object.fromEntries(TERRAIN_KINDS.map((kind) => [kind, ofKind(kind, over[kind])]));
  return {
    width: inches(table.width),
    depth: inches(table.depth),
    features: features as Record<TerrainKind, Feature[]>,
  };
}

const byIdentity = new WeakMap<object, Ground>();
const byContent = new Map<string, Ground>();
const MOST_REMEMBERED = 20;

/** §table.ravines The ground of a scenario or a view. It is surveyed once, so ask as often as you like. */
export function groundOf(landscape: Landscape): Ground {
  const { table, terrain } = landscape;
  const known = byIdentity.get(terrain);
  if (known && known.width === inches(table.width) && known.depth === inches(table.depth)) return known;
  // A view that has come over the wire is a new object with the same ground.
  const key = JSON.stringify([table, terrain]);
  const ground = byContent.get(key) ?? survey(landscape);
  if (byContent.size >= MOST_REMEMBERED) byContent.clear();
  byContent.set(key, ground);
  byIdentity.set(terrain, ground);
  return ground;
}

export function isOnTable(ground: Ground, unit: Rect): boolean {
  const rect = boxOf(unit);
  const across = shadowOn(rect, 1, 0) - SLACK;
  const down = shadowOn(rect, 0, 1) - SLACK;
  return rect.x >= across && rect.y >= down && rect.x + across <= ground.width && rect.y + down <= ground.depth;
}

export function covers(feature: Feature, point: Point): boolean {
  if (between(feature, point) > feature.radius) return false;
  for (const part of feature.parts) if (holds(part, point)) return true;
  return false;
}

/** Whether a line runs through a feature, and does more than graze it. */
export function runsThrough(feature: Feature, from: Point, to: Point): boolean {
  if (distanceToLine(feature, from, to) > feature.radius) return false;
  const length = between(from, to);
  for (const part of feature.parts) {
    const stretch = stretchIn(part, from, to);
    if (stretch && (stretch[1] - stretch[0]) * length > SLACK) return true;
  }
  return false;
}

export function gapToFeature(feature: Feature, rect: Rect): number {
  let least = Number.POSITIVE_INFINITY;
  for (const part of feature.parts) {
    if (between(part, rect) - part.radius - radiusOf(rect) < least) least = Math.min(least, gapToShape(part, rect));
  }
  return Math.round(least);
}

/** The terrain of a kind at a point. A unit is in the terrain that its centre is in. */
export function terrainAt(ground: Ground, kind: TerrainKind, point: Point): Feature | null {
  for (const feature of ground.features[kind]) if (covers(feature, point)) return feature;
  return null;
}

/** The terrain of a kind that any part of a unit is in. */
export function terrainUnder(ground: Ground, kind: TerrainKind, rect: Rect): Feature | null {
  for (const feature of ground.features[kind]) {
    if (between(feature, rect) > feature.radius + radiusOf(rect)) continue;
    for (const part of feature.parts) if (depthIn(part, boxOf(rect)) > SLACK) return feature;
  }
  return null;
}

/** The terrain of a kind within so far of a unit's edge. */
export function terrainNear(ground: Ground, kind: TerrainKind, rect: Rect, distance: number): Feature | null {
  return ground.features[kind].find((feature) => gapToFeature(feature, rect) <= distance) ?? null;
}

/** All the terrain of a kind that lies between two points. */
export function terrainBetween(ground: Ground, kind: TerrainKind, from: Point, to: Point): Feature[] {
  return ground.features[kind].filter((feature) => runsThrough(feature, from, to));
}

/** Whether a line keeps to terrain of one kind from end to end, as a march keeps to a road. */
export function keepsTo(ground: Ground, kind: TerrainKind, from: Point, to: Point): boolean {
  if (!terrainAt(ground, kind, from) || !terrainAt(ground, kind, to)) return false;
  const stretches = ground.features[kind].flatMap(({ parts }) => parts.map((part) => stretchIn(part, from, to)));
  const slack = SLACK / between(from, to);
  let reached = 0;
  for (const [first, last] of stretches.filter((stretch) => stretch !== null).sort((a, b) => a[0] - b[0])) {
    if (first <= reached + slack) reached = Math.max(reached, last);
  }
  return reached >= 1 - slack;
}
