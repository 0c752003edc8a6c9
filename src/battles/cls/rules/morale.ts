import { z } from "zod";
import { type Dice, type Modifier, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import { MORALE_CLASSES, type MoraleClass } from "./troops.ts";

export const RETREATS = ["fall-back-1", "fall-back-2", "rout"] as const;
export type Retreat = (typeof RETREATS)[number];

/** What bears on a unit's nerve. Whatever does not apply to its class is ignored. */
export interface Nerve {
  readonly unit: MoraleClass;
  readonly grenadiersNear?: boolean;
  readonly scotsCharging?: boolean;
  readonly leaderNear?: boolean;
  readonly chargedByHighlanders?: boolean;
  readonly meleeInColumn?: boolean;
  /** The house modifiers. */
  readonly others?: readonly Modifier[];
}

export interface MoraleTest {
  readonly rating: number;
  readonly passed: boolean;
  readonly retreat: Retreat | null;
}

const ROWS = {
  "government-line": "governmentLine",
  grenadiers: "grenadiers",
  "government-cavalry": "governmentCavalry",
  "government-artillery": "regularArtillery",
  lifeguard: "lifeguard",
  "jacobite-cavalry": "jacobiteCavalry",
  "jacobite-infantry": "jacobiteInfantry",
  foreign: "foreign",
  "french-artillery": "regularArtillery",
  "highland-artillery": "highlandArtillery",
} as const;

export function ratingOf({ unit, grenadiersNear }: Nerve, { morale }: ClsBook): number {
  return morale.ratings[unit === "government-line" && grenadiersNear ? "withGrenadiers" : ROWS[unit]];
}

export function testMorale(nerve: Nerve, dice: Dice, book: ClsBook, occasion = "Morale"): MoraleTest {
  const { morale } = book;
  const government = nerve.unit === "grenadiers" || nerve.unit.startsWith("government");
  const rating = ratingOf(nerve, book);
  const roll = {
    rule: "cls.morale",
    label: `${occasion}, rating ${rating}`,
    dice: 2,
    modifiers: modifiers(
      nerve.scotsCharging && { by: morale.charging, why: "charging" },
      nerve.leaderNear && !government && { by: morale.leader, why: "leader near" },
      nerve.chargedByHighlanders && government && { by: morale.highlandCharge, why: "charged by Highlanders" },
      nerve.meleeInColumn && { by: morale.inColumn, why: "in column" },
      ...(nerve.others ?? []),
    ),
  };
  const short = rating - dice.total(roll);
  if (short <= 0) return { rating, passed: true, retreat: null };
  const retreat = short <= morale.fallBackOne ? "fall-back-1" : short <= morale.fallBackTwo ? "fall-back-2" : "rout";
  return { rating, passed: false, retreat };
}

export const RETREAT_NAMES: Readonly<Record<Retreat, string>> = {
  "fall-back-1": "Fall Back 1",
  "fall-back-2": "Fall Back 2",
  rout: "rout",
};

export const moraleRule = defineRule({
  id: "cls.morale",
  title: "Morale",
  basis: "printed",
  throws: "2D6.",
  inputs: z.strictObject({
    unit: z.enum(MORALE_CLASSES).describe("The kind of unit"),
    grenadiersNear: flag("A line battalion has its grenadiers, or some are near"),
    charging: flag("Scottish Jacobite foot is charging"),
    leaderNear: flag("A Jacobite unit is near the Prince or Lord George Murray"),
    chargedByHighlanders: flag("A Government unit is charged by Jacobite Highlanders"),
    meleeInColumn: flag("The unit is caught in column"),
  }),
  example: { unit: "government-line", grenadiersNear: true, chargedByHighlanders: true },
  resolve: (nerve, dice, book: ClsBook) =>
    testMorale({ ...nerve, scotsCharging: nerve.charging && nerve.unit === "jacobite-infantry" }, dice, book),
  say: ({ retreat }) => (retreat ? `The unit fails: ${RETREAT_NAMES[retreat]}.` : "The unit stands."),
});
