import { z } from "zod";
import { type Dice, type Modifier, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, Retreat, RosterUnit } from "./battle.ts";
import { grenadiersOf } from "./figures.ts";
import { measured } from "./scale.ts";
import type { Umpiring } from "./survey.ts";
import { MORALE_CLASSES, type MoraleClass } from "./troops.ts";
import { diceOf, isPresent, mustRally, named, traitsOf } from "./units.ts";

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

/** §cls.morale */
function testMorale(nerve: Nerve, dice: Dice, book: ClsBook, occasion = "Morale"): MoraleTest {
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

function nerveOf(unit: RosterUnit, battle: Battle, { books, survey }: Umpiring): Nerve {
  const { morale } = books.cls;
  const { army, morale: row, scottish } = traitsOf(unit);
  const isNear = (steadies: (other: RosterUnit) => boolean): boolean => {
    const others = battle.units.filter((other) => other.side === unit.side && isPresent(other) && steadies(other));
    return !unit.offTable && others.length > 0 && survey.isNear(battle, unit, others, measured(morale.near, battle));
  };
  const hasGrenadiers = (other: RosterUnit): boolean =>
    (other.troops === "grenadiers" || grenadiersOf(other) > 0) && !mustRally(other);
  const worn = unit.strength - unit.figures >= unit.strength * morale.wornShare;
  return {
    unit: row,
    grenadiersNear: row === "government-line" && (grenadiersOf(unit) > 0 || isNear(hasGrenadiers)),
    leaderNear: army === "jacobite" && isNear(({ troops }) => troops === "leader"),
    scotsCharging: unit.deed === "charges" && scottish,
    others: modifiers(worn && { by: morale.worn, why: "heavy losses" }),
  };
}

export interface Occasion extends Pick<Nerve, "chargedByHighlanders" | "meleeInColumn"> {
  readonly label: string;
  readonly others?: readonly Modifier[];
}

/** §cls.tests */
export function testUnit(unit: RosterUnit, occasion: Occasion, battle: Battle, play: Umpiring): MoraleTest {
  const { dice, books } = play;
  const nerve = nerveOf(unit, battle, play);
  const others = [...(nerve.others ?? []), ...(occasion.others ?? [])];
  return testMorale(
    Object.assign(nerve, occasion, { others }),
    diceOf(unit, dice),
    books.cls,
    `${named(unit)}: ${occasion.label}`,
  );
}

export const moraleRule = defineRule({
  id: "cls.morale",
  title: "Morale",
  basis: "printed",
  throws: "2D6.",
  inputs: z.strictObject({
    unit: z.enum(MORALE_CLASSES).describe("The kind of unit"),
    grenadiersNear: flag("A line battalion has its grenadiers, or some are near"),
    charging: flag("Scottish Jacobite foot is charging"),
    leaderNear: flag("A Jacobite unit is near an inspiring leader"),
    chargedByHighlanders: flag("A Government unit is charged by Jacobite Highlanders"),
    meleeInColumn: flag("The unit is caught in column"),
  }),
  example: { unit: "government-line", grenadiersNear: true, chargedByHighlanders: true },
  resolve: (nerve, dice, book: ClsBook) =>
    testMorale({ ...nerve, scotsCharging: nerve.charging && nerve.unit === "jacobite-infantry" }, dice, book),
  say: ({ retreat }) => (retreat ? `The unit fails: ${RETREAT_NAMES[retreat]}.` : "The unit stands."),
});
