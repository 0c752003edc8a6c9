import { rememberedOf } from "../../../base/memo.ts";
import type { Siting } from "../../../battle/deployment.ts";
import type { Feature, Ground } from "../../../table/ground.ts";
import { gapToFeature, groundOf, terrainAt, terrainBetween } from "../../../table/ground.ts";
import { between, inches, type Point } from "../../../table/measure.ts";
import { type Obstacles, obstruction, terrainCrossed } from "../../../table/moves.ts";
import { radiusOf } from "../../../table/rect.ts";
import type { TerrainKind } from "../../../table/terrain.ts";
import type { ClsBook, ClsBooks } from "../book.ts";
import type { Cover } from "../rules/artillery.ts";
import { footprintOf } from "../rules/formations.ts";
import type { Mode } from "../rules/movement.ts";
import { measured } from "../rules/scale.ts";
import { isBody, traitsOf } from "../rules/units.ts";
import type { Field, Unit } from "../state.ts";
import { altered } from "./altered.ts";

// What the ground does to a unit: where it may stand, how fast it goes and what shelters it.

/** §cls.ground */
const ROUGH = ["woods", "bog", "rough", "building", "wall", "hedge", "ford", "trench"] as const;
const BREASTWORKS = ["wall", "hedge"] as const;
const WATER = ["lake", "river"] as const;
const WATER_AND_HOUSES = [...WATER, "building"] as const;

export function barredTo(unit: Pick<Unit, "troops">): readonly TerrainKind[] {
  return traitsOf(unit).arm === "foot" || unit.troops === "leader" ? WATER : WATER_AND_HOUSES;
}

export function obstaclesTo(unit: Unit, field: Field, units = field.units): Obstacles<Unit> {
  return { ground: groundOf(field), barred: barredTo(unit), units: units.filter(isBody), berth: undefined };
}

export function hasRoom(unit: Unit, field: Field): boolean {
  return obstruction(unit, obstaclesTo(unit, field)) === null;
}

export function sitingOf(field: Field): Siting<Unit> {
  return {
    ground: groundOf(field),
    barred: barredTo,
    solid: (_unit, units) => units.filter((unit) => !unit.removed),
    precedence: (unit) => (unit.troops === "leader" ? 3 : { foot: 0, guns: 1, horse: 2 }[traitsOf(unit).arm]),
  };
}

export function standOff(field: Field, { table }: ClsBooks): number {
  return measured(table.standOff, field);
}

/** The column of the movement table that applies, or null for a square, which cannot move. */
export function modeOf(unit: Unit, field: Field): Mode | null {
  const { formation } = unit;
  if (formation === "square") return null;
  if (formation !== "road" && formation !== "limbered") return formation;
  if (terrainAt(groundOf(field), "road", unit)) return "road";
  return formation === "road" ? "column" : formation;
}

const roughOn = rememberedOf((ground: Ground) => ROUGH.flatMap((kind) => ground.features[kind]));

export function crossesRough(unit: Unit, to: Point, field: Field): boolean {
  const ground = groundOf(field);
  const reach = between(unit, to) + radiusOf(unit);
  const isNear = (feature: Feature): boolean =>
    between(feature, unit) <= feature.radius + reach &&
    feature.parts.some((part) => between(part, unit) <= part.radius + reach);
  return roughOn(ground).some((feature) => isNear(feature) && terrainCrossed(ground, feature.kind, unit, to));
}

/** What shelters a unit from an enemy. A wall or hedge does so when the unit is close behind it. */
export function coverOf(unit: Unit, from: Point, field: Field): Cover {
  const ground = groundOf(field);
  if (terrainAt(ground, "building", unit)) return "house";
  if (terrainAt(ground, "woods", unit) || terrainAt(ground, "trench", unit)) return "cover";
  const lined = BREASTWORKS.some((kind) =>
    terrainBetween(ground, kind, from, unit).some((wall) => gapToFeature(wall, unit) <= measured(1, field)),
  );
  return lined ? "cover" : "none";
}

/** The unit as it would be after a change to its troops, strength or formation. */
export function reshaped(unit: Unit, change: Partial<Unit>, { scale }: Pick<Field, "scale">, book: ClsBook): Unit {
  const changed = altered(unit, change);
  const { width, depth } = footprintOf(changed, scale, book);
  changed.width = inches(width);
  changed.depth = inches(depth);
  return changed;
}
