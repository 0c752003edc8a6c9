import { z } from "zod";
import { ARMS, GRADES, SIZES } from "../../../fight/troops.ts";
import type { StormBook } from "../book.ts";

const STORM_ARMS = [...ARMS, "gun", "light-gun", "mortar"] as const;

const BURDENS = ["ladders", "fascines", "nothing"] as const;

/** What kind of troops a unit is, in a scenario file and in play alike. */
export const troopFields = {
  arm: z.enum(STORM_ARMS).default("foot"),
  size: z.enum(SIZES).default("S"),
  grade: z.enum(GRADES).default("trained"),
  invalids: z.boolean().optional(),
  /** On the garrison's side, but come from outside: its guns may move, and no breach has shaken it. */
  relief: z.boolean().optional(),
  /** For the options: the sappers among its men, and what it brings to the walls. */
  sappers: z.int().min(0).max(6).optional(),
  carries: z.enum(BURDENS).optional(),
};
export type Troop = z.infer<z.ZodObject<typeof troopFields>>;

export function isFoot({ arm }: Pick<Troop, "arm">): boolean {
  return arm === "foot" || arm === "highland";
}

export function isPiece({ arm }: Pick<Troop, "arm">): boolean {
  return arm === "gun" || arm === "light-gun" || arm === "mortar";
}

/** §storm.units */
export function profileOf({ arm, size }: Troop, { units }: StormBook): StormBook["units"]["gun"] {
  if (arm === "gun" || arm === "mortar") return units[arm];
  return arm === "light-gun" ? units.lightGun : units[arm === "horse" ? "horse" : "foot"][size];
}

export function saveOf(troop: Troop, book: StormBook): number {
  return troop.grade === "raw" || troop.invalids ? book.units.rawSave : profileOf(troop, book).save;
}

export function isShaken(unit: Troop & { readonly casualties: number }, book: StormBook): boolean {
  return unit.casualties >= profileOf(unit, book).stamina;
}

/** Shaken or disordered: it hits less easily and supports nobody. */
export function isUnsteady(
  unit: Troop & { readonly casualties: number; readonly disordered: boolean },
  book: StormBook,
): boolean {
  return unit.disordered || isShaken(unit, book);
}

const IRREGULAR: Readonly<Record<string, string>> = { are: "is", have: "has", rally: "rallies", occupy: "occupies" };

/** A unit's name with a verb that agrees: "Camerons climb", "Six-pounder fires". */
export function they({ name }: { readonly name: string }, verb: string): string {
  return `${name} ${/(s|men|s')$/.test(name) ? verb : (IRREGULAR[verb] ?? `${verb}s`)}`;
}
