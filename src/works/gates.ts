import { z } from "zod";
import { refuse } from "../base/rule-error.ts";
import { counted } from "../base/words.ts";
import { type Dice, modifiers } from "../dice/dice.ts";
import { defineRule, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

/** §works.ladder-contest Whether the attacker gets his ladder against the wall. */
export function contestLadder(dice: Dice, { gates }: WorksBook): boolean {
  const rule = "works.ladder-contest";
  const placing = dice.total({ rule, label: "Placing the ladder" });
  const repelling = dice.total({ rule, label: "Throwing the ladder down", byOpponent: true });
  return placing === repelling ? gates.ladderTies === "attacker" : placing > repelling;
}

const batteringSchema = z.strictObject({
  target: z.enum(["door", "gate"]).describe("What is battered"),
  by: z.enum(["infantry", "light-cannon", "heavy-cannon"]).describe("What batters it"),
  men: whole(0, 1000, "Men at the work, sappers included").default(0),
  sappers: whole(0, 1000, "Sappers at the work").default(0),
});
export type Battering = z.output<typeof batteringSchema>;

export function batteringRefusal({ target, by, men }: Battering, { gates }: WorksBook): string | null {
  const needed = gates.men[target];
  return by === "infantry" && men < needed ? `men must be at least ${needed} to batter a ${target}, not ${men}.` : null;
}

/** §works.batter One turn's try at a door or gate. */
export function batter({ target, by, sappers }: Battering, dice: Dice, { gates }: WorksBook): boolean {
  const help = modifiers({ by: sappers * gates.sapper, why: `for ${counted(sappers, "sapper")}` });
  return dice.test({ rule: "works.batter", label: `Battering the ${target}`, modifiers: help }, gates.need[by]);
}

/** §works.crew-gun */
export function crewGun(helpers: { officers: number; sappers: number }, dice: Dice, { gates }: WorksBook): boolean {
  const help = modifiers(
    { by: helpers.officers * gates.crewHelp, why: `for ${counted(helpers.officers, "officer")}` },
    { by: helpers.sappers * gates.crewHelp, why: `for ${counted(helpers.sappers, "sapper")}` },
  );
  return dice.test({ rule: "works.crew-gun", label: "Crewing the cannon", modifiers: help }, gates.crew);
}

export const ladderContestRule = defineRule({
  id: "works.ladder-contest",
  title: "Placing a ladder",
  basis: "ruling",
  throws: "The attacker's D6, then the defender's.",
  inputs: z.strictObject({}),
  example: {},
  resolve: (_inputs, dice, book: WorksBook) => ({ placed: contestLadder(dice, book) }),
  say: ({ placed }) => (placed ? "The ladder is placed." : "The ladder is thrown down."),
});

export const batterRule = defineRule({
  id: "works.batter",
  title: "Battering a door or gate",
  basis: "printed",
  throws: "One D6.",
  inputs: batteringSchema,
  example: { target: "gate", by: "infantry", men: 4 },
  resolve(battering, dice, book: WorksBook) {
    const lack = batteringRefusal(battering, book);
    return { breached: lack === null ? batter(battering, dice, book) : refuse(lack) };
  },
  say: ({ breached }, { target }) =>
    breached
      ? `The ${target} gives way: troops may move and fight through it.`
      : `The ${target} holds, and bars the way.`,
});

export const crewGunRule = defineRule({
  id: "works.crew-gun",
  title: "Crewing a captured cannon",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    officers: whole(0, 1000, "Officers at the gun").default(0),
    sappers: whole(0, 1000, "Sappers at the gun").default(0),
  }),
  example: { officers: 1 },
  resolve: (helpers, dice, book: WorksBook) => ({ crewed: crewGun(helpers, dice, book) }),
  say: ({ crewed }) =>
    crewed ? "The cannon is crewed, and may be turned on the gates." : "Nobody can work the cannon.",
});
