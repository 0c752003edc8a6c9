import { z } from "zod";
import { admit } from "../base/gate.ts";
import { sumOf } from "../base/numbers.ts";
import { refuse } from "../base/rule-error.ts";
import { capitalised, counted, grouped } from "../base/words.ts";
import { nameSchema } from "../engine/scenario.ts";
import { TROOP_TYPES } from "../fight/troop-types.ts";
import { MOST_COUNTED } from "./reading/counts.ts";
import { tidied } from "./reading/words.ts";

export const ARMY_SIDES = ["jacobite", "government"] as const;
export type ArmySide = (typeof ARMY_SIDES)[number];

const count = z.int().min(0).max(MOST_COUNTED);

export const unitSchema = z.object({
  name: nameSchema,
  /** Null where the list gives only figures. */
  men: count.nullable(),
  figures: count,
  side: z.enum(ARMY_SIDES),
  troops: z.enum(TROOP_TYPES),
  /** Its brigade, or whatever heading it stood under. */
  group: z.string(),
  /** The figures of each battalion, for a regiment that takes the field as more than one. */
  battalions: z.array(count),
  /** Figures of the grenadier company. Null for whatever is usual in such troops. */
  grenadiers: count.nullable(),
  facings: z.string(),
  breeches: z.string(),
  flag: z.string(),
  /** Any rule of its own, beyond those of its troop type. */
  special: z.string(),
  notes: z.string(),
  /** The columns of its list that mean nothing to us, kept for their owner. */
  extra: z.array(z.tuple([z.string(), z.string()])),
});
export type Unit = z.infer<typeof unitSchema>;

/** As much of a unit as decides its figures and stands. */
export type Ranks = Pick<Unit, "troops" | "figures" | "grenadiers">;

export const armySchema = z.object({ name: nameSchema, units: z.array(unitSchema).min(1) });
export type Army = z.infer<typeof armySchema>;

export function figuresIn(units: readonly Pick<Unit, "figures">[]): number {
  return sumOf(units, ({ figures }) => figures);
}

/** "38 units, 599 figures" */
export function sizeInWords(units: readonly Unit[]): string {
  const figures = figuresIn(units);
  return `${counted(units.length, "unit")}, ${grouped(figures)} ${figures === 1 ? "figure" : "figures"}`;
}

/** "Jacobite: 3 units, 55 figures, 1,100 men", for each side that has any. */
export function sidesInWords(units: readonly Unit[]): string[] {
  return ARMY_SIDES.flatMap((side) => {
    const own = units.filter((unit) => unit.side === side);
    const men = sumOf(own, (unit) => unit.men ?? 0);
    const all = own.every((unit) => unit.men !== null) ? "" : " where given";
    return own.length > 0
      ? `${capitalised(side)}: ${sizeInWords(own)}${men > 0 ? `, ${grouped(men)} men${all}` : ""}`
      : [];
  });
}

/** A regiment as the units that it puts on the table: itself, or each of its battalions. */
export function battalionsOf(unit: Unit): Unit[] {
  const { battalions, figures, men } = unit;
  if (battalions.length < 2 || sumOf(battalions, (each) => each) !== figures) return [unit];
  return battalions.map((each, at) => ({
    ...unit,
    name: partName(unit.name, `battalion ${at + 1}`),
    men: men === null ? null : Math.round((men * each) / figures),
    figures: each,
    battalions: [],
  }));
}

/** "Glengarry, battalion 2", still short enough to be a name. */
export function partName(name: string, part: string): string {
  return `${name.slice(0, 118 - part.length)}, ${part}`;
}

export function blankUnit(): Unit {
  const words = { group: "", facings: "", breeches: "", flag: "", special: "", notes: "" };
  return {
    name: "New unit",
    men: 400,
    figures: 20,
    side: "jacobite",
    troops: "highlanders",
    battalions: [],
    grenadiers: null,
    extra: [],
    ...words,
  };
}

/** Typed words as the reader would have them, so that an export reads back the same. */
export function withTidyWords({ name, units }: Army): Army {
  const tidy = (unit: Unit): Unit => ({
    ...unit,
    ...Object.fromEntries(
      Object.entries(unit).flatMap(([field, value]) => (typeof value === "string" ? [[field, tidied(value)]] : [])),
    ),
  });
  return { name: tidied(name), units: units.map(tidy) };
}

/** An army that has been typed or corrected, checked for keeping. */
export function finished(army: Army): Army {
  const nameless = army.units.findIndex((unit) => !unit.name.trim());
  if (!army.name.trim()) refuse("Give the army a name.");
  if (nameless >= 0) refuse(`Unit ${nameless + 1} needs a name.`);
  return admit(armySchema, withTidyWords(army), "The army");
}
