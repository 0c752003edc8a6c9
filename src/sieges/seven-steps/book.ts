import { z } from "zod";
import { type BookOf, figure, table } from "../../engine/book.ts";
import { dieTable } from "../../works/die-table.ts";

export const stepsPages = {
  attackers: figure(4, "house", "Arguments that the besiegers make each week", { least: 1, most: 8 }),
  defenders: figure(1, "house", "Arguments that the garrison makes each week", { most: 8 }),
  walls: figure(3, "house", "Points that each defender is worth when an argument is rated by strength", { least: 1 }),
  byStrength: table(
    dieTable(400, { need: z.int().min(2).max(6) }),
    [
      { to: 49, need: 6 },
      { from: 50, to: 99, need: 5 },
      { from: 100, to: 199, need: 4 },
      { from: 200, to: 399, need: 3 },
      { from: 400, need: 2 },
    ],
    "house",
    "An argument's rating, by the arguer's strength as a percentage of the enemy's",
  ),
  patience: figure(26, "house", "Weeks after which the besiegers must give up", { least: 1, most: 104 }),
};

export type StepsBook = BookOf<{ steps: typeof stepsPages }>;
