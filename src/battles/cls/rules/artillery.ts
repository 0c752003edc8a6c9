import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, Playing, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import { remove } from "./effectiveness.ts";
import { atScale, type Scale, scaleSchema, underSwitch } from "./scale.ts";

const SHOTS = ["ball", "canister", "mortar"] as const;
export type Shot = (typeof SHOTS)[number];

const COVERS = ["none", "cover", "house"] as const;
export type Cover = (typeof COVERS)[number];

export type Band = "point-blank" | "canister" | "long";

export function bandOf(range: number, scale: Scale, { artillery }: ClsBook): Band {
  if (range <= atScale(artillery.pointBlank, scale)) return "point-blank";
  return range <= atScale(artillery.canister, scale) ? "canister" : "long";
}

export interface Cannonade {
  readonly shot: Shot;
  readonly band: Band;
  readonly cover: Cover;
  readonly jacobiteFoot: boolean;
  readonly columnOrEnfilade: boolean;
  readonly skirmishOrder?: boolean;
}

const LABELS = { ball: "Ball", canister: "Canister", mortar: "Coehorn shell" };

/** §cls.artillery */
export function fireGun(fire: Cannonade, dice: Dice, { artillery, smallArms }: ClsBook): number {
  const { shot, cover } = fire;
  const roll = {
    rule: "cls.artillery",
    label: LABELS[shot],
    modifiers: modifiers(
      cover === "cover" && { by: artillery.atCover, why: "target in cover" },
      cover === "house" && { by: artillery.atHouse, why: "target in a house" },
      fire.jacobiteFoot && { by: artillery.atJacobiteFoot, why: "loose ranks" },
      fire.skirmishOrder && { by: smallArms.atSkirmishers, why: "skirmish order" },
      fire.band === "point-blank" && { by: artillery.atPointBlank, why: "point blank" },
      fire.columnOrEnfilade && { by: artillery.atColumn, why: "column or enfilade" },
      shot === "canister" && { by: artillery.withCanister, why: "canister" },
    ),
  };
  return dice.score(roll, 1, (score) => artillery.kills[Math.min(score, artillery.kills.length) - 1] ?? 0);
}

export type GunHit = "none" | "damaged" | "destroyed" | "exploded";

/** §cls.gun-hit */
function hitGun(dice: Dice, { artillery }: ClsBook): GunHit {
  const score = dice.total({ rule: "cls.gun-hit", label: "Hit on a gun", dice: 2 });
  if (score >= artillery.exploded) return "exploded";
  if (score >= artillery.destroyed) return "destroyed";
  return score >= artillery.damaged ? "damaged" : "none";
}

const GUN_HITS: Readonly<Record<GunHit, string>> = {
  none: "The piece is unharmed.",
  damaged: "The piece is damaged and falls silent.",
  destroyed: "The piece is destroyed.",
  exploded: "The ammunition blows up, taking piece and crew with it.",
};

export function killsInWords({ kills }: { readonly kills: number }): string {
  return kills === 0 ? "No figure falls." : `${counted(kills, "figure falls", "figures fall")}.`;
}

export function shotOf(gun: RosterUnit, band: Band): Shot {
  return gun.mortar ? "mortar" : band === "long" ? "ball" : "canister";
}

export function strikeGun(gun: RosterUnit, battle: Battle, play: Playing): void {
  const effect = hitGun(play.dice.by({ subject: gun.id }), play.books.cls);
  play.tell(GUN_HITS[effect], citing("cls.gun-hit", [gun], effect === "none" ? "minor" : undefined));
  if (effect === "damaged") gun.silentUntil = battle.turn + play.books.cls.artillery.turnsDamaged;
  if (effect === "exploded") gun.figures = 0;
  if (effect === "destroyed" || effect === "exploded")
    remove(gun, "are out of the battle", "cls.gun-hit", battle, play);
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
  resolve(fire, dice, book: ClsBook) {
    const { shot, range, scale } = underSwitch(fire, book);
    const reach = atScale(book.artillery[shot], scale);
    if (range > reach) refuse(`range must be at most ${reach} inches for ${shot}, not ${range}.`);
    return { kills: fireGun({ ...fire, band: bandOf(range, scale, book) }, dice, book) };
  },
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
