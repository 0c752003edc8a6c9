import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import { atScale, type Scale, scaleSchema, underSwitch } from "./scale.ts";

const SHOTS = ["ball", "canister", "mortar"] as const;
export type Shot = (typeof SHOTS)[number];

const COVERS = ["none", "cover", "house"] as const;
export type Cover = (typeof COVERS)[number];

export interface Cannonade {
  readonly shot: Shot;
  readonly range: number;
  readonly cover: Cover;
  readonly jacobiteFoot: boolean;
  readonly columnOrEnfilade: boolean;
  readonly skirmishOrder?: boolean;
  readonly scale: Scale;
}

const LABELS = { ball: "Ball", canister: "Canister", mortar: "Coehorn shell" };

export function fireGun(fire: Cannonade, dice: Dice, { artillery, smallArms }: ClsBook): number {
  const { shot, range, cover, scale } = fire;
  const reach = atScale(artillery[shot], scale);
  if (range > reach) refuse(`range must be at most ${reach} inches for ${shot}, not ${range}.`);
  const roll = {
    rule: "cls.artillery",
    label: LABELS[shot],
    modifiers: modifiers(
      cover === "cover" && { by: artillery.atCover, why: "target in cover" },
      cover === "house" && { by: artillery.atHouse, why: "target in a house" },
      fire.jacobiteFoot && { by: artillery.atJacobiteFoot, why: "loose ranks" },
      fire.skirmishOrder && { by: smallArms.atSkirmishers, why: "skirmish order" },
      range <= atScale(artillery.pointBlank, scale) && { by: artillery.atPointBlank, why: "point blank" },
      fire.columnOrEnfilade && { by: artillery.atColumn, why: "column or enfilade" },
      shot === "canister" && { by: artillery.withCanister, why: "canister" },
    ),
  };
  return dice.score(roll, 1, (score) => artillery.kills[Math.min(score, artillery.kills.length) - 1] ?? 0);
}

export type GunHit = "none" | "damaged" | "destroyed" | "exploded";

export function hitGun(dice: Dice, { artillery }: ClsBook): GunHit {
  const score = dice.total({ rule: "cls.gun-hit", label: "Hit on a gun", dice: 2 });
  if (score >= artillery.exploded) return "exploded";
  if (score >= artillery.destroyed) return "destroyed";
  return score >= artillery.damaged ? "damaged" : "none";
}

export const GUN_HITS: Readonly<Record<GunHit, string>> = {
  none: "The piece is unharmed.",
  damaged: "The piece is damaged and falls silent.",
  destroyed: "The piece is destroyed.",
  exploded: "The ammunition blows up, taking piece and crew with it.",
};

export function killsInWords({ kills }: { readonly kills: number }): string {
  return kills === 0 ? "No figure falls." : `${counted(kills, "figure falls", "figures fall")}.`;
}

export const artilleryRule = defineRule({
  id: "cls.artillery",
  title: "Artillery fire",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    shot: z.enum(SHOTS).describe("What is fired"),
    range: z.number().min(0).max(1000).describe("Inches to the target"),
    cover: z.enum(COVERS).default("none").describe("What shelters the target"),
    jacobiteFoot: flag("The target is Jacobite foot, other than the foreign units"),
    columnOrEnfilade: flag("The target is in column or enfiladed"),
    scale: scaleSchema,
  }),
  example: { shot: "canister", range: 6, jacobiteFoot: true },
  resolve: (fire, dice, book: ClsBook) => ({ kills: fireGun(underSwitch(fire, book), dice, book) }),
  say: killsInWords,
});

export const gunHitRule = defineRule({
  id: "cls.gun-hit",
  title: "A hit on a gun",
  basis: "printed",
  throws: "2D6.",
  inputs: z.strictObject({}),
  example: {},
  resolve: (_inputs, dice, book: ClsBook) => ({ effect: hitGun(dice, book) }),
  say: ({ effect }) => GUN_HITS[effect],
});
