import { z } from "zod";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { defineRule, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";
import { rollOn } from "./die-table.ts";

export type FortFire = "none" | "halved" | "silenced";
export type MineEffect = WorksBook["ships"]["mines"][number]["effect"];

/** §works.fort-fire What the points taken in one move do to a fort's fire. */
export function effectOnFort(points: number, { ships }: WorksBook): FortFire {
  if (points >= ships.silenced) return "silenced";
  return points >= ships.halved ? "halved" : "none";
}

/** §works.sea-mines */
export function crossMines(dice: Dice, { ships }: WorksBook): MineEffect {
  return rollOn(ships.mines, { rule: "works.sea-mines", label: "Crossing the mines" }, dice).effect;
}

export const fortFireRule = defineRule({
  id: "works.fort-fire",
  title: "Forts against ships",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    guns: whole(0, 1000, "Guns in the fort"),
    points: whole(0, 100_000, "Points that it has taken this move"),
    broadside: whole(1, 100, "Guns in a battleship's broadside").default(4),
  }),
  example: { guns: 3, points: 300 },
  resolve({ guns, points, broadside }, _dice, book: WorksBook) {
    const afloat = guns * book.ships.afloat;
    const effect = effectOnFort(points, book);
    const broadsides = (afloat * { none: 1, halved: 0.5, silenced: 0 }[effect]) / broadside;
    return { afloat, effect, broadsides, silentMinutes: effect === "silenced" ? book.ships.silentMinutes : 0 };
  },
  say: ({ afloat, effect, broadsides, silentMinutes }) =>
    `Its guns are worth ${afloat} afloat. ` +
    (effect === "silenced"
      ? `It is silenced for at least ${counted(silentMinutes, "minute")}.`
      : `Next move it fires ${effect === "halved" ? "at half effect, " : ""}as ${counted(Number(broadsides.toFixed(2)), "broadside")}.`),
});

export const seaMinesRule = defineRule({
  id: "works.sea-mines",
  title: "A ship crossing mines",
  basis: "house",
  throws: "One D6, thrown by the umpire.",
  inputs: z.strictObject({}),
  example: {},
  resolve: (_inputs, dice, book: WorksBook) => ({ effect: crossMines(dice, book) }),
  say: ({ effect }) => (effect === "clear" ? "The ship passes clear." : `The ship strikes a mine and is ${effect}.`),
});
