import { z } from "zod";
import { report } from "../base/gate.ts";
import { capitalised } from "../base/words.ts";
import { nameSchema } from "../engine/scenario.ts";
import { areaOf, isTangled } from "./convex.ts";
import { pointAt } from "./measure.ts";

/** Drawn as an outline. */
const AREA_KINDS = ["woods", "building", "lake", "bog", "hill", "rough"] as const;
/** Drawn as a line with a width. A ford or a bridge is drawn across its river, the way that troops go. */
const LINE_KINDS = ["wall", "hedge", "river", "ford", "bridge", "road", "ravine", "trench"] as const;
export const TERRAIN_KINDS = [...AREA_KINDS, ...LINE_KINDS] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

const USUAL_WIDTHS: Partial<Record<TerrainKind, number>> = {
  wall: 0.4,
  hedge: 0.6,
  river: 2,
  ford: 5,
  bridge: 5,
  road: 2,
  ravine: 2,
  trench: 1.5,
};

export function isLine(kind: TerrainKind): boolean {
  return kind in USUAL_WIDTHS;
}

/** In inches; 0 for an area. */
export function widthOf({ kind, width }: Pick<Terrain, "kind" | "width">): number {
  return isLine(kind) ? (width ?? USUAL_WIDTHS[kind] ?? 0) : 0;
}

const measurement = z.number().min(-50).max(500);

/** Inches from the left edge, and from the top. */
export const spotSchema = z.tuple([measurement, measurement]);
export type Spot = z.infer<typeof spotSchema>;

export function outlineRefusal(spots: readonly Spot[], of: string): string | null {
  const points = spots.map(pointAt);
  if (isTangled(points)) return `The outline of ${of} crosses itself.`;
  return areaOf(points) === 0 ? `The outline of ${of} needs three points that are not in a row.` : null;
}

export const terrainSchema = z
  .strictObject({
    kind: z.enum(TERRAIN_KINDS),
    name: nameSchema.optional(),
    points: z.array(spotSchema).min(2).max(100),
    width: z.number().min(0.2).max(48).optional(),
    /** A bridge is wooden unless it says so. */
    stone: z.boolean().optional(),
  })
  .superRefine(({ kind, name, points, width, stone }, context) => {
    const it = terrainName({ kind, name });
    const fault = (field: string, message: string): void =>
      report(context, [{ path: [field], message: capitalised(message) }]);
    const misshapen = isLine(kind) ? null : outlineRefusal(points, it);
    if (misshapen) fault("points", misshapen);
    if (!isLine(kind) && width !== undefined) fault("width", `${it} is drawn as an outline, and takes no width.`);
    if (stone && kind !== "bridge") fault("stone", `${it} cannot be of stone: that is said only on a bridge.`);
    if (isLine(kind) && new Set(points.map(String)).size < 2) fault("points", `${it} needs two different points.`);
  });
export type Terrain = z.infer<typeof terrainSchema>;

/** "the bog", or its own name. */
export function terrainName({ kind, name }: { kind: TerrainKind; name?: string | undefined }): string {
  return name ?? `the ${kind === "rough" ? "rough ground" : kind}`;
}

/** From the bottom up. */
export const PAINTING_ORDER: readonly TerrainKind[] = [
  "hill",
  "rough",
  "bog",
  "road",
  "ravine",
  "river",
  "lake",
  "ford",
  "bridge",
  "trench",
  "wall",
  "hedge",
  "woods",
  "building",
];
