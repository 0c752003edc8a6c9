import { capitalised } from "../../../base/words.ts";
import type { Face } from "../../../table/faces.ts";
import type { Battle, RosterUnit, Umpiring } from "./battle.ts";
import { frontalOpponent, isEngaged } from "./battle.ts";
import { charges, isPiece } from "./kinds.ts";
import { hasResolve } from "./rally.ts";

export interface Charge {
  readonly unit: RosterUnit;
  readonly target: RosterUnit;
  readonly face: Face;
}

export function faceInWords(face: Face): string {
  return face === "left" || face === "right" ? `${face} flank` : face;
}

/** §onehour.charge */
export function unfitToCharge(battle: Battle, unit: RosterUnit): string | null {
  if (!charges(unit.type)) return "Only cavalry and Highlanders can charge.";
  if (isEngaged(battle, unit)) return `${unit.name} are already in a melee.`;
  if (unit.move === "pivoted") return "A unit that has pivoted cannot charge this turn.";
  if (unit.move !== "none") return `${unit.name} cannot move again this turn.`;
  return hasResolve(battle, unit.side) ? null : "Every commander has rallied, and the army will not charge.";
}

export function isTaken(battle: Battle, unit: RosterUnit, face: Face): boolean {
  if (face === "front") return frontalOpponent(battle, unit) !== undefined;
  return battle.state.melees.some((melee) => melee.target === unit.id && melee.face === face);
}

/** §onehour.guarded */
export function isGuarded(battle: Battle, unit: RosterUnit): boolean {
  return isPiece(unit.type) && battle.survey.touchesFoot(battle, unit);
}

export function engage({ state }: Battle, { unit, target, face }: Charge): void {
  state.melees.push({ attacker: unit.id, target: target.id, face });
}

export function chargeHome(battle: Battle, contact: Charge, { tell }: Pick<Umpiring, "tell">): void {
  const { unit, target, face } = contact;
  engage(battle, contact);
  unit.move = "over";
  if (unit.pavises) {
    unit.pavises = false;
    tell(`${capitalised(unit.name)} drop their pavises.`, { rule: "works.field-stakes", about: [unit.id] });
  }
  const where = face === "front" ? "" : ` in the ${faceInWords(face)}`;
  tell(`${capitalised(unit.name)} charge ${target.name}${where}.`, {
    rule: "onehour.charge",
    about: [unit.id, target.id],
  });
}
