import { z } from "zod";
import { spelledOut } from "../../../base/words.ts";
import { nameSchema, slug } from "../../../engine/scenario.ts";
import { inches, pointAt } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { spotSchema } from "../../../table/terrain.ts";
import { poseSchema } from "../../../table/units.ts";
import type { StormBook } from "../book.ts";

/** A `rampart` belongs to a fort and a `wall` to a town. A gate or a breach is laid over either, and cuts through it. */
const WORK_KINDS = [
  "rampart",
  "bastion",
  "wall",
  "tower",
  "house",
  "gate",
  "breach",
  "flag",
  "palisade",
  "inner-palisade",
] as const;
/** A bridge is listed with the terrain, and becomes a work only as a target. */
type BridgeKind = "wooden-bridge" | "stone-bridge";
export type WorkKind = (typeof WORK_KINDS)[number] | BridgeKind;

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

export interface Work extends Body {
  readonly kind: WorkKind;
  readonly name: string;
  readonly magazine: boolean;
  readonly ditch: number;
  readonly fenders: boolean;
}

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

export function isOpening({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "gate" || kind === "breach";
}

export function isPalisade({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "palisade" || kind === "inner-palisade";
}

export function isBridge(work: Work): work is Work & { readonly kind: BridgeKind } {
  return work.kind === "wooden-bridge" || work.kind === "stone-bridge";
}

export function isPost(work: { readonly kind: WorkKind }): boolean {
  return !isOpening(work) && !isPalisade(work) && work.kind !== "flag";
}

/** A straight run of wall, with a walk along its top. */
export function isCurtain({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "rampart" || kind === "wall";
}

/** Entered and left by its doors, a whole move each way. */
export function isBuilding({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "house" || kind === "tower";
}

/** A building that guns can bring down. */
export function isModule({ kind }: { readonly kind: WorkKind }): boolean {
  return kind === "wall" || kind === "tower" || kind === "house";
}

/** The damage that destroys a module. */
export function strengthOf({ kind }: { readonly kind: WorkKind }, { building }: StormBook): number {
  if (kind === "wall") return building.townWall;
  return kind === "tower" ? building.tower : building.house;
}
