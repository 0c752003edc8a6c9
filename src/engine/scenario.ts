import { z } from "zod";
import { bannersSchema, namesOf, type Sided, USUAL_SIDES } from "./banners.ts";

/** A side's id, such as `allied`. */
export type Side = string;
/** A side or one of its generals, the umpire, who sees everything, or a spectator, who sees only what is public. */
export type Seat = string;

/** Of saves, scenarios and house rules alike. */
export const FORMAT = 2;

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
    .refine((format) => format <= FORMAT, "this file is from a newer Chamade, and needs one to open it")
    .default(FORMAT),
  id: slug,
  system: slug,
  title: nameSchema,
  /** One sentence for the first screen. */
  summary: z.string().max(400).default(""),
  briefing: z.string().max(8000).default(""),
  sides: z
    .tuple([sideSchema, sideSchema])
    .refine(([first, second]) => first !== second, "expected two different sides")
    .default(USUAL_SIDES),
  banners: bannersSchema.optional(),
  /** Switches and numbers that this scenario plays with, unless the players choose otherwise. */
  rulings: z.record(z.string(), z.string()).default({}),
  house: z.record(z.string(), z.unknown()).default({}),
});
export type Scenario = z.infer<typeof scenarioSchema> & Pick<Sided, "generals">;

export function sideOf(seat: Seat, { generals }: Sided): Side {
  return generals?.find((general) => general.seat === seat)?.side ?? seat;
}

export function seatsFor(side: Side, { generals = [] }: Sided): Seat[] {
  const own = generals.flatMap((general) => (general.side === side ? general.seat : []));
  return own.length > 0 ? own : [side];
}

/** The seats that a person or a bot plays. */
export function playingSeats(war: Sided): readonly Seat[] {
  const { sides = [], generals } = war;
  return generals ? sides.flatMap((side) => seatsFor(side, war)) : sides;
}

export function opponentOf(sides: readonly [Side, Side], side: Side): Side {
  return sides[0] === side ? sides[1] : sides[0];
}

/** "Allied": the form that goes before a noun. */
export function seatName(seat: Seat, war?: Sided): string {
  return namesOf(seat, war).adjective;
}

/** "the Allies", "the umpire": the form that stands alone. */
export function theSide(seat: Seat, war?: Sided): string {
  return seat === UMPIRE || seat === SPECTATOR ? `the ${seat}` : namesOf(seat, war).name;
}
