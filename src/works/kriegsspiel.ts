import { z } from "zod";
import { clamp } from "../base/numbers.ts";
import { refuse, sure } from "../base/rule-error.ts";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

const battalions = (description: string): z.ZodNumber => z.number().min(0).max(1000).describe(description);

const positionSchema = z.strictObject({
  obstacle: z
    .enum(["wood-edge", "village", "wall", "field-work", "river", "fortified-village"])
    .describe("What is held. A river must be over 50 paces wide"),
  paces: whole(1, 100_000, "Its length in paces"),
  defenders: battalions("Battalions holding it"),
  attackers: battalions("Battalions attacking"),
  zuege: whole(0, 1000, "Züge for which it has been held").default(2),
  renewable: flag("Fresh troops can renew the attack"),
});
type Position = z.output<typeof positionSchema>;

/** Which die is used, as steps in the defender's favour. */
export function ratePosition(position: Position, { kriegsspiel }: WorksBook): { adequate: boolean; step: number } {
  const { obstacle, paces, defenders, attackers, zuege, renewable } = position;
  const reach = obstacle === "field-work" ? kriegsspiel.fieldWorkPaces : kriegsspiel.paces;
  // In floating point 1.15 battalions at 400 paces fall a hair short of 460.
  const covered = (held: number): number => Number((held * reach).toFixed(6));
  const quartersShort = (held: number): number => Math.max(0, Math.floor((4 * (paces - covered(held))) / paces));
  const steps =
    (zuege === 0 ? 0 : kriegsspiel.steps[obstacle]) +
    (zuege === 1 ? kriegsspiel.newlyHeld : 0) +
    (renewable ? kriegsspiel.renewable : 0) -
    quartersShort(defenders) +
    quartersShort(attackers);
  const most = kriegsspiel.odds.length - 1;
  return { adequate: covered(defenders) >= paces, step: clamp(steps, 0 - most, most) };
}

/**
 * §works.position
 * Kriegsspiel's own dice are rare, so the odds are thrown on the commonest die that gives them exactly.
 */
function positionHolds(step: number, dice: Dice, { kriegsspiel }: WorksBook): boolean {
  const odds = sure(kriegsspiel.odds[Math.abs(step)]);
  const chances = odds.for + odds.against;
  const sides = [10, 6, 12, 20].find((each) => each % chances === 0) ?? chances;
  const upTo = (sides / chances) * odds.for;
  const label = `Odds of ${odds.for}:${odds.against}, the ${step < 0 ? "attacker" : "defender"} winning on 1-${upTo}`;
  const favouriteWins = dice.score({ rule: "works.position", label, sides }, 1, (face) => Number(face <= upTo)) === 1;
  return favouriteWins === step >= 0;
}

export const positionRule = defineRule({
  id: "works.position",
  title: "Kriegsspiel: attacking a position",
  basis: "house",
  throws: "One die: a d10 at 1:1, 3:2 and 4:1, a D6 at 2:1 and a d12 at 3:1.",
  inputs: positionSchema,
  example: { obstacle: "village", paces: 1200, defenders: 2, attackers: 3 },
  resolve(position, dice, book: WorksBook) {
    const rating = ratePosition(position, book);
    return { ...rating, held: positionHolds(rating.step, dice, book) };
  },
  say: ({ adequate, held }) =>
    `The position, ${adequate ? "adequately" : "thinly"} manned, ${held ? "is held" : "is carried"}.`,
});

/** §works.cannonade */
export const cannonadeRule = defineRule({
  id: "works.cannonade",
  title: "Kriegsspiel: firing a village or breaching a wall",
  basis: "house",
  throws: "None.",
  inputs: z.strictObject({
    target: z.enum(["village", "wall"]).describe("What is fired at"),
    piece: z.enum(["howitzer", "gun"]).describe("What fires"),
    zuege: whole(0, 1000, "Züge of fire so far"),
  }),
  example: { target: "village", piece: "howitzer", zuege: 3 },
  resolve({ target, piece, zuege }, _dice, book: WorksBook) {
    const fit = target === "village" ? "howitzer" : "gun";
    if (piece !== fit) refuse(`piece must be a ${fit} against a ${target}, not a ${piece}.`);
    const left = Math.max(0, book.kriegsspiel.zuege[target] - zuege);
    return { done: left === 0, left };
  },
  say: ({ left }, { target }) =>
    left > 0
      ? `It will take ${counted(left, "more Zug", "more Züge")}.`
      : `The ${target} is ${target === "village" ? "on fire" : "breached"}.`,
});
