import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, flag, whole } from "../../../engine/rule.ts";
import type { OnehourBook } from "../book.ts";
import { type Reckoning, reckonBlow, rollHits } from "./hits.ts";
import { gradeSchema, type Kind, kindSchema, limitOf } from "./kinds.ts";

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

export const strikeRule = defineRule({
  id: "onehour.strike",
  title: "One blow in melee",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    attacker: kindSchema.describe("The type of unit that strikes"),
    target: kindSchema.describe("The type of unit that is struck"),
    flank: flag("The blow falls on a flank or the rear"),
    hilltop: flag("The target stands on a hilltop"),
    wall: flag("A wall shelters the target"),
    bog: flag("The melee is in a bog"),
  }),
  example: { attacker: "highlanders", target: "infantry" },
  resolve({ attacker, target, flank, hilltop, wall, bog }, dice, book: OnehourBook) {
    const shelters = [hilltop && "the hill", wall && "the wall", bog && "the bog"].filter((each) => each !== false);
    return { hits: rollHits(reckonBlow({ attacker, target, flank, shelters }, book), "Blow", dice) };
  },
  say: ({ hits }) => `The target takes ${counted(hits, "hit")}.`,
});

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
