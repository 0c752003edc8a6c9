import { z } from "zod";
import { sumOf } from "../base/numbers.ts";
import { bannersSchema } from "../engine/banners.ts";
import { type Side, slug } from "../engine/scenario.ts";
import type { SetupBooks } from "../setup/book.ts";
import { piecesAllowed, SITUATIONS, type Situation } from "../setup/situations.ts";
import { WEATHERS } from "../table/weather.ts";
import { GROUNDS } from "./ground.ts";
import { unitsLostSchema } from "./losses.ts";
import { PIECE_KINDS } from "./pieces.ts";
import type { Clash, Line } from "./quick-battle.ts";
import { type Party, partyAsItStands, partySchema, pieces, pointsOf, type Regiment } from "./troops.ts";

/** A great castle, a walled town, an artillery fort, or a tower or small castle. */
export const FORTRESSES = ["castle", "town", "fort", "tower"] as const;
export type Fortress = (typeof FORTRESSES)[number];

/** In the open; against whole walls; at a breach; or out against the trenches. */
export const FIGHT_KINDS = ["field", "storm", "breach", "sally"] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

/** A fight that has gone to a table: on the screen, or a `real` one that Chamade umpires. */
export const tableSchema = z.strictObject({
  system: slug,
  by: z.enum(["players", "bots"]),
  real: z.literal(true).optional(),
});

/** How a battle on a table ended, whether the table was real or on the screen. */
export const tableResultSchema = z.strictObject({
  /** A side, or `draw`. */
  winner: z.string(),
  /** Ids of the units that broke or were removed. */
  broken: z.array(z.string()).max(400).default([]),
  /** Points lost outright, where companies or half a regiment fought: a unit's id for each. */
  weakened: unitsLostSchema.default([]),
  /** Names of the commanders whose units were destroyed. */
  commanders: z.array(z.string()).max(40).default([]),
  /** Ids of a beaten garrison's units that quit the place instead of going back in. Null asks their owner. */
  away: unitsLostSchema.nullable().default([]),
  /** Pieces destroyed, by side: so many of each kind, or a number, of which the lightest go first. */
  pieces: z
    .record(z.string(), z.union([z.int().min(0), z.partialRecord(z.enum(PIECE_KINDS), z.int().min(0))]))
    .default({}),
});
export type TableResult = z.infer<typeof tableResultSchema>;

/** What the rules know of a place, whatever it is called. */
export const placeTraitsSchema = z.object({
  /** It keys the place's dice and its ground. Left out, its name does. */
  placeId: z.string().min(1).max(120).optional(),
  /** Where the place lies, which decides the ground unless that is given. */
  region: z.string().optional(),
  ground: z.enum(GROUNDS).optional(),
  /** Its bastions hold magazines, which mortars can blow up. */
  magazines: z.boolean().optional(),
});
export type PlaceTraits = z.infer<typeof placeTraitsSchema>;

/** A request for a battle, held in the state of a siege or a campaign until it is settled. */
export const fightSchema = z.object({
  id: z.string(),
  title: z.string(),
  kind: z.enum(FIGHT_KINDS),
  place: z.string(),
  ...placeTraitsSchema.shape,
  /** How its war names and draws the sides. A table that is set for it inherits them. */
  banners: bannersSchema.optional(),
  /** The walls that the fight is about, if any. */
  fortress: z.enum(FORTRESSES).nullable(),
  /** Set where a fight is open enough to count as a `breach`, though no wall is down. */
  wallsWhole: z.boolean().optional(),
  /** Which of the table set-ups for a fortress applies, if any does. */
  situation: z.string().nullable(),
  weather: z.enum(WEATHERS),
  attacker: z.string(),
  defender: z.string(),
  bothAttack: z.boolean(),
  /** Copies of the forces as they came to the field. In the open, the attacker counts as the besieger. */
  parties: z.array(partySchema.extend({ role: z.enum(["besieger", "garrison", "outsider"]) })).min(2),
  /** The general in command for each side that has generals. */
  seats: z.record(z.string(), z.string()).optional(),
  /** The club night that it waits for, while its campaign goes on. */
  pinned: z.string().optional(),
  /** The sides that have left it to the other to say how it is settled. */
  deferred: z.array(z.string()),
  /** `side` answers for the table while it is open. */
  table: tableSchema.extend({ side: z.string() }).optional(),
  /** A result that waits for the beaten garrison to choose its way. */
  result: tableResultSchema.optional(),
});
export type Fight = z.infer<typeof fightSchema>;

