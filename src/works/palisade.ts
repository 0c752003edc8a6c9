import { z } from "zod";
import { refuse } from "../base/rule-error.ts";
import { counted } from "../base/words.ts";
import { type Dice, modifiers } from "../dice/dice.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";
import { markDamage } from "./damage-track.ts";
import { rollOn } from "./die-table.ts";

export type PalisadeWeapon = "gun" | "mortar" | "rocket" | "naval-gun";

/** §works.palisade One shot at a section of the outer palisade. It hits without a roll. */
export function shootPalisade(
  weapon: PalisadeWeapon,
  marks: number,
  dice: Dice,
  { palisade }: WorksBook,
): { destroyed: boolean; marks: number } {
  const weight = modifiers(
    { by: palisade.reinforced, why: "reinforced" },
    (weapon === "mortar" || weapon === "rocket") && { by: palisade.lobbed, why: `for a ${weapon}` },
    weapon === "naval-gun" && { by: palisade.naval, why: "for a naval gun" },
  );
  const roll = { rule: "works.palisade", label: "Damage to the palisade", sides: 10, modifiers: weight };
  const { effect } = rollOn(palisade.damage, roll, dice);
  const track = markDamage(palisade.marks, marks, { none: 0, mark: 1, destroyed: palisade.marks }[effect]);
  return { destroyed: track.destroyed, marks: track.damage };
}

const approachSchema = z.strictObject({
  line: z.enum(["outer", "inner"]).describe("Which palisade"),
  equipped: flag("The troops have ladders or axes"),
  laddersLeft: flag("Earlier troops have left their ladders here"),
  touching: flag("The defender is touching it"),
});

export interface Crossing {
  readonly obstacle: "impassable" | "high" | "low";
  readonly cover: "solid" | "none";
  /** Whether ladders stand there afterwards, for those who follow. */
  readonly ladders: boolean;
}

/** §works.palisade-crossing */
export function crossPalisade({ line, equipped, laddersLeft, touching }: z.output<typeof approachSchema>): Crossing {
  if (line === "inner") return { obstacle: "low", cover: "none", ladders: false };
  const ladders = equipped || laddersLeft;
  return { obstacle: ladders ? "high" : "impassable", cover: touching ? "solid" : "none", ladders };
}

export const palisadeRule = defineRule({
  id: "works.palisade",
  title: "Artillery against a palisade",
  basis: "house",
  throws: "One d10.",
  inputs: z.strictObject({
    weapon: z.enum(["gun", "mortar", "rocket", "naval-gun", "musket"]).describe("What fires"),
    marks: whole(0, 100, "Marks on the section so far").default(0),
    near: whole(0, 1000, 'Figures within 2" of the section').default(0),
  }),
  example: { weapon: "gun", marks: 1 },
  resolve({ weapon, marks, near }, dice, book: WorksBook) {
    if (weapon === "musket")
      refuse("weapon must be a gun, mortar, rocket or naval-gun: a musket cannot harm a palisade.");
    const shot = shootPalisade(weapon, marks, dice, book);
    return { ...shot, killed: shot.destroyed ? near : 0 };
  },
  say: ({ destroyed, marks, killed }) =>
    destroyed
      ? `The section falls${killed > 0 ? `, and kills ${counted(killed, "figure")}` : ""}.`
      : `The section stands, with ${counted(marks, "mark")}.`,
});

export const palisadeCrossingRule = defineRule({
  id: "works.palisade-crossing",
  title: "Crossing or lining a palisade",
  basis: "printed",
  throws: "None.",
  inputs: approachSchema,
  example: { line: "outer", equipped: true, touching: true },
  resolve: crossPalisade,
  say: ({ obstacle, cover, ladders }) =>
    `${obstacle === "impassable" ? "It cannot be crossed" : `It is a ${obstacle} obstacle`}, and gives ${cover === "solid" ? "solid" : "no"} cover.` +
    (ladders ? " Ladders stay for those who follow." : ""),
});
