import { type Feature, type Ground, isOnTable, terrainUnder } from "./ground.ts";
import { along, between, lengthOf, type Point, type Pose, rounded } from "./measure.ts";
import { boxOf, overlaps, type Rect, SLACK, shadowOn, standing, within } from "./rect.ts";
import { CLEAR, passesWide, runToBerth, runToEdge, runToRect, runToShape, type Sweep } from "./sweep.ts";
import { type TerrainKind, terrainName } from "./terrain.ts";

/** Anything rectangular that stands on the table: a unit, or a system's own wall or tower. */
export interface Body extends Rect {
  readonly id: string;
  readonly name?: string;
}

/** What one unit must keep out of. The table's edge and ravines stop everybody. */
export interface Obstacles<U extends Body = Body> {
  readonly ground: Ground;
  readonly barred: readonly TerrainKind[];
  /** The mover may be among them: it is known by its id. */
  readonly units: readonly U[];
  /** How far to keep from another unit, 0 unless given; null for one that may be passed through but not stood on. */
  readonly berth?: ((other: U) => number | null) | undefined;
}

export type Hit<U extends Body = Body> =
  | { readonly what: "edge" }
  | { readonly what: "terrain"; readonly feature: Feature }
  | { readonly what: "unit"; readonly unit: U };

/** Where a move ends, how far it went, and what stopped it short. */
export interface Halt<U extends Body = Body> extends Pose {
  readonly distance: number;
  readonly hit: Hit<U> | null;
}

const EDGE = { what: "edge" } as const;
const BACKING_OFF = 25;

/** "the bog", "Barrell's", "the table's edge" */
export function hitName(hit: Hit): string {
  if (hit.what === "edge") return "the table's edge";
  return hit.what === "terrain" ? terrainName(hit.feature) : (hit.unit.name ?? "another unit");
}

/** §table.units Why a unit cannot stand where it is, or null if it can. */
export function obstruction<U extends Body>(unit: Body, { ground, barred, units, berth }: Obstacles<U>): Hit<U> | null {
  if (!isOnTable(ground, unit)) return EDGE;
  const { id, x, y, width, depth } = unit;
  for (const other of units) {
    const room = berth?.(other) ?? 0;
    const reach = (width + depth + other.width + other.depth) / 2 + room;
    if (Math.abs(other.x - x) > reach || Math.abs(other.y - y) > reach || other.id === id) continue;
    if (room > SLACK ? within(unit, other, room - SLACK) : overlaps(unit, other)) return { what: "unit", unit: other };
  }
  for (let at = 0; at <= barred.length; at++) {
    const feature = terrainUnder(ground, barred[at] ?? "ravine", unit);
    if (feature) return { what: "terrain", feature };
  }
  return null;
}

function sweepOf(unit: Rect, to: Point): Sweep {
  const rect = boxOf(unit);
  const dx = to.x - rect.x;
  const dy = to.y - rect.y;
  const length = lengthOf(dx, dy);
  return { rect, ux: dx / (length || 1), uy: dy / (length || 1), length };
}

function runToFeature(sweep: Sweep, feature: Feature): number {
  if (passesWide(sweep, feature.x, feature.y, feature.radius)) return CLEAR;
  let run = CLEAR;
  for (const part of feature.parts) run = Math.min(run, runToShape(sweep, part));
  return run;
}

/**
 * §table.stand-off
 * Slides a unit straight towards a point, keeping its facing, until it arrives or meets something.
 */
export function slide<U extends Body>(unit: Body, to: Point, { ground, barred, units, berth }: Obstacles<U>): Halt<U> {
  const sweep = sweepOf(unit, to);
  const { rect, ux, uy, length } = sweep;
  if (length === 0) return { x: rect.x, y: rect.y, facing: rect.facing, distance: 0, hit: null };
  let run = Math.min(
    runToEdge(rect.x, shadowOn(rect, 1, 0), ground.width, ux, length),
    runToEdge(rect.y, shadowOn(rect, 0, 1), ground.depth, uy, length),
  );
  let hit: Hit<U> | null = run === CLEAR ? null : EDGE;
  const girth = (rect.width + rect.depth) / 2;
  for (const other of units) {
    const room = berth ? berth(other) : 0;
    if (room === null) continue;
    const reach = (other.width + other.depth) / 2 + room + girth;
    const dx = other.x - rect.x;
    const dy = other.y - rect.y;
    const ahead = dx * ux + dy * uy;
    if (ahead < -reach || ahead > Math.min(run, length) + reach || Math.abs(dx * uy - dy * ux) > reach) continue;
    if (other.id === unit.id) continue;
    const box = boxOf(other);
    const free = Math.min(runToRect(sweep, box), room > 0 ? runToBerth(sweep, box, room) : CLEAR);
    if (free >= run) continue;
    run = free;
    hit = { what: "unit", unit: other };
  }
  for (let at = 0; at <= barred.length; at++) {
    for (const feature of ground.features[barred[at] ?? "ravine"]) {
      const free = runToFeature(sweep, feature);
      if (free >= run) continue;
      run = free;
      hit = { what: "terrain", feature };
    }
  }
  run = Math.min(run, length);
  const x = rounded(rect.x + ux * run);
  const y = rounded(rect.y + uy * run);
  return { x, y, facing: rect.facing, distance: Math.floor(run), hit };
}

/** The same obstacles, without the units that a move of so far could not come near. It saves many tries their work. */
export function withinReach<U extends Body>(unit: Body, reach: number, obstacles: Obstacles<U>): Obstacles<U> {
  const { ground, barred, berth } = obstacles;
  const { id, x, y } = unit;
  const girth = (unit.width + unit.depth) / 2 + reach + SLACK;
  const units = obstacles.units.filter((other) => {
    const apart = lengthOf(other.x - x, other.y - y) - (other.width + other.depth) / 2;
    return apart <= girth + (berth?.(other) ?? 0) && other.id !== id;
  });
  return { ground, barred, units, berth };
}

/** As far as a unit can go on a heading, up to a distance. A `slide` to that place is clear, and ends on nobody. */
export function advance<U extends Body>(unit: Body, heading: number, most: number, obstacles: Obstacles<U>): Halt<U> {
  let aim = along(unit, heading, most);
  if (Math.floor(between(unit, aim)) > most) aim = along(unit, heading, most - 1);
  let halt = slide(unit, aim, obstacles);
  let { hit } = halt;
  // Rounding the halt bends the path a hair, so the shorter move is tried again.
  if (hit) halt = slide(unit, halt, obstacles);
  for (let run = halt.distance; run > 0; halt = slide(unit, along(unit, heading, run), obstacles)) {
    const there = standing(unit, halt);
    const under = obstacles.units.find((other) => other.id !== unit.id && overlaps(there, other));
    if (!halt.hit && !under) return { x: halt.x, y: halt.y, facing: unit.facing, distance: halt.distance, hit };
    hit ??= under ? { what: "unit", unit: under } : halt.hit;
    run = Math.max(0, Math.min(run, halt.distance) - BACKING_OFF);
  }
  return { x: unit.x, y: unit.y, facing: unit.facing, distance: 0, hit };
}

/** The terrain of a kind that any part of a unit meets on a straight move, start and finish included. */
export function terrainCrossed(ground: Ground, kind: TerrainKind, unit: Rect, to: Point): Feature | null {
  const sweep = sweepOf(unit, to);
  for (const feature of ground.features[kind]) if (runToFeature(sweep, feature) !== CLEAR) return feature;
  return terrainUnder(ground, kind, unit);
}
