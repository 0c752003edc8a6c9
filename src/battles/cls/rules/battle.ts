import { z } from "zod";
import type { Play, Telling } from "../../../engine/game.ts";
import type { Side } from "../../../engine/scenario.ts";
import { TROOP_TYPES } from "../../../fight/troop-types.ts";
import { FACES } from "../../../table/faces.ts";
import type { ClsBooks } from "../book.ts";
import type { Scale } from "./scale.ts";

export const FORMATIONS = ["line", "column", "road", "square", "skirmish", "unlimbered", "limbered"] as const;
export type Formation = (typeof FORMATIONS)[number];

export const UNIT_TYPES = [...TROOP_TYPES, "leader"] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const RETREATS = ["fall-back-1", "fall-back-2", "rout"] as const;
export type Retreat = (typeof RETREATS)[number];

const count = z.int().min(0);
const id = z.string().max(120);

export const rosterUnitSchema = z.object({
  troops: z.enum(UNIT_TYPES),
  /** Figures at the start. */
  strength: count,
  figures: count,
  /** Those of its figures that make up its grenadier company. */
  grenadiers: count,
  mortar: z.boolean(),
  formation: z.enum(FORMATIONS),
  /** Skirmishers' hits and melee points that have yet to add up to a figure. */
  hits: count,
  wounds: count,
  /** The last turn on which a damaged gun is silent. */
  silentUntil: count,
  retreat: z.object({ kind: z.enum(RETREATS), since: count, failures: count }).nullable(),
  /** Over its own baseline, where it may yet rally. */
  offTable: z.boolean(),
  /** Whether it is rushing forward unbidden, or has been in melee and so never will. */
  temper: z.enum(["waiting", "rushing", "blooded"]),
  /** What it is doing this turn, and the figures that fire has cost it. */
  deed: z.enum(["holds", "moves", "charges", "changes", "squares"]),
  shot: count,
  /** It has come to grips with an enemy this turn. */
  struck: z.boolean(),
  removed: z.boolean(),
  /** The unit that it became part of before play. */
  joined: id.optional(),
});
export type RosterUnit = { readonly id: string; readonly name: string; readonly side: Side } & z.infer<
  typeof rosterUnitSchema
>;

export const meleeSchema = z.object({
  attacker: id,
  defender: id,
  /** The defender's face. */
  face: z.enum(FACES),
  stage: z.enum(["charge", "breakthrough", "locked"]),
});
export type Melee = z.infer<typeof meleeSchema>;

/** A battle without a position in it: all that the rules know, unless they ask the survey. */
export interface Battle {
  readonly scale: Scale;
  readonly turn: number;
  readonly units: RosterUnit[];
  melees: Melee[];
}

export type Playing = Play<ClsBooks>;

/** The label for a line of the log about some units. */
export function citing(rule: string, units: readonly RosterUnit[], weight?: Telling["weight"]): Telling {
  return { rule, about: units.map((unit) => unit.id), weight };
}
