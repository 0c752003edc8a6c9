import { z } from "zod";
import { report } from "../base/gate.ts";
import { nameSchema, sideSchema, slug } from "../engine/scenario.ts";
import { edgesOf, middleOf } from "./convex.ts";
import type { Landscape } from "./ground.ts";
import { bearing, compass, inches, type Point, pointAt } from "./measure.ts";
import { cuts, type Rect } from "./rect.ts";
import { outlineRefusal, type Spot, spotSchema } from "./terrain.ts";
import { pointSchema, poseSchema } from "./units.ts";

/** One party's turn to deploy, as a scenario file lists it. */
export const listedZoneSchema = z.strictObject({
  side: sideSchema,
  /** Needed only where a side has more than one party. */
  party: slug.optional(),
  name: nameSchema.optional(),
  zone: z
    .array(spotSchema)
    .min(3)
    .max(100)
    .superRefine((spots, context) => {
      const message = outlineRefusal(spots, "a deployment zone");
      if (message) report(context, [{ path: [], message }]);
    }),
  /** The way its units face at first: towards the middle of the table unless given. */
  facing: poseSchema.shape.facing.optional(),
});
export type ListedZone = z.infer<typeof listedZoneSchema>;

export const zoneSchema = z.object({
  side: sideSchema,
  party: z.string(),
  name: z.string().nullable(),
  outline: z.array(pointSchema),
  facing: poseSchema.shape.facing,
});
export type Zone = z.infer<typeof zoneSchema>;

/** The outline of a rectangle, in inches. */
export function box(left: number, top: number, right: number, bottom: number): Spot[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function zoneOf({ side, party, name, zone, facing }: ListedZone, table: Landscape["table"]): Zone {
  const outline = zone.map(pointAt);
  const inwards = bearing(middleOf(outline), { x: inches(table.width / 2), y: inches(table.depth / 2) });
  return {
    side,
    party: party ?? side,
    name: name ?? null,
    outline,
    facing: facing ?? compass(Math.round(inwards / 90) * 90),
  };
}

export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crossings = edgesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
  );
  return crossings.length % 2 === 1;
}

/** Whether the whole of a unit is inside an outline. */
export function isInside(outline: readonly Point[], unit: Rect): boolean {
  return encloses(outline, unit) && !edgesOf(outline).some(([from, to]) => cuts(from, to, unit));
}

/** An edge that somebody retreats by, with who and where to. */
export const exitSchema = z.strictObject({ edge: z.enum(["top", "bottom", "left", "right"]), label: nameSchema });
export type TableExit = z.infer<typeof exitSchema>;

/** A scenario, as far as its zones go. */
export type Zoned = Pick<Landscape, "table"> & { readonly deployment: readonly ListedZone[] };

export function zonesOf({ deployment, table }: Zoned): Zone[] {
  return deployment.map((zone) => zoneOf(zone, table));
}
