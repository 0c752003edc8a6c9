import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { listed } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { StormBook } from "../book.ts";
import { battersGates, doorRefusal } from "../options/doors.ts";
import { testIfOverborne, wound } from "./break-tests.ts";
import { type Firer, needInput, saveInput, throwToHit, throwToSave } from "./shooting.ts";
import { diceOf, type Fighter, ruin, type Storm, type StormInPlay } from "./storm.ts";
import { isFoot, they } from "./units.ts";
import type { Structure } from "./works.ts";

export interface GateFire extends Firer {
  readonly shots: number;
  readonly save: number;
  /** Unsaved so far. */
  readonly hits: number;
}

/** §storm.gate */
export function fireAtGate(fire: GateFire, dice: Dice, book: StormBook): { hits: number; breached: boolean } {
  const struck = throwToHit("storm.gate", fire.shots, fire, [], dice, book).hits;
  const unsaved = throwToSave("storm.gate", struck, { save: fire.save, target: "open" }, dice, book);
  const hits = Math.min(book.gate.hits, fire.hits + unsaved);
  return { hits, breached: hits === book.gate.hits };
}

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

export type Petard = "fails" | "blast" | "charge";

/** §storm.petard */
export function petard(dice: Dice, book: StormBook): Petard {
  const face = dice.total({ rule: "storm.petard", label: "The petard" });
  if (face >= book.petard.charge) return "charge";
  return face <= (book.petard.petardTwo === "fails" ? 2 : 1) ? "fails" : "blast";
}

/** Why a unit cannot be sent against a gate. */
export function petardRefusal(storm: Storm, unit: Fighter, gate: Structure): string | null {
  const battering = battersGates(storm);
  if (!isFoot(unit) || unit.side === storm.site.garrison)
    return `Only the besieger's foot ${battering ? "can be sent to batter a gate" : "carry petards"}.`;
  if (battering) return doorRefusal(storm, unit, gate);
  return storm.state.misfires.includes(gate.id) ? "The petard cannot be set again until next turn." : null;
}

function blast(storm: StormInPlay, unit: Fighter, gate: Structure): void {
  const caught = storm.table.unitsWithin(gate, storm.book.petard.blast);
  const shaking = caught.map((each) => wound(storm, each, 1)).join("");
  const names = listed(caught.map(({ name }) => name));
  storm.tell(`The petard of ${unit.name} blows ${gate.name} to pieces, at a casualty each to ${names}.${shaking}`, {
    rule: "storm.petard",
    weight: "major",
    about: [gate.id, ...caught.map(({ id }) => id)],
  });
  for (const each of caught) testIfOverborne(storm, each, gate);
}

/** On a `charge`, it is for the table to take the unit in. */
export function firePetard(storm: StormInPlay, unit: Fighter, gate: Structure): Petard {
  const outcome = petard(diceOf(storm, unit), storm.book);
  const telling = { rule: "storm.petard", about: [unit.id, gate.id] };
  if (outcome === "fails") {
    storm.state.misfires.push(gate.id);
    storm.tell(`${they(unit, "set")} a petard at ${gate.name}, but it does not fire.`, telling);
    return outcome;
  }
  ruin(storm, gate, "petard");
  if (outcome === "blast") blast(storm, unit, gate);
  else storm.tell(`The petard of ${unit.name} blows in ${gate.name}.`, { ...telling, weight: "major" });
  return outcome;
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
