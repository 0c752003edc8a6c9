import { z } from "zod";
import { range } from "../base/numbers.ts";
import { refuse } from "../base/rule-error.ts";
import { middleOf } from "../table/convex.ts";
import type { Ground } from "../table/ground.ts";
import { aheadOf, INCH, offset, type Pose, rightOf, rounded } from "../table/measure.ts";
import { type Body, hitName, type Obstacles, obstruction } from "../table/moves.ts";
import { standing, within } from "../table/rect.ts";
import type { TerrainKind } from "../table/terrain.ts";
import { moveTo, type PlacedUnit, partyOf, poseSchema } from "../table/units.ts";
import { isInside, type Zone, zoneSchema } from "../table/zones.ts";

/** In a state and its views: the parties that have yet to deploy, in order. The battle begins when it is empty. */
export const deployingSchema = z.array(zoneSchema);

export const placeSchema = poseSchema.extend({ unit: z.string() });
export type Place = z.infer<typeof placeSchema>;

/** Spread these into a system's own union of actions. */
export const DEPLOY_ACTIONS = [
  z.strictObject({ type: z.literal("deploy"), places: z.array(placeSchema).min(1).max(200) }),
  z.strictObject({ type: z.literal("deployed") }),
] as const;
export type DeployAction = z.infer<(typeof DEPLOY_ACTIONS)[number]>;

/** A state or a view, as far as deployment cares. */
export interface Deploying<U extends PlacedUnit> {
  readonly deploying: readonly Zone[];
  readonly units: readonly U[];
}

/** What a system has to say about where its units may stand. */
export interface Siting<U extends PlacedUnit> {
  readonly ground: Ground;
  barred(unit: U): readonly TerrainKind[];
  /** The things that this unit may not stand on: all the other units, unless given. */
  solid?(unit: U, units: readonly U[]): readonly Body[];
  /** Any further reason why it may not stand there. */
  objection?(unit: U): string | null;
  /** Automatic placement puts lower numbers first, and so in the middle of the front line. */
  precedence?(unit: U): number;
}

/** Why a unit cannot stand where it is, or null if it can. */
export function standingRefusal<U extends Body>(unit: PlacedUnit, obstacles: Obstacles<U>): string | null {
  const hit = obstruction(unit, obstacles);
  return hit && `${unit.name} cannot stand on ${hitName(hit)}.`;
}

export function deploysIn(zone: Zone, unit: PlacedUnit): boolean {
  return !unit.fixed && unit.side === zone.side && partyOf(unit) === zone.party;
}

/** Why a unit may not be deployed where it is, or null if it may. */
export function placeRefusal<U extends PlacedUnit>(
  unit: U,
  zone: Zone,
  units: readonly U[],
  siting: Siting<U>,
): string | null {
  if (!isInside(zone.outline, unit)) return `${unit.name} must stand wholly inside the deployment zone.`;
  const solid = siting.solid?.(unit, units) ?? units;
  const obstacles = { ground: siting.ground, barred: siting.barred(unit), units: solid };
  return standingRefusal(unit, obstacles) ?? siting.objection?.(unit) ?? null;
}

/** Places in a zone, from the middle of its front line outwards and then back. */
export function* placesIn({ outline, facing }: Zone, unit: Body, step: number): Generator<Pose> {
  const middle = { ...middleOf(outline), facing };
  const depths = outline.map((point) => aheadOf(middle, point));
  const wing = Math.max(...outline.map((point) => Math.abs(rightOf(middle, point))));
  const files = range(Math.floor(wing / step) + 1).flatMap((file) => (file ? [file * step, -file * step] : [0]));
  for (let ahead = Math.max(...depths) - unit.depth / 2; ahead > Math.min(...depths); ahead -= step) {
    for (const right of files) {
      const { x, y } = offset(middle, right, ahead);
      yield { x: rounded(x), y: rounded(y), facing };
    }
  }
}

/** A free place for a unit in a zone, with elbow room if there is any to be had. */
export function freePlace<U extends PlacedUnit>(
  unit: U,
  zone: Zone,
  units: readonly U[],
  siting: Siting<U>,
): Pose | null {
  const others = (siting.solid?.(unit, units) ?? units).filter(({ id }) => id !== unit.id);
  for (const room of [INCH - 5, 0]) {
    for (const at of placesIn(zone, unit, room ? INCH : INCH / 2)) {
      const there = standing(unit, at, at.facing);
      if (room && others.some((other) => within(there, other, room))) continue;
      if (placeRefusal({ ...unit, ...at }, zone, units, siting) === null) return at;
    }
  }
  return null;
}

/**
 * §table.deployment
 * For `setUp`: draws up in its zone every unit that is not yet in a legal place, so that a player need only adjust.
 */
export function drawUp<U extends PlacedUnit>({ deploying, units }: Deploying<U>, siting: Siting<U>): void {
  const rank = (unit: U): number => siting.precedence?.(unit) ?? 0;
  for (const zone of deploying) {
    for (const unit of units.filter((each) => deploysIn(zone, each)).sort((a, b) => rank(a) - rank(b))) {
      if (placeRefusal(unit, zone, units, siting) === null) continue;
      const at = freePlace(unit, zone, units, siting);
      moveTo(unit, at ?? refuse(`There is no room for ${unit.name} in its deployment zone.`));
    }
  }
}
