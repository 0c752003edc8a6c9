import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import type { Side } from "../../../engine/scenario.ts";
import type { Battle, RosterUnit, UnitType } from "./battle.ts";
import { isJacobiteHighland, TROOPS, type Traits } from "./troops.ts";

const LEADER: Traits = { ...TROOPS.hussars, title: "Leader" };

interface Typed {
  readonly troops: UnitType;
}

export function traitsOf({ troops }: Typed): Traits {
  return troops === "leader" ? LEADER : TROOPS[troops];
}

export function isClan({ troops }: Typed): boolean {
  return troops !== "leader" && isJacobiteHighland(troops);
}

/** For the start of a sentence. */
export function named(unit: RosterUnit): string {
  return capitalised(unit.name);
}

export function unitIn<U extends RosterUnit>({ units }: { readonly units: U[] }, id: string): U {
  for (const unit of units) if (unit.id === id) return unit;
  return sure<U>(null, `the unit ${id}`);
}

export function isPresent(unit: RosterUnit): boolean {
  return !unit.removed && !unit.offTable;
}

/** On the table and taking up room, which a leader does not. */
export function isBody(unit: RosterUnit): boolean {
  return !unit.removed && !unit.offTable && unit.troops !== "leader";
}

export function enemiesOf<U extends RosterUnit>({ units }: { readonly units: U[] }, side: Side): U[] {
  return units.filter((unit) => unit.side !== side && isBody(unit));
}

export function isEngaged({ melees }: Pick<Battle, "melees">, { id }: RosterUnit): boolean {
  return melees.some(({ attacker, defender }) => attacker === id || defender === id);
}

export function mustRally({ retreat }: RosterUnit): boolean {
  return retreat !== null && retreat.kind !== "fall-back-1";
}

export function isColumn({ formation }: RosterUnit): boolean {
  return formation === "column" || formation === "road" || formation === "limbered";
}

export function diceOf(unit: RosterUnit, dice: Dice): Dice {
  return dice.by({ owner: unit.side, subject: unit.id });
}
