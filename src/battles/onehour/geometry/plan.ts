import { z } from "zod";
import type { Fault } from "../../../base/gate.ts";
import { capitalised } from "../../../base/words.ts";
import { noSide } from "../../../battle/scenario.ts";
import { nameSchema, type Side, sideSchema, slug } from "../../../engine/scenario.ts";
import { groundOf, isOnTable, type Landscape, terrainUnder } from "../../../table/ground.ts";
import { INCH, inches, pointAt } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { spotSchema, terrainName } from "../../../table/terrain.ts";
import { poseSchema } from "../../../table/units.ts";

const FIELD_WORK_KINDS = ["camp", "redoubt", "trenches", "stakes"] as const;
type FieldWorkKind = (typeof FIELD_WORK_KINDS)[number];

const extent = z.number().min(0.5).max(120);

/** A field work as a scenario file lists it: a rectangle, in inches. */
export const listedFieldWorkSchema = z.strictObject({
  id: slug,
  kind: z.enum(FIELD_WORK_KINDS),
  name: nameSchema.optional(),
  /** Whose it is. Left out, it is the second side's. */
  side: sideSchema.optional(),
  at: spotSchema,
  facing: poseSchema.shape.facing.default(0),
  width: extent.default(6),
  depth: extent.default(3),
});
type ListedFieldWork = z.infer<typeof listedFieldWorkSchema>;

export interface FieldWork extends Body {
  readonly kind: FieldWorkKind;
  readonly name: string;
  readonly side: Side;
}

interface Site {
  readonly sides: readonly [Side, Side];
  readonly works?: readonly ListedFieldWork[] | undefined;
}

const NONE: readonly FieldWork[] = [];

export function fieldWorksOf({ sides, works }: Site): readonly FieldWork[] {
  return (
    works?.map(({ id, kind, name = `the ${kind}`, side = sides[1], at, facing, width, depth }) => {
      return { id, kind, name, side, ...pointAt(at), facing, width: inches(width), depth: inches(depth) };
    }) ?? NONE
  );
}

const BAD_GOING = ["woods", "bog", "lake", "river", "building"] as const;

export function* faultsOfFieldWorks(site: Site & Landscape): Generator<Fault> {
  const works = fieldWorksOf(site);
  for (const [at, work] of works.entries()) {
    const ground = groundOf(site);
    const fault = (field: string, message: string): Fault => ({
      path: ["works", at, field],
      message: capitalised(message),
    });
    if (works.findIndex(({ id }) => id === work.id) < at)
      yield fault("id", `${work.name} needs an id that no other work has.`);
    if (!site.sides.includes(work.side)) yield fault("side", noSide(`the side of ${work.name}`, site.sides));
    if (!isOnTable(ground, work)) yield fault("at", `${work.name} must be wholly on the table.`);
    if (work.kind !== "camp") continue;
    if (isOnTable(ground, { ...work, width: work.width + 2 * INCH, depth: work.depth + 2 * INCH }))
      yield fault("at", `${work.name} must be within an inch of an edge of the table.`);
    const [bad] = BAD_GOING.flatMap((kind) => terrainUnder(ground, kind, work) ?? []);
    if (bad) yield fault("at", `${work.name} must be in good going, clear of ${terrainName(bad)}.`);
  }
}
