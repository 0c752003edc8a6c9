import { z } from "zod";
import { spelledOut } from "../../../base/words.ts";
import { nameSchema, slug } from "../../../engine/scenario.ts";
import { inches, pointAt } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { spotSchema } from "../../../table/terrain.ts";
import { poseSchema } from "../../../table/units.ts";
import { type Structure, WORK_KINDS } from "../rules/works.ts";

const extent = z.number().min(1).max(60);

/** A piece of a fortress as a scenario file lists it: a rectangle, in inches. */
export const listedWorkSchema = z.strictObject({
  id: slug,
  kind: z.enum(WORK_KINDS),
  /** As it stands in a sentence: "the north rampart". */
  name: nameSchema.optional(),
  at: spotSchema,
  facing: poseSchema.shape.facing.default(0),
  width: extent.default(2),
  depth: extent.default(2),
  /** A bastion with powder in it, which a mortar can wreck. */
  magazine: z.boolean().optional(),
  /** For the escalade option: inches of ditch at its foot, and whether it is hung with fenders. */
  ditch: z.number().min(0).max(12).optional(),
  fenders: z.boolean().optional(),
});

export type ListedWork = z.infer<typeof listedWorkSchema>;

export type Work = Structure & Body;

export function workOf(listed: ListedWork): Work {
  const { id, kind, name, at, facing, width, depth, magazine = false, ditch = 0, fenders = false } = listed;
  return {
    id,
    kind,
    name: name ?? `the ${spelledOut(kind)}`,
    magazine,
    ditch,
    fenders,
    ...pointAt(at),
    facing,
    width: inches(width),
    depth: inches(depth),
  };
}
