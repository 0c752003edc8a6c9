import { z } from "zod";
import { counted } from "../../base/words.ts";
import { defineRule, whole } from "../../engine/rule.ts";
import { FORTRESSES, type Fortress } from "../../fight/fight.ts";
import type { SiegeBook } from "../../siege/book.ts";

export interface Strengths {
  readonly place: Fortress;
  readonly attacker: number;
  readonly garrison: number;
  readonly pieces: number;
}

/** §siege.places */
export function needsFormalSiege(place: Fortress): place is "castle" | "town" {
  return place === "castle" || place === "town";
}

/** Points that the attacker has beyond those he needs. */
export function pointsToSpare({ place, attacker, garrison }: Strengths, { toBesiege }: SiegeBook): number {
  return attacker - garrison - (needsFormalSiege(place) ? toBesiege.margin : toBesiege.stormMargin);
}

/** §siege.can-besiege What the attacker lacks, or null if he is strong enough. */
export function shortfall(strengths: Strengths, book: SiegeBook): string | null {
  const { place, attacker, pieces } = strengths;
  const spare = pointsToSpare(strengths, book);
  if (spare < 0)
    return `It takes ${counted(attacker - spare, "point")} against this garrison, and the attacker has ${attacker}.`;
  if (needsFormalSiege(place) && pieces < book.toBesiege.pieces) {
    return `It takes ${book.toBesiege.pieces} guns or mortars, and the attacker has ${pieces}.`;
  }
  return null;
}

export const canBesiegeRule = defineRule({
  id: "siege.can-besiege",
  title: "Strength to besiege",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    place: z.enum(FORTRESSES).describe("The kind of fortress"),
    attacker: whole(0, 10_000, "The attacker's points"),
    garrison: whole(0, 10_000, "The garrison's points"),
    pieces: whole(0, 1000, "The attacker's guns and mortars").default(0),
  }),
  example: { place: "castle", attacker: 5, garrison: 3, pieces: 2 },
  resolve: (strengths, _dice, book: SiegeBook) => ({ allowed: shortfall(strengths, book) === null }),
  say: ({ allowed }) => (allowed ? "The attacker is strong enough." : "The attacker is not strong enough."),
});
