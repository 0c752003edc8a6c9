import { z } from "zod";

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

export const rankSchema = z.enum(["chief", "sub"]);
export type Rank = z.infer<typeof rankSchema>;
