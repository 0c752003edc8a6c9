import { z } from "zod";
import { counted } from "../../base/words.ts";
import type { Dice } from "../../dice/dice.ts";
import { defineRule, flag, whole } from "../../engine/rule.ts";
import type { BatteryBook } from "./book.ts";

/** §works.lone-battery Whether one bombardment opens the breach. */
export function bombard(dice: Dice, { battery }: BatteryBook): boolean {
  return dice.test({ rule: "works.lone-battery", label: "The bombardment" }, battery.breach);
}

/** The bombardment that opens the breach, or null if none of so many does. */
export function firstBreach(bombardments: number, dice: Dice, book: BatteryBook): number | null {
  const { state, rounds } = dice.countRounds<boolean>(false, {
    round: (_whole, each) => bombard(each, book),
    until: (breach) => breach,
    limit: bombardments,
  });
  return state ? rounds : null;
}

/** §works.lone-storm */
export function stormWalls(breach: boolean, dice: Dice, { battery }: BatteryBook): boolean {
  const label = breach ? "Storming the breach" : "Storming whole walls";
  return dice.test({ rule: "works.lone-storm", label, dice: 2 }, breach ? battery.atBreach : battery.atWalls);
}

export const loneBatteryRule = defineRule({
  id: "works.lone-battery",
  title: "One battery: battering a breach",
  basis: "printed",
  throws: "One D6 for each bombardment, until there is a breach.",
  inputs: z.strictObject({ bombardments: whole(0, 500, "Bombardments") }),
  example: { bombardments: 1 },
  resolve: ({ bombardments }, dice, book: BatteryBook) => ({ breach: firstBreach(bombardments, dice, book) !== null }),
  say: ({ breach }, { bombardments }) =>
    breach ? "There is a breach." : `The wall stands after ${counted(bombardments, "bombardment")}.`,
});

export const loneStormRule = defineRule({
  id: "works.lone-storm",
  title: "One battery: the storm",
  basis: "house",
  throws: "2D6.",
  inputs: z.strictObject({ breach: flag("There is a breach, so the storm must go in there") }),
  example: { breach: true },
  resolve: ({ breach }, dice, book: BatteryBook) => ({ taken: stormWalls(breach, dice, book) }),
  say: ({ taken }) => (taken ? "The place is carried." : "The storm is thrown back."),
});
