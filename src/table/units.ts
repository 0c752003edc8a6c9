import { z } from "zod";
import { capitalised } from "../base/words.ts";
import { nameSchema, sideSchema, slug } from "../engine/scenario.ts";
import { inches, type Pose, pointAt } from "./measure.ts";
import type { Footprint } from "./rect.ts";
import { spotSchema } from "./terrain.ts";

const facingSchema = z.int().min(0).max(359);
const coordinate = z.int().min(-100_000).max(100_000);

export const pointSchema = z.strictObject({ x: coordinate, y: coordinate });
export const poseSchema = pointSchema.extend({ facing: facingSchema });

/** A unit as a scenario file lists it. Each system adds its own fields with `extend`. */
export const listedUnitSchema = z.strictObject({
  /** Needed only where something else in the file refers to the unit. */
  id: slug.optional(),
  name: nameSchema,
  side: sideSchema,
  /** Its centre. A unit without one is placed in its deployment zone. */
  at: spotSchema.optional(),
  facing: facingSchema.optional(),
  /** The party that it deploys with, where a side has more than one. */
  party: slug.optional(),
  /** It stays where it is listed while the rest deploy. */
  fixed: z.boolean().optional(),
  /** The campaign regiment that it stands for. */
  regiment: z.string().max(120).optional(),
  /** The colour of its facings and flag, as `#rrggbb`. */
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#e0b020", in quotes')
    .optional(),
});
export type ListedUnit = z.infer<typeof listedUnitSchema>;

/** A unit in a game's state. Each system adds its own fields with `extend`. */
export const placedUnitSchema = listedUnitSchema.omit({ at: true }).extend({
  id: z.string(),
  /** Units that combine make a name longer than a file may give. */
  name: z.string().min(1),
  ...poseSchema.shape,
  width: z.int().min(1),
  depth: z.int().min(1),
});
export type PlacedUnit = z.infer<typeof placedUnitSchema>;

export function unitId(listed: Pick<ListedUnit, "id">, index: number): string {
  return listed.id ?? `u${index + 1}`;
}

/** To begin a sentence with. In an editor its name may be blank. */
export function listedName({ name }: Pick<ListedUnit, "name">, index: number): string {
  return capitalised(name.trim()) || `Unit ${index + 1}`;
}

/** A listed unit on the table, given its size in inches. One with no place is off the table until it is deployed. */
export function placedUnit(listed: ListedUnit, index: number, size: Footprint): PlacedUnit {
  const { name, side, party, fixed, regiment, colour } = listed;
  const { x, y } = pointAt(listed.at ?? [-50, -50]);
  return {
    id: unitId(listed, index),
    name,
    side,
    x,
    y,
    facing: listed.facing ?? 0,
    width: inches(size.width),
    depth: inches(size.depth),
    party,
    fixed: fixed || undefined,
    regiment,
    colour,
  };
}

export function moveTo(draft: { x: number; y: number; facing: number }, { x, y, facing }: Pose): void {
  draft.x = x;
  draft.y = y;
  draft.facing = facing;
}

export function partyOf(unit: Pick<ListedUnit, "party" | "side">): string {
  return unit.party ?? unit.side;
}
