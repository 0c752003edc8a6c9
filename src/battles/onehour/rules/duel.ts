import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { OnehourBook } from "../book.ts";
import { limitOf } from "./elimination.ts";
import type { Reckoning } from "./hits.ts";
import { rollHits } from "./hits.ts";
import type { Kind } from "./kinds.ts";
import { gradeSchema, kindSchema } from "./kinds.ts";
import { reckonBlow } from "./melee.ts";

export interface Fighter {
  /** The hits that would remove it. */
  readonly margin: number;
  readonly blow: Reckoning;
  /** It has stakes at its back, and is lost in any round that goes against it. */
  readonly cornered?: boolean;
}

export type Survivor = "a" | "b" | "none" | "both";

/** Two units strike together, round after round, with nobody else to interfere. */
export function fightOut(a: Fighter, b: Fighter, rounds: number, dice: Dice): Survivor {
  const name = `blows ${JSON.stringify([a.blow, b.blow])}`;
  const exchange = (each: Dice): { onB: number; onA: number } => ({
    onB: rollHits(a.blow, "A strikes", each),
    onA: rollHits(b.blow, "B strikes", each),
  });
  const left = dice.repeat(
    { a: a.margin, b: b.margin },
    {
      round(margins, each) {
        const { onA, onB } = each.cached(name, exchange);
        return {
          a: a.cornered && onA > onB ? 0 : Math.max(0, margins.a - onA),
          b: b.cornered && onB > onA ? 0 : Math.max(0, margins.b - onB),
        };
      },
      until: (margins) => margins.a === 0 || margins.b === 0,
      limit: rounds,
      key: (margins) => margins.a * (b.margin + 1) + margins.b,
    },
  );
  if (left.a > 0) return left.b > 0 ? "both" : "a";
  return left.b > 0 ? "b" : "none";
}

export const meleeRule = defineRule({
  id: "onehour.melee",
  title: "A melee fought to the end",
  basis: "ruling",
  throws: "For each round, one D6 for A and then one for B.",
  inputs: z.strictObject({
    a: kindSchema.describe("The type of unit A"),
    b: kindSchema.describe("The type of unit B"),
    aGrade: gradeSchema.describe("The grade of A"),
    bGrade: gradeSchema.describe("The grade of B"),
    aHits: whole(0, 60, "Hits that A has already").default(0),
    bHits: whole(0, 60, "Hits that B has already").default(0),
    rounds: whole(0, 1000, "The most rounds to fight").default(30),
  }),
  example: { a: "highlanders", b: "infantry", aHits: 4 },
  resolve(inputs, dice, book: OnehourBook) {
    const fighter = (name: "a" | "b", target: Kind): Fighter => {
      const limit = limitOf(inputs[name], inputs[`${name}Grade`], false, book);
      const margin = limit - inputs[`${name}Hits`];
      if (margin <= 0) refuse(`${name}Hits must be less than ${limit}, at which the unit is removed.`);
      return { margin, blow: reckonBlow({ attacker: inputs[name], target, flank: false, shelters: [] }, book) };
    };
    return { survivor: fightOut(fighter("a", inputs.b), fighter("b", inputs.a), inputs.rounds, dice) };
  },
  say: ({ survivor }, { a, b, rounds }) =>
    ({
      a: `A (${a}) holds the ground.`,
      b: `B (${b}) holds the ground.`,
      none: "Both units are destroyed.",
      both: `Both are still fighting after ${counted(rounds, "round")}.`,
    })[survivor],
});
