import { z } from "zod";
import { capitalised } from "../../../base/words.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { OnehourBook } from "../book.ts";

export const KINDS = ["infantry", "cavalry", "skirmishers", "highlanders", "artillery", "mortars"] as const;
export type Kind = (typeof KINDS)[number];
export type Shooter = Exclude<Kind, "cavalry" | "highlanders">;

export const GRADES = ["seasoned", "raw", "militia"] as const;
export type Grade = (typeof GRADES)[number];

export const kindSchema = z.enum(KINDS);
export const gradeSchema = z.enum(GRADES).default("seasoned");

export function isPiece(kind: Kind): boolean {
  return kind === "artillery" || kind === "mortars";
}

export function charges(kind: Kind): boolean {
  return kind === "cavalry" || kind === "highlanders";
}

export function shoots(kind: Kind): kind is Shooter {
  return !charges(kind);
}

/** Skirmishers and pieces: few hits remove them, and they suffer double in melee. */
export function isWeak(kind: Kind): boolean {
  return kind === "skirmishers" || isPiece(kind);
}

/** The hits that remove a unit. */
export function limitOf(kind: Kind, grade: Grade, small: boolean, { limit }: OnehourBook): number {
  const usual = Math.max(1, limit[kind] - (grade === "seasoned" || isWeak(kind) ? 0 : limit.raw));
  return small ? Math.ceil((usual * limit.smallThirds) / 3) : usual;
}

export const limitRule = defineRule({
  id: "onehour.limit",
  title: "Hits that remove a unit",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    unit: kindSchema.describe("The type of unit"),
    grade: gradeSchema.describe("Its grade"),
    small: flag("It is an S unit from the campaign"),
  }),
  example: { unit: "cavalry", grade: "militia" },
  resolve: ({ unit, grade, small }, _dice, book: OnehourBook) => ({ hits: limitOf(unit, grade, small, book) }),
  say: ({ hits }, { unit, grade }) => `${capitalised(grade)} ${unit}: removed at ${hits} hits.`,
});
