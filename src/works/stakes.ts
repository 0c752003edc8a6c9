import { z } from "zod";
import { counted, signed } from "../base/words.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

const meleeSchema = z.strictObject({
  side: whole(1, 6, "The hex side fought across, counting from the first that is staked").default(1),
  impact: whole(0, 20, "The impact bonus that either side would have").default(0),
  forcedBack: flag("A unit is forced back through that side"),
});

/** §works.stakes */
export function meleeAtStakes(
  { side, impact, forcedBack }: z.output<typeof meleeSchema>,
  { stakes }: WorksBook,
): { impact: number; recoils: boolean; eliminated: boolean } {
  const staked = side <= stakes.sides;
  return { impact: staked ? 0 : impact, recoils: !staked, eliminated: staked && forcedBack };
}

/** §works.pavise */
export function paviseArmour(weapon: "bow" | "gun", front: boolean, { stakes }: WorksBook): number {
  return front ? stakes.pavise[weapon] : 0;
}

export const stakesRule = defineRule({
  id: "works.stakes",
  title: "Melee across stakes",
  basis: "printed",
  throws: "None.",
  inputs: meleeSchema,
  example: { impact: 2 },
  resolve: (melee, _dice, book: WorksBook) => meleeAtStakes(melee, book),
  say({ impact, recoils, eliminated }) {
    if (eliminated) return "The unit is driven onto the stakes and eliminated.";
    return recoils
      ? `That side has no stakes: impact is ${signed(impact)}, and the loser recoils as usual.`
      : "Neither side has an impact bonus, and nobody recoils.";
  },
});

export const paviseRule = defineRule({
  id: "works.pavise",
  title: "Shooting at pavises",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    weapon: z.enum(["bow", "gun"]).describe("What shoots"),
    front: flag("The shot crosses one of the two front sides"),
    dropped: flag("The pavises have been dropped"),
  }),
  example: { weapon: "bow", front: true },
  resolve: ({ weapon, front, dropped }, _dice, book: WorksBook) => ({
    armour: paviseArmour(weapon, front && !dropped, book),
  }),
  say: ({ armour }) => (armour > 0 ? `The pavises add ${armour} to the armour.` : "The pavises add nothing."),
});

/** §works.pavise-move */
export const paviseMoveRule = defineRule({
  id: "works.pavise-move",
  title: "Moving with pavises",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({ hexes: whole(0, 20, "The unit's usual move in hexes"), charging: flag("It charges") }),
  example: { hexes: 2 },
  resolve: ({ hexes, charging }, _dice, book: WorksBook) => ({
    hexes: charging ? hexes : Math.min(hexes, book.stakes.paviseMove),
    dropped: charging,
  }),
  say: ({ hexes, dropped }) =>
    `The unit ${dropped ? "drops its pavises for good and " : ""}may move ${counted(hexes, "hex", "hexes")}.`,
});

/** §works.hard-target */
export const hardTargetRule = defineRule({
  id: "works.hard-target",
  title: "Shooting at war wagons and stone walls",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    target: z.enum(["war-wagon", "stone-wall", "troops"]).describe("What is shot at"),
    hits: whole(0, 1000, "Hits scored"),
  }),
  example: { target: "war-wagon", hits: 2 },
  resolve: ({ target, hits }) => ({ hits: target === "troops" ? hits : 0 }),
  say: ({ hits }) => (hits > 0 ? `The target takes ${counted(hits, "hit")}.` : "The shooting does no harm."),
});
