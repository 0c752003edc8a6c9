import { z } from "zod";
import { counted } from "../../base/words.ts";
import type { Dice } from "../../dice/dice.ts";
import { defineRule, flag, whole } from "../../engine/rule.ts";
import { markDamage } from "../../works/damage-track.ts";
import { lookUp } from "../../works/die-table.ts";
import type { StepsBook } from "./book.ts";

export const STEPS = [
  "the blockade",
  "the first parallel",
  "the first battery",
  "the second parallel",
  "the second battery",
  "the breach",
  "the assault",
] as const;

/** The umpire's words for an argument, by the number that it needs. */
export const RATINGS = { 2: "very strong", 3: "strong", 4: "average", 5: "weak", 6: "very weak" } as const;

/** §works.by-strength */
export function rateByStrength(own: number, enemy: number, { steps }: StepsBook): number {
  return lookUp(steps.byStrength, Math.floor((100 * own) / Math.max(1, enemy))).need;
}

/** §works.argument The steps gained once one side has made so many arguments. */
export function argue(gained: number, defending: boolean, count: number, need: number, dice: Dice): number {
  const label = `The ${defending ? "garrison's" : "besiegers'"} ${count === 1 ? "argument" : "arguments"}`;
  const carried = dice.pool({ rule: "works.argument", label }, count, need);
  return markDamage(STEPS.length, gained, defending ? -carried : carried).damage;
}

export interface Debate {
  readonly attackers: number;
  readonly defenders: number;
  readonly attackNeed: number;
  readonly defenceNeed: number;
}

/** §works.seven-steps The week in which the last step is gained, or null. */
export function weekOfFall(gained: number, debate: Debate, weeks: number, dice: Dice): number | null {
  const fallen = (steps: number): boolean => steps === STEPS.length;
  const round = (before: number, weekly: Dice): number => {
    const steps = argue(before, false, debate.attackers, debate.attackNeed, weekly);
    return fallen(steps) ? steps : argue(steps, true, debate.defenders, debate.defenceNeed, weekly);
  };
  const { state, rounds } = dice.countRounds(gained, { round, until: fallen, limit: weeks });
  return fallen(state) ? rounds : null;
}

const rating = (description: string): z.ZodInt => whole(2, 6, `${description}: 2 is very strong, 6 very weak`);

export const sevenStepsRule = defineRule({
  id: "works.seven-steps",
  title: "Seven steps: the length of an argued siege",
  basis: "ruling",
  throws: "Each week, a D6 for every attacker and then, if the city still holds, a D6 for every defender.",
  inputs: z.strictObject({
    attackers: whole(0, 50, "Attackers who argue").default(4),
    defenders: whole(0, 50, "Defenders who argue").default(1),
    attackNeed: rating("The attackers need").default(3),
    defenceNeed: rating("The defenders need").default(4),
    weeks: whole(0, 520, "How many weeks to look ahead").default(12),
  }),
  example: {},
  resolve: ({ weeks, ...debate }, dice) => ({ week: weekOfFall(0, debate, weeks, dice) }),
  say: ({ week }, { weeks }) =>
    week === null
      ? `The city still holds after ${counted(weeks, "week")}.`
      : `The city falls without a fight in week ${week}.`,
});

export const argumentRule = defineRule({
  id: "works.argument",
  title: "Seven steps: one argument",
  basis: "ruling",
  throws: "One D6.",
  inputs: z.strictObject({
    gained: whole(0, 6, "Steps gained so far").default(0),
    need: rating("The umpire's rating").default(4),
    defending: flag("It is a defender's argument"),
  }),
  example: { gained: 2 },
  resolve: ({ gained, need, defending }, dice) => ({ gained: argue(gained, defending, 1, need, dice) }),
  say: ({ gained }) =>
    gained === STEPS.length
      ? "The last step is gained, and the city falls without a fight."
      : `The besiegers have ${counted(gained, "step")}, and must argue next for ${STEPS[gained]}.`,
});
