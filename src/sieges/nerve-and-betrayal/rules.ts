import { z } from "zod";
import { refuse } from "../../base/rule-error.ts";
import { counted, grouped } from "../../base/words.ts";
import { type Dice, modifiers } from "../../dice/dice.ts";
import { defineRule, flag, whole } from "../../engine/rule.ts";
import { rollOn } from "../../works/die-table.ts";
import type { NerveBook } from "./book.ts";

const GRADES = ["A", "B", "C", "D", "E"] as const;
type Grade = (typeof GRADES)[number];
export const RUSES = ["none", "parade", "lie-low"] as const;
export type Ruse = (typeof RUSES)[number];

export type Nerve = NerveBook["nerve"]["table"][number]["outcome"];
export type Plot = NerveBook["nerve"]["betrayal"][number]["outcome"];

export interface Governor {
  readonly grade: Grade;
  readonly timid: boolean;
  readonly reliefsDefeated: number;
  /** 1 in the week that the supplies end. */
  readonly hungryWeeks: number;
}

export function isShaky({ grade, timid }: Pick<Governor, "grade" | "timid">): boolean {
  return timid || grade >= "C";
}

/** §works.nerve */
export function testNerve(governor: Governor, dice: Dice, { nerve }: NerveBook): Nerve {
  const { reliefsDefeated, hungryWeeks } = governor;
  if (!isShaky(governor) && hungryWeeks === 0) return "fights-on";
  const strains = modifiers(
    { by: nerve.relief * reliefsDefeated, why: `for ${counted(reliefsDefeated, "relief")} defeated` },
    hungryWeeks > 1 && { by: nerve.hunger * (hungryWeeks - 1), why: "for hunger" },
  );
  const roll = { rule: "works.nerve", label: "The governor's nerve", sides: 10, modifiers: strains };
  return rollOn(nerve.table, roll, dice).outcome;
}

/** §works.supplies */
export function weeksOfSupply(reinforced: boolean, { nerve }: NerveBook): number {
  return reinforced ? nerve.reinforcedSupplies : nerve.supplies;
}

/** §works.betrayal */
export function rollBetrayal(standing: number, dice: Dice, { nerve }: NerveBook): Plot {
  const traits = modifiers({ by: standing, why: "for Popularity and Loyalty" });
  return rollOn(nerve.betrayal, { rule: "works.betrayal", label: "Betrayal", sides: 10, modifiers: traits }, dice)
    .outcome;
}

/** §works.scouts The garrison as the besieger's scouts count it. */
export function scoutsReport(garrison: number, ruse: Ruse, dice: Dice, { nerve }: NerveBook): number {
  const show = modifiers(
    ruse === "parade" && { by: nerve.ruse, why: "for the parade" },
    ruse === "lie-low" && { by: -nerve.ruse, why: "for lying low" },
  );
  const { percent } = rollOn(nerve.scouts, { rule: "works.scouts", label: "The scouts' count", modifiers: show }, dice);
  return Math.round((garrison * percent) / 100);
}

export function menToAssault(believed: number, { nerve }: NerveBook): number {
  return Math.ceil((believed * (100 + nerve.advantage)) / 100);
}

export interface Assault {
  readonly attacker: number;
  readonly garrison: number;
  readonly attackerGrade: Grade;
  readonly defenderGrade: Grade;
  readonly betrayed: boolean;
}

/** §works.city-assault */
export function assaultCity(assault: Assault, dice: Dice, { nerve }: NerveBook): { taken: boolean; losses: number } {
  const worse = GRADES.indexOf(assault.attackerGrade) - GRADES.indexOf(assault.defenderGrade);
  const advantages = modifiers(
    { by: worse * nerve.grade, why: "for the generals' grades" },
    assault.betrayed && { by: nerve.betrayed, why: "for the betrayal" },
  );
  const roll = { rule: "works.city-assault", label: "The assault", sides: 100, modifiers: advantages };
  const { taken, lossPercent } = rollOn(nerve.assault, roll, dice);
  return { taken, losses: Math.min(assault.attacker, Math.ceil((assault.garrison * lossPercent) / 100)) };
}

