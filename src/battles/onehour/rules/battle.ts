import { z } from "zod";
import type { Sided } from "../../../engine/banners.ts";
import type { Play } from "../../../engine/game.ts";
import type { Side } from "../../../engine/scenario.ts";
import { FACES } from "../../../table/faces.ts";
import type { Weather } from "../../../table/weather.ts";
import type { WorksBook } from "../../../works/book.ts";
import type { OnehourBook } from "../book.ts";
import { GRADES, kindSchema, rankSchema } from "./kinds.ts";
import type { Survey } from "./survey.ts";

interface Named {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
}

export const rosterUnitSchema = z.object({
  type: kindSchema,
  grade: z.enum(GRADES),
  size: z.enum(["R", "S"]),
  hits: z.int().min(0),
  /** The hits that remove it. */
  limit: z.int().min(1),
  /** Units never leave the list, so that a campaign can read their fate from it. */
  status: z.enum(["standing", "removed", "bogged"]),
  /** How far through this turn's move it is. One that has pivoted may still march, and one that has marched pivot. */
  move: z.enum(["none", "pivoted", "marched", "over"]),
  shot: z.boolean(),
  headlong: z.boolean(),
  /** The rest belong to field works, and are left out of a game that has none. */
  pavises: z.boolean().optional(),
  outpost: z.boolean().optional(),
  position: z.enum(["none", "hasty", "improved"]).optional(),
  /** How far it has marched this turn. */
  marched: z.int().min(0).optional(),
  /** The hits that prepared defences have spared it. */
  spared: z.int().min(0).optional(),
});
export type RosterUnit = Named & z.infer<typeof rosterUnitSchema>;

export const rosterCommanderSchema = z.object({
  rank: rankSchema,
  /** The unit that he has rallied, and whose fate he shares. */
  joined: z.string().nullable(),
  ridden: z.boolean(),
});
export type RosterCommander = Named & z.infer<typeof rosterCommanderSchema>;

/** The attacker's front is against this face of the target. */
export const meleeSchema = z.object({ attacker: z.string(), target: z.string(), face: z.enum(FACES) });

export const phaseSchema = z.enum(["muster", "deployment", "movement", "shooting", "melee", "elimination", "over"]);

export interface Work extends Named {
  readonly kind: "camp" | "redoubt" | "trenches" | "stakes";
}

interface Roster<U> {
  readonly state: { units: U[]; melees: z.infer<typeof meleeSchema>[] };
}

/** A battle without a position in it: all that the rules know, unless they ask the survey. */
export interface Battle {
  readonly state: Roster<RosterUnit>["state"] & {
    turn: number;
    phase: z.infer<typeof phaseSchema>;
    side: Side;
    commanders: RosterCommander[];
    captured?: string[] | undefined;
  };
  readonly terms: Sided & {
    readonly sides: readonly [Side, Side];
    readonly weather: Weather;
    readonly first: Side;
    readonly turns: number;
    readonly holding: Side | null;
  };
  readonly book: OnehourBook;
  readonly works: readonly Work[];
  /** The fortification library, for the field works. */
  readonly library: WorksBook;
  readonly survey: Survey;
}

export type Umpiring = Pick<Play<unknown>, "dice" | "tell">;

export function onTable<U extends RosterUnit>({ state }: Roster<U>): U[] {
  return state.units.filter((unit) => unit.status === "standing");
}

export function armyOf<U extends RosterUnit>({ state }: Roster<U>, side: Side): U[] {
  return state.units.filter((unit) => unit.status === "standing" && unit.side === side);
}

export function enemiesOf<U extends RosterUnit>({ state }: Roster<U>, side: Side): U[] {
  return state.units.filter((unit) => unit.status === "standing" && unit.side !== side);
}

export function unitNamed<U extends RosterUnit>({ state }: Roster<U>, id: string): U | undefined {
  return state.units.find((unit) => unit.id === id && unit.status === "standing");
}

export function opponentsOf<U extends RosterUnit>(battle: Roster<U>, { id }: RosterUnit): U[] {
  return battle.state.melees
    .filter(({ attacker, target }) => attacker === id || target === id)
    .map(({ attacker, target }) => unitNamed(battle, attacker === id ? target : attacker))
    .filter((unit) => unit !== undefined);
}

export function frontalOpponent<U extends RosterUnit>(battle: Roster<U>, { id }: RosterUnit): U | undefined {
  for (const { attacker, target, face } of battle.state.melees) {
    if (attacker === id) return unitNamed(battle, target);
    if (target === id && face === "front") return unitNamed(battle, attacker);
  }
  return undefined;
}

export function isEngaged({ state }: Battle, { id }: RosterUnit): boolean {
  return state.melees.some(({ attacker, target }) => attacker === id || target === id);
}

export function leaveMelees({ state }: Battle, { id }: RosterUnit): void {
  state.melees = state.melees.filter(({ attacker, target }) => attacker !== id && target !== id);
}

/** The hits that would remove it. */
export function marginOf(unit: RosterUnit): number {
  return unit.limit - unit.hits;
}
