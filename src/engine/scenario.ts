import { z } from "zod";
import { capitalised, spelledOut } from "../base/words.ts";

/** A side's id, such as `jacobite`. */
export type Side = string;
/** A side, the umpire, who sees everything, or a spectator, who sees only what is public. */
export type Seat = string;

export const UMPIRE = "umpire";
export const SPECTATOR = "spectator";
export const DRAW = "draw";

export const slug = z
  .string()
  .max(60)
  .regex(/^[a-z0-9][a-z0-9-]*$/, "expected lower-case letters, digits and hyphens")
  .refine((id) => id !== "constructor", "expected another name: that one is reserved");

export const sideSchema = slug.refine((id) => ![UMPIRE, SPECTATOR, DRAW].includes(id), "expected the name of a side");

/** A name that a user may have typed. */
export const nameSchema = z.string().trim().min(1).max(120);

/** The fields that every scenario file has. Each system adds its own with `extend`. */
export const scenarioSchema = z.strictObject({
  format: z
    .int()
    .min(1)
    .refine((format) => format === 1, "this file is from a newer Chamade, and needs one to open it")
    .default(1),
  id: slug,
  system: slug,
  title: nameSchema,
  /** One sentence for the first screen. */
  summary: z.string().max(400).default(""),
  briefing: z.string().max(8000).default(""),
  sides: z
    .tuple([sideSchema, sideSchema])
    .refine(([first, second]) => first !== second, "expected two different sides")
    .default(["jacobite", "government"]),
  /** Switches and numbers that this scenario plays with, unless the players choose otherwise. */
  rulings: z.record(z.string(), z.string()).default({}),
  house: z.record(z.string(), z.unknown()).default({}),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export function opponentOf(sides: readonly [Side, Side], side: Side): Side {
  return sides[0] === side ? sides[1] : sides[0];
}

/** "Jacobite": the form that goes before a noun. */
export function seatName(seat: Seat): string {
  return capitalised(spelledOut(seat));
}

/** "the Jacobites", "the Government": the form that stands alone. */
export function theSide(seat: Seat): string {
  if (seat === UMPIRE || seat === SPECTATOR) return `the ${seat}`;
  return seat === "jacobite" ? "the Jacobites" : `the ${seatName(seat)}`;
}