const grade = (whose: string): z.ZodEnum<{ [G in Grade]: G }> =>
  z.enum(GRADES).describe(`${whose} grade: A is the best`);
const men = (description: string): z.ZodInt => whole(0, 1_000_000, description);

export const nerveRule = defineRule({
  id: "works.nerve",
  title: "The governor's nerve",
  basis: "house",
  throws: "One d10, if he must test.",
  inputs: z.strictObject({
    grade: grade("The governor's"),
    timid: flag("He is timid or cowardly"),
    starving: flag("The supplies have run out"),
    reliefsDefeated: whole(0, 100, "Reliefs defeated").default(0),
    furtherWeeks: whole(0, 100, "Weeks of starvation after the first").default(0),
  }),
  example: { grade: "C" },
  resolve({ starving, furtherWeeks, ...governor }, dice, book: NerveBook) {
    const hungryWeeks = starving || furtherWeeks > 0 ? furtherWeeks + 1 : 0;
    return { outcome: testNerve({ ...governor, hungryWeeks }, dice, book) };
  },
  say: ({ outcome }) =>
    ({
      unconditional: "He surrenders without conditions.",
      "safe-conduct": "He surrenders in return for a safe conduct.",
      "fights-on": "He fights on.",
    })[outcome],
});

export const suppliesRule = defineRule({
  id: "works.supplies",
  title: "A city's supplies",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    weeks: whole(0, 1000, "Weeks of siege so far"),
    reinforced: flag("The city was reinforced"),
  }),
  example: { weeks: 3 },
  resolve({ weeks, reinforced }, _dice, book: NerveBook) {
    const left = Math.max(0, weeksOfSupply(reinforced, book) - weeks);
    return { left, starving: left === 0 };
  },
  say: ({ left }) =>
    left > 0
      ? `There is food for ${counted(left, "more week")}.`
      : "The city starves: its governor must test his nerve.",
});

export const betrayalRule = defineRule({
  id: "works.betrayal",
  title: "Betrayal of a city",
  basis: "ruling",
  throws: "One d10.",
  inputs: z.strictObject({ modifier: whole(-4, 4, "The governor's Popularity plus his Loyalty").default(0) }),
  example: {},
  resolve: ({ modifier }, dice, book: NerveBook) => ({ outcome: rollBetrayal(modifier, dice, book) }),
  say: ({ outcome }) =>
    ({ betrayed: "The city is betrayed.", quiet: "All is quiet.", uncovered: "A plot is uncovered." })[outcome],
});

export const scoutsRule = defineRule({
  id: "works.scouts",
  title: "The believed garrison",
  basis: "house",
  throws: "One D6, in secret.",
  inputs: z.strictObject({
    garrison: men("Men really in the garrison"),
    ruse: z.enum(RUSES).default("none").describe("The show that the garrison makes"),
  }),
  example: { garrison: 1000 },
  resolve: ({ garrison, ruse }, dice, book: NerveBook) => ({ believed: scoutsReport(garrison, ruse, dice, book) }),
  say: ({ believed }) => `The scouts count ${grouped(believed)} ${believed === 1 ? "man" : "men"}.`,
});

export const cityAssaultRule = defineRule({
  id: "works.city-assault",
  title: "Assault on a city",
  basis: "house",
  throws: "One d100.",
  inputs: z.strictObject({
    attacker: men("Men in the assault"),
    believed: men("Men that the attacker believes are inside"),
    garrison: men("Men really inside"),
    attackerGrade: grade("The attacker's").default("C"),
    defenderGrade: grade("The defender's").default("C"),
    betrayed: flag("The city has been betrayed"),
  }),
  example: { attacker: 2000, believed: 1000, garrison: 1200 },
  resolve(assault, dice, book: NerveBook) {
    const needed = menToAssault(assault.believed, book);
    if (assault.attacker < needed)
      refuse(`attacker must be at least ${needed} against a believed ${assault.believed}, not ${assault.attacker}.`);
    return assaultCity(assault, dice, book);
  },
  say: ({ taken, losses }) =>
    `${taken ? "The city is taken" : "The assault is repulsed"}, with the loss of ${grouped(losses)} attackers.`,
});
