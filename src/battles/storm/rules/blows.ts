import { z } from "zod";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag, whole } from "../../../engine/rule.ts";
import type { StormBook } from "../book.ts";
import { casualtiesInWords, natural, needInput, saveInput, throwToSave } from "./shooting.ts";

export interface Blows {
  readonly dice: number;
  readonly need: number;
  readonly save: number;
  readonly charging?: boolean;
  readonly ladder?: boolean;
  readonly shaken?: boolean;
  readonly highlanders?: boolean;
}

/** §storm.strike One unit's blows in a melee, as casualties. */
export function strike(blows: Blows, dice: Dice, book: StormBook): number {
  const impetus = blows.charging && !blows.ladder;
  const roll = {
    rule: "storm.strike",
    label: "Blows",
    modifiers: modifiers(
      impetus && { by: book.hits.chargeEasier, why: "easier after a charge" },
      blows.ladder && { by: -book.rampart.ladders, why: "harder from ladders" },
      blows.shaken && { by: -book.hits.shakenHarder, why: "harder when shaken or disordered" },
    ),
  };
  let hits = dice.pool(roll, blows.dice, natural(blows.need));
  if (impetus && blows.highlanders)
    hits += dice.pool(
      { ...roll, label: "Misses again, for the Highland charge" },
      blows.dice - hits,
      natural(blows.need),
    );
  return throwToSave("storm.strike", hits, { save: blows.save, target: "open" }, dice, book);
}

export const strikeRule = defineRule({
  id: "storm.strike",
  title: "Blows in a melee",
  basis: "ruling",
  throws: "All the dice to hit, then a save for each hit.",
  inputs: z.strictObject({
    dice: whole(0, 100, "Melee dice"),
    charging: flag("The unit charged this turn"),
    ladder: flag("It fights from ladders"),
    shaken: flag("It is shaken or disordered"),
    need: needInput,
    save: saveInput,
  }),
  example: { dice: 6, charging: true, ladder: true },
  resolve: (blows, dice, book: StormBook) => ({ casualties: strike(blows, dice, book) }),
  say: ({ casualties }) => `The blows cause ${casualtiesInWords(casualties)}.`,
});
