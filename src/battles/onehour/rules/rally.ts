import { z } from "zod";
import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { OnehourBook } from "../book.ts";

export const rankSchema = z.enum(["chief", "sub"]);
export type Rank = z.infer<typeof rankSchema>;

/** The hits left on a unit once a commander has rallied it. */
export function rallied(rank: Rank, hits: number, label: string, dice: Dice, book: OnehourBook): number {
  const why = rank === "sub" ? "for a sub-commander" : "for the commander";
  const roll = { rule: "onehour.rally", label, modifiers: modifiers({ by: book.rally[rank], why }) };
  return dice.score(roll, 1, (total) => Math.max(0, hits - Math.max(0, total)));
}

export const rallyRule = defineRule({
  id: "onehour.rally",
  title: "Rallying",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    commander: rankSchema.describe("The army's commander (chief) or a sub-commander"),
    hits: whole(0, 60, "Hits on the unit"),
  }),
  example: { commander: "sub", hits: 9 },
  resolve: ({ commander, hits }, dice, book: OnehourBook) => ({ hits: rallied(commander, hits, "Rally", dice, book) }),
  say: ({ hits }) => `The unit is left with ${counted(hits, "hit")}.`,
});
