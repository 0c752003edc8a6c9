import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag, whole } from "../../../engine/rule.ts";
import type { StormBook } from "../book.ts";
import { casualtiesInWords, type Firer, type Hits, needInput, saveInput, throwToHit, throwToSave } from "./hits.ts";

// The dice for breaking gates and buildings.

export type Petard = "fails" | "blast" | "charge";

export function petard(dice: Dice, book: StormBook): Petard {
  const face = dice.total({ rule: "storm.petard", label: "The petard" });
  if (face >= book.petard.charge) return "charge";
  return face <= (book.petard.petardTwo === "fails" ? 2 : 1) ? "fails" : "blast";
}

export interface GateFire extends Firer {
  readonly shots: number;
  readonly save: number;
  /** Unsaved so far. */
  readonly hits: number;
}

export function fireAtGate(fire: GateFire, dice: Dice, book: StormBook): { hits: number; breached: boolean } {
  const struck = throwToHit("storm.gate", fire.shots, fire, [], dice, book).hits;
  const unsaved = throwToSave("storm.gate", struck, { save: fire.save, target: "open" }, dice, book);
  const hits = Math.min(book.gate.hits, fire.hits + unsaved);
  return { hits, breached: hits === book.gate.hits };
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

function aimAtBuilding(fire: Bombardment, dice: Dice, book: StormBook): Hits {
  const mark = modifiers({ by: book.building.easier, why: "easier at a building" });
  return throwToHit("storm.bombard", fire.shots, fire, mark, dice, book);
}

function batter(fire: Bombardment, hits: number, dice: Dice, book: StormBook): Battered {
  const { value, occupied, save, artillery } = fire;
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

export function bombard(fire: Bombardment, dice: Dice, book: StormBook): Battered & { readonly disorders: boolean } {
  const { hits, disorders } = aimAtBuilding(fire, dice, book);
  return { ...batter(fire, hits, dice, book), disorders };
}

const PETARD_WORDS: Readonly<Record<Petard, string>> = {
  fails: "The petard fails, and must be set again next turn.",
  blast: "The petard blows the gate to pieces, and every unit nearby takes a casualty.",
  charge: "The petard blows the gate, and the stormers charge through.",
};

export const petardRule = defineRule({
  id: "storm.petard",
  title: "The petard",
  basis: "ruling",
  throws: "One die.",
  inputs: z.strictObject({}),
  example: {},
  resolve: (_inputs, dice, book: StormBook) => ({ outcome: petard(dice, book) }),
  say: ({ outcome }) => PETARD_WORDS[outcome],
});

export const gateRule = defineRule({
  id: "storm.gate",
  title: "Gunfire at a gate",
  basis: "printed",
  throws: "All the dice to hit, then a save for each hit.",
  inputs: z.strictObject({
    shots: whole(0, 100, "Artillery dice"),
    need: needInput,
    save: saveInput,
    hits: whole(0, 200, "Unsaved hits so far").default(0),
  }),
  example: { shots: 4 },
  resolve(fire, dice, book: StormBook) {
    if (fire.hits > book.gate.hits) refuse(`hits must be at most ${book.gate.hits}, which breach the gate.`);
    return { breached: fireAtGate(fire, dice, book).breached };
  },
  say: ({ breached }) => (breached ? "The gate is breached." : "The gate holds."),
});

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
  resolve({ module, ...fire }, dice, book: StormBook): Battered {
    const value = book.building[module];
    if (fire.damage > value) refuse(`damage must be at most ${value}, which destroys a ${module}.`);
    const shots = { ...fire, value };
    // Off the table nobody is disordered, so handfuls with as many hits are all one.
    return batter(
      shots,
      dice.cached("hits alone", (inner) => aimAtBuilding(shots, inner, book).hits),
      dice,
      book,
    );
  },
  say({ damage, destroyed, casualties, mayEvacuate }, { module, occupied }) {
    if (destroyed) return `The ${module} falls${occupied ? ", and its garrison with it" : ""}.`;
    const inside = occupied ? `, and its garrison takes ${casualtiesInWords(casualties)}` : "";
    return `The ${module} stands with ${counted(damage, "point")} of damage${inside}.${mayEvacuate ? " They may leave freely." : ""}`;
  },
});