/** A siege holds one fight as `fight` and a campaign many as `fights`, in state and view alike. */
export interface FightHolder {
  readonly fight?: Fight | null;
  readonly fights?: readonly Fight[];
}

export function fightsIn(holder: FightHolder): readonly Fight[] {
  return holder.fights ?? (holder.fight ? [holder.fight] : []);
}

export function unitsOf(parties: readonly Party[], side: Side): Regiment[] {
  return parties.flatMap((party) => (party.side === side ? party.troops.units : []));
}

function enrol(line: Record<"highlanders" | "trained" | "raw", number>, unit: Regiment): void {
  if (unit.grade === "raw") line.raw += pointsOf(unit);
  else if (unit.arm === "highland") line.highlanders += pointsOf(unit);
  else line.trained += pointsOf(unit);
}

export function lineOf(parties: readonly Party[], side: Side): Line {
  const line = { highlanders: 0, trained: 0, raw: 0 };
  for (const { side: own, troops } of parties) {
    if (own !== side) continue;
    line.raw += pieces(troops);
    for (const unit of troops.units) enrol(line, unit);
  }
  return line;
}

type Meeting = Pick<Fight, "kind" | "situation" | "wallsWhole" | "attacker" | "defender" | "bothAttack" | "parties">;

/** §setup.relief-only Null in the open. A relief that names no set-up is one that the garrison only watches. */
export function situationAt({ situation, parties }: Pick<Fight, "situation" | "parties">): Situation | null {
  if (SITUATIONS.includes(situation as Situation)) return situation as Situation;
  return parties.some(({ role }) => role === "outsider") ? "relief-only" : null;
}

/** A wall is down, and not merely the gate open. */
function isAtBreach({ kind, wallsWhole }: Pick<Fight, "kind" | "wallsWhole">): boolean {
  return kind === "breach" && !wallsWhole;
}

/** A fortress's guns are fixed, so none goes out with a sally or a sortie. */
export function movablePieces(fight: Meeting, { role, troops }: Fight["parties"][number]): number {
  const comesOut = fight.kind === "sally" || fight.situation === "relief-sortie";
  return role === "garrison" && comesOut ? 0 : pieces(troops);
}

/** The pieces that a side has in the fight. A restriction on missiles falls on the side as a whole. */
export function piecesFielded(fight: Meeting, side: Side, { setup }: SetupBooks): number {
  const situation = situationAt(fight);
  const owned = sumOf(fight.parties, (party) => (party.side === side ? movablePieces(fight, party) : 0));
  return situation ? piecesAllowed(owned, situation, setup) : owned;
}

/** The two sides as a quick battle counts them: with the pieces and the shaken foot that a table would give them. */
export function clashOf(fight: Meeting, books: SetupBooks): Clash {
  const atBreach = isAtBreach(fight);
  const line = (side: Side): Line => {
    const steady = { highlanders: 0, trained: 0, raw: piecesFielded(fight, side, books) };
    const shaken = { highlanders: 0, trained: 0, raw: 0 };
    for (const { side: own, role, troops } of fight.parties) {
      if (own !== side) continue;
      for (const unit of troops.units)
        enrol(atBreach && role === "garrison" && unit.grade !== "elite" ? shaken : steady, unit);
    }
    return atBreach ? Object.assign(steady, { shaken }) : steady;
  };
  const { attacker, defender, kind, bothAttack } = fight;
  return { attacker: line(attacker), defender: line(defender), walls: kind === "storm", bothAttack };
}

export function partyOf(party: Party, role: Fight["parties"][number]["role"]): Fight["parties"][number] {
  const { side, name, troops } = partyAsItStands(party);
  return { side, name, troops, role };
}
