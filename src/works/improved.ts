import { z } from "zod";
import { counted, signed } from "../base/words.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";
import { markDamage } from "./damage-track.ts";

export const IMPROVEMENTS = [
  "light",
  "medium",
  "heavy",
  "light-building",
  "medium-building",
  "heavy-building",
] as const;
export type Improvement = (typeof IMPROVEMENTS)[number];

/** §works.improved */
export function afterResults(
  kind: Improvement,
  results: number,
  { improved }: WorksBook,
): { destroyed: boolean; alight: boolean } {
  const { destroyed } = markDamage(improved.results[kind], 0, results);
  return { destroyed, alight: kind.endsWith("building") && results > 0 && !destroyed };
}

export const improvedRule = defineRule({
  id: "works.improved",
  title: "Improved positions and buildings under fire",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    kind: z.enum(IMPROVEMENTS).describe("The position or building"),
    results: whole(0, 1000, "E results against it so far"),
    empty: flag("It has been left empty"),
  }),
  example: { kind: "medium-building", results: 1 },
  resolve({ kind, results, empty }, _dice, book: WorksBook) {
    const { destroyed, alight } = afterResults(kind, results, book);
    const defence = kind === "heavy" ? null : book.improved.defence[kind];
    return { destroyed: destroyed || (empty && kind === "light"), alight, defence };
  },
  say({ destroyed, alight, defence }, { kind }) {
    if (destroyed) return kind.endsWith("building") ? "The building is rubble." : "The position is gone.";
    return `It ${alight ? "is alight and smoking" : "stands"}${defence === null ? "" : `, with a defence value of ${defence}`}.`;
  },
});

const modifier = (description: string): z.ZodDefault<z.ZodInt> => whole(-20, 20, description).default(0);

/** §works.shelter */
export const shelterRule = defineRule({
  id: "works.shelter",
  title: "The benefit of an improved position",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    cohesion: modifier("The position's cohesion modifier"),
    combat: modifier("The position's combat modifier"),
    terrainCohesion: modifier("The terrain's cohesion modifier"),
    terrainCombat: modifier("The terrain's combat modifier"),
    turned: flag("The stand has turned from the way that the position faces"),
  }),
  example: { cohesion: 1, combat: -1, terrainCohesion: 1 },
  resolve: ({ cohesion, combat, terrainCohesion, terrainCombat, turned }) => ({
    cohesion: terrainCohesion + (turned ? 0 : cohesion),
    combat: terrainCombat + (turned ? 0 : combat),
  }),
  say: ({ cohesion, combat }) => `Cohesion is ${signed(cohesion)} and combat is ${signed(combat)}.`,
});

const inchesOf = (what: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(10_000).default(0).describe(`Inches of ${what}`);

/** §works.cost */
export const costRule = defineRule({
  id: "works.cost",
  title: "The cost of positions, wire and ditches",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    light: whole(0, 1000, "Light positions").default(0),
    medium: whole(0, 1000, "Medium positions").default(0),
    wire: inchesOf("wire"),
    ditch: inchesOf("anti-tank ditch"),
  }),
  example: { light: 2, medium: 1, wire: 4 },
  resolve: ({ light, medium, wire, ditch }, _dice, { improved: { cost } }: WorksBook) => ({
    points: light * cost.light + medium * cost.medium + (Math.ceil(wire) + Math.ceil(ditch)) * cost.inch,
  }),
  say: ({ points }) => `The works cost ${counted(points, "point")}.`,
});
