import { z } from "zod";
import { counted, spelledOut } from "../base/words.ts";
import { defineRule, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";
import { markDamage } from "./damage-track.ts";

export const STRUCTURES = [
  "wooden-building",
  "stone-building",
  "wooden-bridge",
  "stone-bridge",
  "redoubt",
  "earthwork",
] as const;

export interface Shelling {
  readonly structure: (typeof STRUCTURES)[number];
  readonly hits: number;
  readonly occupants: number;
  /** Hits that it had taken before these. */
  readonly earlier?: number;
}

/** §works.structure-hits `gap` is the inches opened in a redoubt. */
export function hitStructure(
  { structure, hits, occupants, earlier = 0 }: Shelling,
  { structures }: WorksBook,
): { destroyed: boolean; killed: number; gap: number } {
  const limit = structures.hits[structure];
  const { destroyed } = markDamage(limit, earlier, hits);
  if (structure === "redoubt" || structure === "earthwork") {
    return { destroyed, killed: 0, gap: destroyed ? Math.floor((earlier + hits) / limit) * structures.redoubtGap : 0 };
  }
  const struck = structure.endsWith("building") ? Math.min(hits, occupants) : 0;
  return { destroyed, killed: destroyed ? occupants : struck, gap: 0 };
}

export const structureHitsRule = defineRule({
  id: "works.structure-hits",
  title: "Hits on buildings, bridges and redoubts",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    structure: z.enum(STRUCTURES).describe("The obstacle"),
    hits: whole(0, 10_000, "Hits"),
    occupants: whole(0, 10_000, "Men in it or on it").default(0),
    earlier: whole(0, 10_000, "Hits that it had taken already").default(0),
    aim: z.enum(["obstacle", "troops"]).default("obstacle").describe("The target that the gunner declared"),
  }),
  example: { structure: "stone-building", hits: 4, occupants: 12 },
  resolve: ({ aim, ...shelling }, _dice, book: WorksBook) =>
    aim === "troops"
      ? { ...hitStructure({ ...shelling, hits: 0 }, book), killed: Math.min(shelling.hits, shelling.occupants) }
      : hitStructure(shelling, book),
  say({ destroyed, killed, gap }, { structure }) {
    const fate = gap > 0 ? `has a ${gap}" gap` : "is destroyed";
    return `The ${spelledOut(structure)} ${destroyed ? fate : "stands"}, and ${counted(killed, "man is", "men are")} killed.`;
  },
});
