import { ladenMove, layFascines } from "../../../works/escalade.ts";
import type { Fighter, Storm, StormInPlay } from "../rules/storm.ts";
import { isFoot, profileOf, they } from "../rules/units.ts";
import type { Structure } from "../rules/works.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

/** The figures that a unit has left. */
export function menOf({ book }: Storm, unit: Fighter): number {
  const { figures } = book.options;
  return Math.max(1, figures[unit.size] - unit.casualties * figures.casualty);
}

/** Unless the scenario says otherwise, besiegers with a wall before them have ladders until they are inside. */
export function burdenOf(storm: Storm, unit: Fighter): "ladders" | "fascines" | null {
  const { site, fortress } = storm;
  if (!isFoot(unit) || unit.wayIn || ledgerOf(storm).unladen.includes(unit.id)) return null;
  if (unit.carries) return unit.carries === "nothing" ? null : unit.carries;
  const walled = fortress.circuit.length + fortress.palisades.length > 0;
  return walled && unit.side !== site.garrison && site.kind !== "sally" ? "ladders" : null;
}

/** What slows a unit. Only under the escalade option does anything. */
export function loadOf(storm: Storm, unit: Fighter): "ladders" | "fascines" | null {
  return storm.book.options.escalade === "on" ? burdenOf(storm, unit) : null;
}

/** The inches in one move. */
export function moveOf(storm: Storm, unit: Fighter): number {
  const { move } = profileOf(unit, storm.book);
  return loadOf(storm, unit) ? Math.max(1, ladenMove(move, storm.library)) : move;
}

/** The inches of ditch that still keep ladders from a work. */
export function ditchAt(storm: Storm, work: Structure): number {
  return storm.book.options.escalade === "on" ? (ledgerOf(storm).ditches[work.id] ?? work.ditch) : 0;
}

export function fascinesOf(storm: Storm, unit: Fighter): number {
  return Math.ceil(menOf(storm, unit) / storm.book.options.figures.fascine);
}

/**
 * §works.storm-fascines
 * Lays a unit's fascines in the ditch of a work, if one is given, and heaps up the rest where it stands.
 */
export function layDown(storm: StormInPlay, unit: Fighter, work?: Structure): void {
  const { ditchLeft, barricade } = layFascines(fascinesOf(storm, unit), work ? ditchAt(storm, work) : 0, storm.library);
  const ledger = openLedger(storm);
  const telling = { rule: "works.storm-fascines", about: [unit.id] };
  ledger.unladen.push(unit.id);
  if (work) {
    ledger.ditches[work.id] = ditchLeft;
    const outcome = ditchLeft > 0 ? `${ditchLeft}″ is still open` : "it is filled";
    storm.tell(`${they(unit, "throw")} fascines into the ditch of ${work.name}: ${outcome}.`, telling);
  }
  if (barricade === 0) return;
  storm.table.barricade(unit, barricade);
  storm.tell(`${they(unit, "build")} ${barricade}″ of barricade.`, telling);
}
