import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import type { Modifier } from "../../../dice/dice.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag, whole } from "../../../engine/rule.ts";
import type { Side } from "../../../engine/scenario.ts";
import type { StormBook } from "../book.ts";
import { isAlight } from "../options/ledger.ts";
import { enduranceOf } from "../options/masonry.ts";
import {
  casualtiesInWords,
  type Firer,
  natural,
  needInput,
  rollToHit,
  saveInput,
  throwToHit,
  throwToSave,
} from "./shooting.ts";
import { type Fighter, postNamed, type Storm } from "./storm.ts";
import { isFoot, profileOf, type Troop } from "./units.ts";
import { isBuilding, isModule, type Structure } from "./works.ts";

/**
 * §storm.buildings
 * From one building into the next is a move to leave and another to enter. Along a wall it is one move.
 */
export function movesBetween(from: Structure, to: Structure): number {
  return isBuilding(from) && isBuilding(to) ? 2 : 1;
}

export function mayEvacuate(storm: Storm, unit: Fighter): boolean {
  const post = postNamed(storm, unit.post);
  if (!post || !isModule(post)) return false;
  return isAlight(storm, post) || isTottering(storm.state.damage[post.id] ?? 0, enduranceOf(storm, post), storm.book);
}

export interface Bombardment extends Firer {
  readonly shots: number;
  /** The damage that destroys the building. */
  readonly value: number;
  readonly damage: number;
  readonly occupied: boolean;
  readonly save: number;
}

export interface Battered {
  readonly damage: number;
  readonly destroyed: boolean;
  readonly casualties: number;
  readonly mayEvacuate: boolean;
}

export function isTottering(damage: number, value: number, book: StormBook): boolean {
  return damage < value && damage >= value - book.building.evacuate;
}

function atBuilding(book: StormBook): Modifier[] {
  return modifiers({ by: book.building.easier, why: "easier at a building" });
}

function batter(fire: Omit<Bombardment, "value">, value: number, hits: number, dice: Dice, book: StormBook): Battered {
  const { occupied, save, artillery } = fire;
  const shelter = { save, artillery, target: "building" } as const;
  const { damage, casualties } = dice.repeat(
    { damage: fire.damage, casualties: 0 },
    {
      name: `battering ${value} ${occupied} ${save} ${artillery}`,
      round: (before, shot) => ({
        casualties: before.casualties + (occupied ? throwToSave("storm.bombard", 1, shelter, shot, book) : 0),
        damage: Math.min(value, before.damage + shot.total({ rule: "storm.bombard", label: "Damage" })),
      }),
      until: (now) => now.damage >= value,
      limit: hits,
      key: (now) => now.casualties * (value + 1) + now.damage,
    },
  );
  return { damage, destroyed: damage >= value, casualties, mayEvacuate: occupied && isTottering(damage, value, book) };
}

/** §storm.bombard */
export function bombard(fire: Bombardment, dice: Dice, book: StormBook): Battered & { readonly disorders: boolean } {
  const { hits, disorders } = throwToHit("storm.bombard", fire.shots, fire, atBuilding(book), dice, book);
  return { disorders, ...batter(fire, fire.value, hits, dice, book) };
}

export const bombardRule = defineRule({
  id: "storm.bombard",
  title: "Gunfire at a building",
  basis: "ruling",
  throws:
    "All the dice to hit. Then, for each hit until the building falls, a save if it is occupied and a die of damage.",
  inputs: z.strictObject({
    shots: whole(0, 100, "Artillery dice"),
    module: z.enum(["house", "tower"]).describe("A house or range, or a tower, keep or length of town wall"),
    need: needInput,
    damage: whole(0, 200, "Damage so far").default(0),
    occupied: flag("A unit is inside"),
    save: saveInput,
  }),
  example: { shots: 2, module: "house", damage: 12, occupied: true },
  resolve(fire, dice, book: StormBook): Battered {
    const value = book.building[fire.module];
    if (fire.damage > value) refuse(`damage must be at most ${value}, which destroys a ${fire.module}.`);
    // Off the table nobody is disordered, so only the hits are counted.
    const hits = dice.cached("hits alone", (inner) => {
      const [roll] = rollToHit("storm.bombard", fire, atBuilding(book), book);
      return inner.pool(roll, fire.shots, natural(fire.need));
    });
    return batter(fire, value, hits, dice, book);
  },
  say({ damage, destroyed, casualties, mayEvacuate }, { module, occupied }) {
    if (destroyed) return `The ${module} falls${occupied ? ", and its garrison with it" : ""}.`;
    const inside = occupied ? `, and its garrison takes ${casualtiesInWords(casualties)}` : "";
    return `The ${module} stands with ${counted(damage, "point")} of damage${inside}.${mayEvacuate ? " They may leave freely." : ""}`;
  },
});

/** §storm.breach The casualties that a unit begins with. */
export function shockOfBreach(
  { kind, garrison }: Storm["site"],
  unit: Troop & { side: Side },
  book: StormBook,
): number {
  const shaken = kind === "breach" && unit.side === garrison && isFoot(unit) && !unit.relief && unit.grade !== "elite";
  return shaken ? profileOf(unit, book).stamina : 0;
}
