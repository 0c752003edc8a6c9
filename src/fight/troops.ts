import { z } from "zod";
import type { Whole } from "../base/json.ts";
import { counted, listed } from "../base/words.ts";
import { nameSchema, sideSchema, slug } from "../engine/scenario.ts";
import type { FightBook } from "./book.ts";
import { pieces, piecesInWords } from "./pieces.ts";
import { TROOP_KINDS, TROOP_TYPES } from "./troop-types.ts";

export { pieces };

export const SIZES = ["S", "R"] as const;
export const ARMS = ["highland", "foot", "horse"] as const;
export const GRADES = ["raw", "trained", "elite"] as const;

export const REGIMENT_TYPES = TROOP_TYPES.filter((type) => TROOP_KINDS[type].arm !== "guns");

/** A regiment as a scenario file lists it. */
const listedRegimentSchema = z.strictObject({
  name: nameSchema,
  size: z.enum(SIZES).default("R"),
  arm: z.enum(ARMS).default("foot"),
  grade: z.enum(GRADES).default("trained"),
  /** One of a campaign's own kinds of troops. */
  kind: slug.optional(),
  /** Old soldiers, fit for garrison duty. */
  invalids: z.boolean().optional(),
  /** Foreign regulars, who volley and form square where the rules tell them from the rest of their side. */
  foreign: z.boolean().optional(),
  /** Left out, the type follows from its side, arm and grade. Given, it lasts through any promotion. */
  fightsAs: z.enum(REGIMENT_TYPES).optional().describe("In Column, Line and Square"),
});

// A file's limits do not hold in play, where forces join and one name is made from another.
const madeName = z.string().min(1);
const count = z.int().min(0);

const regimentSchema = listedRegimentSchema.extend({
  id: z.string(),
  name: madeName,
  /** Its type under a battle system, where its kind gives one. */
  tables: z.record(z.string(), z.string()).optional(),
});
export type Regiment = z.infer<typeof regimentSchema>;

export const commanderSchema = z.strictObject({
  name: nameSchema,
  /** A is the best. */
  grade: z.enum(["A", "B", "C", "D", "E"]).default("C"),
  /** He has a figure in Column, Line and Square, and steadies the troops near it. */
  inspiring: z.boolean().optional().describe("Inspiring"),
});
export type Commander = z.infer<typeof commanderSchema>;

const pieceCount = z.int().min(0).max(200);

function hasItsOwnArm({ arm, fightsAs }: z.infer<typeof listedRegimentSchema>): boolean {
  return !fightsAs || (TROOP_KINDS[fightsAs].arm === "horse") === (arm === "horse");
}
const WRONG_ARM = { path: ["fightsAs"], message: "expected a type of horse for horse, and a type of foot for foot" };

/** Troops as a scenario file lists them. */
export const musterSchema = z.strictObject({
  units: z.array(listedRegimentSchema.refine(hasItsOwnArm, WRONG_ARM)).max(100),
  light: pieceCount.default(0),
  heavy: pieceCount.default(0),
  mortars: pieceCount.optional(),
  commanders: z.array(commanderSchema).max(20).default([]),
});
export type Muster = z.infer<typeof musterSchema>;

const troopsSchema = musterSchema.extend({
  units: z.array(regimentSchema),
  light: count.default(0),
  heavy: count.default(0),
  mortars: count.optional(),
  commanders: z.array(commanderSchema).default([]),
  /** Points that are lost, though the owner has yet to say from which units. */
  owed: z.int().min(0),
  /** No unit may give up more than one of the points owed. */
  spread: z.boolean(),
});
export type Troops = z.infer<typeof troopsSchema>;

export const partySchema = z.object({ side: sideSchema, name: madeName, troops: troopsSchema });
export type Party = z.infer<typeof partySchema>;

/** Every regiment is made here, since troops of one layout are much quicker to count. */
export function regimentOf(unit: Muster["units"][number], id: string, tables?: Regiment["tables"]): Regiment {
  const { name, size, arm, grade, kind, invalids, foreign, fightsAs } = unit;
  return {
    name,
    size,
    arm,
    grade,
    kind,
    invalids,
    foreign,
    fightsAs,
    tables: tables && { ...tables },
    id,
  } satisfies Whole<Regiment>;
}

export function troopsOf(
  units: Regiment[],
  rest: Omit<Muster, "units"> & Partial<Pick<Troops, "owed" | "spread">>,
): Troops {
  const { light, heavy, mortars, owed = 0, spread = false } = rest;
  const commanders = rest.commanders.map(
    ({ name, grade, inspiring }) => ({ name, grade, inspiring }) satisfies Whole<Commander>,
  );
  return { units, light, heavy, mortars: mortars || undefined, commanders, owed, spread } satisfies Whole<Troops>;
}

export function mustered(muster: Muster, prefix: string): Troops {
  const units = muster.units.map((unit, at) => regimentOf(unit, `${prefix}-${at + 1}`));
  return troopsOf(units, muster);
}

/** A party as it is now, which later losses will leave as it was. */
export function partyAsItStands({ side, name, troops }: Party): Party {
  const units = troops.units.map((unit) => regimentOf(unit, unit.id, unit.tables));
  return { side, name, troops: troopsOf(units, troops) };
}

export function pointsOf(unit: Pick<Regiment, "size">): number {
  return unit.size === "R" ? 2 : 1;
}

export function points(troops: Muster & { readonly owed?: number }): number {
  let sum = 0;
  for (const unit of troops.units) sum += pointsOf(unit);
  return sum - (troops.owed ?? 0);
}

export function isDestroyed({ troops }: Party): boolean {
  return troops.owed >= troops.units.length && points(troops) === 0;
}

export function men(troops: Muster, book: FightBook): number {
  const { horse, foot } = book.menToAPoint;
  let sum = 0;
  for (const unit of troops.units) sum += pointsOf(unit) * (unit.arm === "horse" ? horse : foot);
  return sum;
}

/** "15 points and 4 light pieces" */
export function strengthInWords(troops: Muster): string {
  return listed([counted(points(troops), "point"), ...piecesInWords(troops)]);
}
