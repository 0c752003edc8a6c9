import { z } from "zod";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import { DRILLS, type Drill } from "./troops.ts";

/** Why these troops cannot form square, or null if they can. */
export function squareRefusal(drill: Drill | undefined, figures: number, { organisation }: ClsBook): string | null {
  if (drill === undefined || drill === "cavalry") return "Only foot can form square.";
  if (drill === "other-jacobite-foot") {
    return "Of the Jacobites, only the Atholl Brigade and the two foreign units have the drill to form square.";
  }
  const least = organisation.leastForSquare;
  return figures < least ? `A square takes ${least} figures, and there are ${figures}.` : null;
}

export const squareRule = defineRule({
  id: "cls.square",
  title: "Forming square",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    troops: z.enum(DRILLS).describe("The kind of unit"),
    figures: whole(0, 200, "Figures in the unit"),
  }),
  example: { troops: "atholl", figures: 18 },
  resolve: ({ troops, figures }, _dice, book: ClsBook) => ({ allowed: squareRefusal(troops, figures, book) === null }),
  say: ({ allowed }) => (allowed ? "It may form square." : "It cannot form square."),
});
