import { z } from "zod";
import { counted } from "../base/words.ts";
import { type Dice, modifiers } from "../dice/dice.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

/** §works.escalade Rolled once for each unit and section of wall. */
export function laddersReach(dice: Dice, { escalade }: WorksBook): boolean {
  const roll = { rule: "works.escalade", label: "The length of the ladders", sides: 10 };
  return dice.score(roll, 1, (face) => Number(face < escalade.short)) === 1;
}

export function figuresOnLadders(figures: number, loose: boolean, { escalade }: WorksBook): number {
  return Math.min(figures, escalade.fighting[loose ? "loose" : "close"]);
}

export function abreastOnLadders(figures: number, loose: boolean, { escalade }: WorksBook): number {
  return Math.min(figures, escalade.width[loose ? "loose" : "close"]);
}

/** §works.laden */
export function ladenMove(move: number, { escalade }: WorksBook): number {
  return move * escalade.laden;
}

/** §works.fascines Fascines go into the ditch first, and the rest make a barricade. All are used up. */
export function layFascines(
  fascines: number,
  ditch: number,
  { escalade }: WorksBook,
): { ditchLeft: number; barricade: number } {
  const sunk = Math.min(fascines, Math.ceil(ditch / escalade.fascine));
  return { ditchLeft: Math.max(0, ditch - sunk * escalade.fascine), barricade: (fascines - sunk) * escalade.fascine };
}

/** §works.fenders */
export function fenderModifier(fenders: number, { escalade }: WorksBook): number {
  return fenders > 0 ? escalade.fenders : 0;
}

/** §works.tower-battery */
export function towerMayFire(shots: number, ahead: boolean, { escalade }: WorksBook): boolean {
  return ahead && shots < escalade.towerShots;
}

const inches = (description: string): z.ZodNumber => z.number().min(0).max(1000).describe(description);

export const escaladeRule = defineRule({
  id: "works.escalade",
  title: "Escalade: are the ladders long enough?",
  basis: "printed",
  throws: "One d10.",
  inputs: z.strictObject({ figures: whole(1, 1000, "Figures in the unit"), loose: flag("It is in loose order") }),
  example: { figures: 24 },
  resolve({ figures, loose }, dice, book: WorksBook) {
    const climbs = laddersReach(dice, book);
    const abreast = abreastOnLadders(figures, loose, book);
    return { climbs, fighting: climbs ? figuresOnLadders(figures, loose, book) : 0, abreast: climbs ? abreast : 0 };
  },
  say: ({ climbs, fighting, abreast }) =>
    climbs
      ? `The unit climbs ${abreast} abreast, and fights as ${counted(fighting, "figure")}.`
      : "The ladders are too short, and the unit mills about below the wall.",
});

export const ladenRule = defineRule({
  id: "works.laden",
  title: "Carrying ladders or fascines",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({ move: inches("The unit's usual move, in inches") }),
  example: { move: 12 },
  resolve: ({ move }, _dice, book: WorksBook) => ({ move: ladenMove(move, book) }),
  say: ({ move }) => `The unit may move ${move}".`,
});

export const fascinesRule = defineRule({
  id: "works.fascines",
  title: "Fascines in a ditch or barricade",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({ fascines: whole(0, 1000, "Fascines laid"), ditch: inches("Inches of ditch").default(0) }),
  example: { fascines: 3, ditch: 2 },
  resolve: ({ fascines, ditch }, _dice, book: WorksBook) => layFascines(fascines, ditch, book),
  say: ({ ditchLeft, barricade }) =>
    ditchLeft > 0
      ? `There is still ${ditchLeft}" of ditch.`
      : `No ditch is left, and ${barricade}" of barricade is built.`,
});

export const fendersRule = defineRule({
  id: "works.fenders",
  title: "Shooting at a wall hung with fenders",
  basis: "printed",
  throws: "The shooters' dice.",
  inputs: z.strictObject({
    dice: whole(0, 200, "Dice thrown"),
    need: whole(1, 20, "Needed to hit without fenders").default(4),
    sides: whole(2, 20, "Sides to a die").default(6),
    fenders: whole(0, 100, "Fenders hung").default(1),
  }),
  example: { dice: 4 },
  resolve({ dice: count, need, sides, fenders }, dice, book: WorksBook) {
    const screen = modifiers({ by: fenderModifier(fenders, book), why: "for fenders" });
    return { hits: dice.pool({ rule: "works.fenders", label: "Shooting", sides, modifiers: screen }, count, need) };
  },
  say: ({ hits }) => `The shooters score ${counted(hits, "hit")}.`,
});

export const towerBatteryRule = defineRule({
  id: "works.tower-battery",
  title: "A tower's battery",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    shots: whole(0, 100, "Shots that it has fired this turn").default(0),
    elsewhere: flag("The target is not in the direction that it fires"),
  }),
  example: {},
  resolve: ({ shots, elsewhere }, _dice, book: WorksBook) => ({ mayFire: towerMayFire(shots, !elsewhere, book) }),
  say: ({ mayFire }) => (mayFire ? "The battery may fire." : "The battery may not fire."),
});
