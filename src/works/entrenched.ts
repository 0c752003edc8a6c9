import { z } from "zod";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

// Three ways of sheltering troops in the field: prepared defences, hasty positions and digging in.

/** §works.prepared `spent` is true once the stand has had its one reprieve of the battle. */
export function lossesWhenPrepared(losses: number, spent: boolean, book: WorksBook): number {
  return spent ? losses : Math.max(0, losses - book.prepared);
}

export type Position = "none" | "hasty" | "improved";

export interface Halt {
  readonly moved: number;
  readonly allowance: number;
  readonly road?: boolean;
  readonly tankOrOutpost?: boolean;
  /** The unit had no choice about moving so little. */
  readonly unwilling?: boolean;
}

export function positionEarned({ moved, allowance, road, tankOrOutpost, unwilling }: Halt): Position {
  if (tankOrOutpost) return "improved";
  if (road || unwilling) return "none";
  if (moved === 0) return "improved";
  return moved * 2 < allowance ? "hasty" : "none";
}

/** §works.hasty */
export function hitsOnPosition(position: Position, count: number, need: number, dice: Dice, book: WorksBook): number {
  const { hasty, need: sixes, ignored } = book.positions;
  const gives = (benefit: typeof hasty): boolean =>
    position === "improved" || (position === "hasty" && hasty === benefit);
  const hits = dice.pool(
    { rule: "works.hasty", label: "Shooting" },
    count,
    gives("sixes") ? Math.max(need, sixes) : need,
  );
  return Math.max(0, hits - (gives("first-hit") ? ignored : 0));
}

/** §works.dug-in The hits that get past the trenches. */
export function unsavedWhenDugIn(hits: number, dice: Dice, { dugIn }: WorksBook): number {
  return hits - dice.pool({ rule: "works.dug-in", label: "Dug-in saves", byOpponent: true }, hits, dugIn.save);
}

export const preparedRule = defineRule({
  id: "works.prepared",
  title: "Prepared defences",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    losses: whole(0, 1000, "Strength points that the stand would lose"),
    spent: flag("It has already ignored a loss in this battle"),
  }),
  example: { losses: 2 },
  resolve: ({ losses, spent }, _dice, book: WorksBook) => ({ losses: lossesWhenPrepared(losses, spent, book) }),
  say: ({ losses }) => `The stand loses ${counted(losses, "strength point")}.`,
});

const distance = (description: string): z.ZodNumber => z.number().min(0).max(1000).describe(description);

export const hastyRule = defineRule({
  id: "works.hasty",
  title: "Hasty and improved positions",
  basis: "ruling",
  throws: "The shooters' D6s.",
  inputs: z.strictObject({
    moved: distance("How far the unit moved"),
    allowance: distance("How far it could have moved"),
    road: flag("It is on a road"),
    tankOrOutpost: flag("It is a tank or an outpost"),
    unwilling: flag("It had no choice but to halt"),
    dice: whole(0, 200, "Dice thrown at it"),
    need: whole(1, 6, "Needed to hit it in the open").default(4),
  }),
  example: { moved: 2, allowance: 6, dice: 3 },
  resolve({ dice: count, need, ...halt }, dice, book: WorksBook) {
    const position = positionEarned(halt);
    return { position, hits: hitsOnPosition(position, count, need, dice, book) };
  },
  say: ({ position, hits }) =>
    `${{ none: "In the open", hasty: "In a hasty position", improved: "In an improved position" }[position]}, the unit takes ${counted(hits, "hit")}.`,
});

export const dugInRule = defineRule({
  id: "works.dug-in",
  title: "Dug in",
  basis: "printed",
  throws: "One D6 for each hit, unless the unit is a tank or recon.",
  inputs: z.strictObject({
    unit: z.enum(["infantry", "artillery", "88mm", "hq", "tank", "recon"]).describe("The unit in the trenches"),
    hits: whole(0, 200, "Hits on it"),
    captured: flag("The position was taken from the enemy"),
  }),
  example: { unit: "infantry", hits: 3 },
  resolve({ unit, hits, captured }, dice, book: WorksBook) {
    const sheltered = unit !== "tank" && unit !== "recon";
    return {
      unsaved: sheltered ? unsavedWhenDugIn(hits, dice, book) : hits,
      spotting: sheltered && !captured ? book.dugIn.spotting : 0,
      firesInDugInPhase: sheltered,
    };
  },
  say: ({ unsaved, spotting, firesInDugInPhase }) =>
    `The unit takes ${counted(unsaved, "hit")}.${spotting > 0 ? ` It spots ${spotting}" further.` : ""}` +
    (firesInDugInPhase ? " It may fire in the dug-in phase." : ""),
});

/** §works.dug-in-limit */
export const dugInLimitRule = defineRule({
  id: "works.dug-in-limit",
  title: "How many may begin dug in",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({ units: whole(0, 1000, "Units to be dug in"), begun: flag("The battle has begun") }),
  example: { units: 16 },
  resolve: ({ units, begun }, _dice, book: WorksBook) => ({ allowed: !begun && units <= book.dugIn.units }),
  say: ({ allowed }) => (allowed ? "They may all be dug in." : "They may not all be dug in."),
});
