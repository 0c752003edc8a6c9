import { capitalised, counted } from "../../../base/words.ts";
import { theSide } from "../../../engine/scenario.ts";
import { between, inches, inInches, type Point, type Pose } from "../../../table/measure.ts";
import { type Halt, hitName, slide } from "../../../table/moves.ts";
import { gap, nearestPoint, standing, touches } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import { rallied } from "../rules/rally.ts";
import { barredTo } from "../scenario.ts";
import type { Commander, Unit } from "../state.ts";
import { type Field, hasResolve, type Umpiring } from "./field.ts";

function unfitToRide({ name, joined, ridden }: Commander): string | null {
  if (joined !== null) return `${name} has rallied a unit, and stays with it.`;
  return ridden ? `${name} has already ridden this turn.` : null;
}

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

export function rallyRefusal(field: Field, commander: Commander, unit: Unit): string | null {
  if (unit.side !== commander.side) return "A commander rallies only his own side.";
  const fault = unfitToRide(commander) ?? tooFar(field, gap(commander, unit));
  if (fault) return fault;
  if (unit.hits === 0) return `${unit.name} have no hits to rally.`;
  const halt = gallop(field, commander, nearestPoint(unit, commander));
  if (!halt.hit || touches(standing(commander, halt), unit)) return null;
  return `${commander.name} cannot cross ${hitName(halt.hit)}.`;
}

export function rally(field: Field, commander: Commander, unit: Unit, { dice, tell }: Umpiring): void {
  const label = `${capitalised(commander.name)} rallies ${unit.name}`;
  const before = unit.hits;
  unit.hits = rallied(commander.rank, before, label, dice.by({ owner: unit.side, subject: commander.id }), field.book);
  commander.joined = unit.id;
  const gain = before - unit.hits;
  const outcome =
    gain > 0 ? `: ${counted(gain, "hit")} fewer, leaving ${unit.hits} of ${unit.limit}` : ", to no effect";
  tell(`${label}${outcome}.`, { rule: "onehour.rally", about: [commander.id, unit.id] });
  if (hasResolve(field, unit.side)) return;
  tell(`No commander is left in hand for ${theSide(unit.side)}: the army will advance no further.`, {
    rule: "onehour.resolve",
    weight: "major",
  });
}
