import { z } from "zod";
import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";

/** Only a unit that leads the rush draws its neighbours after it. */
export type Impulse = "holds" | "follows" | "leads";

export function testImpulse(neighbourLeads: boolean, dice: Dice, { impetuous }: ClsBook): Impulse {
  const fails = neighbourLeads ? impetuous.drawnOn : impetuous.fails;
  const face = dice.total({ rule: "cls.impetuous", label: `Impetuous on ${fails} or more` });
  if (face >= impetuous.fails) return "leads";
  return face >= fails ? "follows" : "holds";
}

export const impetuousRule = defineRule({
  id: "cls.impetuous",
  title: "Impetuous movement",
  basis: "printed",
  throws: "One D6 for each unit, from the right.",
  inputs: z.strictObject({ units: whole(0, 100, "Highland units in a line, each near only its neighbours") }),
  example: { units: 13 },
  resolve({ units }, dice, book: ClsBook) {
    const { count } = dice.repeat(
      { count: 0, led: false },
      {
        round(line, thrown) {
          const impulse = testImpulse(line.led, thrown, book);
          return { count: line.count + Number(impulse !== "holds"), led: impulse === "leads" };
        },
        until: () => false,
        limit: units,
      },
    );
    return { count };
  },
  say: ({ count }) => (count === 0 ? "The line stands." : `${counted(count, "unit rushes", "units rush")} forward.`),
});
