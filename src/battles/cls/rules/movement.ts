import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted, listed } from "../../../base/words.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import { inches } from "../../../table/measure.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, RosterUnit } from "./battle.ts";
import { atScale, measured, type Scale, scaleSchema, underSwitch } from "./scale.ts";
import { MOVERS, type Mover } from "./troops.ts";
import { traitsOf } from "./units.ts";

const MODES = ["line", "charge", "column", "road", "skirmish", "unlimbered", "limbered"] as const;
export type Mode = (typeof MODES)[number];

interface Going {
  readonly unit: Mover;
  readonly mode: Mode;
  readonly rough: boolean;
  readonly scale: Scale;
}

const ROWS = {
  regulars: "foot",
  highlanders: "highlanders",
  "light-cavalry": "lightHorse",
  "heavy-cavalry": "heavyHorse",
  artillery: "guns",
} as const;

/** §cls.move A turn's move in inches. */
function moveRate({ unit, mode, rough, scale }: Going, { move }: ClsBook): number {
  const guns = unit === "artillery";
  const row: Partial<Record<Mode, number>> = guns && rough ? move.gunsInRough : move[ROWS[unit]];
  const inches = row[mode] ?? refuse(`mode must be ${listed(Object.keys(row), "or")} for ${unit}, not "${mode}".`);
  return atScale(rough && !guns ? inches * move.rough : inches, scale);
}

export function rateOf(unit: RosterUnit, mode: Mode | null, battle: Battle, book: ClsBook, rough = false): number {
  if (unit.troops === "leader") return measured(book.move.leader, battle);
  return mode === null ? 0 : inches(moveRate({ unit: traitsOf(unit).mover, mode, rough, scale: battle.scale }, book));
}

export const moveRule = defineRule({
  id: "cls.move",
  title: "Rates of movement",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    unit: z.enum(MOVERS).describe("The kind of unit"),
    mode: z.enum(MODES).describe("How it moves: artillery goes unlimbered, limbered or by road"),
    rough: flag("The ground is rough"),
    scale: scaleSchema,
  }),
  example: { unit: "highlanders", mode: "charge" },
  resolve: (going, _dice, book: ClsBook) => ({ inches: moveRate(underSwitch(going, book), book) }),
  say: ({ inches }) => `It moves up to ${counted(inches, "inch", "inches")}.`,
});
