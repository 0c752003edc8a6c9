import { z } from "zod";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { defineRule, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";
import { type Damage, markDamage } from "./damage-track.ts";

export const CONSTRUCTIONS = ["fence", "wall", "house", "breastworks", "fortress"] as const;

const poundingSchema = z.strictObject({
  structure: z.enum(CONSTRUCTIONS).describe("What is hit"),
  pounds: whole(1, 1000, "The gun's calibre in pounds"),
  hits: whole(0, 500, "Hits"),
  damage: whole(0, 10_000, "Points of damage so far").default(0),
});
export type Pounding = z.output<typeof poundingSchema>;

/** §works.calibre `gap` is the inches opened in anything but a house, which falls instead. */
export function pound(pounding: Pounding, dice: Dice, { calibre }: WorksBook): Damage & { fire: boolean; gap: number } {
  const { structure, pounds, hits, damage } = pounding;
  const track = markDamage(calibre.points[structure], damage, pounds * hits);
  const house = structure === "house";
  const fire = house && dice.pool({ rule: "works.calibre", label: "Fire", sides: 10 }, hits, calibre.fire) > 0;
  return { ...track, fire, gap: track.destroyed && !house ? calibre.gap : 0 };
}

/** §works.capacity */
export function capacityOf(inches: number, storeys: number, { calibre }: WorksBook): number {
  return Math.floor((inches * (100 + (storeys > 1 ? calibre.upperStorey : 0))) / 100);
}

export const calibreRule = defineRule({
  id: "works.calibre",
  title: "Calibre points: guns against buildings and walls",
  basis: "printed",
  throws: "One d10 for each hit on a house.",
  inputs: poundingSchema,
  example: { structure: "house", pounds: 6, hits: 2 },
  resolve: pound,
  say({ destroyed, damage, fire, gap }, { structure }) {
    const fate = gap > 0 ? `A ${gap}" gap opens in the ${structure}` : `The ${structure} falls`;
    return `${destroyed ? fate : `Damage to the ${structure} stands at ${counted(damage, "point")}`}.${fire ? " A fire breaks out." : ""}`;
  },
});

export const capacityRule = defineRule({
  id: "works.capacity",
  title: "How many figures a building holds",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    inches: z.number().min(0).max(1000).describe("The model's diameter in inches"),
    storeys: whole(1, 2, "Storeys").default(1),
  }),
  example: { inches: 5 },
  resolve: ({ inches, storeys }, _dice, book: WorksBook) => ({
    figures: capacityOf(inches, storeys, book),
    flankable: false,
  }),
  say: ({ figures }) => `It holds ${counted(figures, "figure")}, who cannot be flanked.`,
});
