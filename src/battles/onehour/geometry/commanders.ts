import { capitalised } from "../../../base/words.ts";
import { between, inches, inInches, type Point, type Pose } from "../../../table/measure.ts";
import { type Halt, hitName, slide } from "../../../table/moves.ts";
import { gap, nearestPoint, standing, touches } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import type { Umpiring } from "../rules/battle.ts";
import { unfitToRide } from "../rules/rally.ts";
import { barredTo } from "../scenario.ts";
import type { Commander, Unit } from "../state.ts";
import type { Field } from "./field.ts";

export function freeCommanders({ state }: Field): Commander[] {
  return state.commanders.filter((commander) => commander.side === state.side && !unfitToRide(commander));
}

/** Units are nothing to a commander, but the ground is. */
export function gallop({ ground, book }: Field, commander: Commander, to: Point): Halt {
  return slide(commander, to, { ground, barred: barredTo("commander", book), units: [] });
}

function tooFar({ book }: Field, distance: number): string | null {
  const most = inches(book.move.commander);
  return distance > most ? `Too far: a commander rides ${inInches(most)}, and that is ${inInches(distance)}.` : null;
}

export function rideRefusal(field: Field, commander: Commander, to: Point): string | null {
  const fault = unfitToRide(commander) ?? tooFar(field, Math.floor(between(commander, to)));
  const hit = fault ? null : gallop(field, commander, to).hit;
  return hit ? `${commander.name} cannot cross ${hitName(hit)}.` : fault;
}

export function ride(commander: Commander, to: Pose, { tell }: Pick<Umpiring, "tell">): void {
  tell(`${capitalised(commander.name)} rides ${inInches(between(commander, to))}.`, {
    rule: "onehour.riding",
    weight: "minor",
    about: [commander.id],
  });
  moveTo(commander, to);
  commander.ridden = true;
}

/** §onehour.riding */
export function rallyRefusal(field: Field, commander: Commander, unit: Unit): string | null {
  if (unit.side !== commander.side) return "A commander rallies only his own side.";
  const fault = unfitToRide(commander) ?? tooFar(field, gap(commander, unit));
  if (fault) return fault;
  if (unit.hits === 0) return `${unit.name} have no hits to rally.`;
  const halt = gallop(field, commander, nearestPoint(unit, commander));
  if (!halt.hit || touches(standing(commander, halt), unit)) return null;
  return `${commander.name} cannot cross ${hitName(halt.hit)}.`;
}
