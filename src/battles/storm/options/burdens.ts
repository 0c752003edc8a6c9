import { INCH, inches, offset, rounded } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import { ladenMove, layFascines } from "../../../works/escalade.ts";
import type { Field, FieldInPlay } from "../rules/field.ts";
import { isFoot, profileOf, they } from "../rules/troops.ts";
import type { Work } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

const BARRICADE_DEPTH = INCH / 2;

/** The figures that a unit has left. */
export function menOf({ book }: Field, unit: Unit): number {
  const { figures } = book.options;
  return Math.max(1, figures[unit.size] - unit.casualties * figures.casualty);
}

/** Unless the scenario says otherwise, besiegers with a wall before them have ladders until they are inside. */
export function burdenOf(field: Field, unit: Unit): "ladders" | "fascines" | null {
  const { site, fortress } = field;
  if (!isFoot(unit) || unit.wayIn || ledgerOf(field).unladen.includes(unit.id)) return null;
  if (unit.carries) return unit.carries === "nothing" ? null : unit.carries;
  const walled = fortress.circuit.length + fortress.palisades.length > 0;
  return walled && unit.side !== site.garrison && site.kind !== "sally" ? "ladders" : null;
}

/** What slows a unit. Only under the escalade option does anything. */
export function loadOf(field: Field, unit: Unit): "ladders" | "fascines" | null {
  return field.book.options.escalade === "on" ? burdenOf(field, unit) : null;
}

/** The length of one move. */
export function paceOf(field: Field, unit: Unit): number {
  const { move } = profileOf(unit, field.book);
  return inches(loadOf(field, unit) ? Math.max(1, ladenMove(move, field.library)) : move);
}

/** The inches of ditch that still keep ladders from a work. */
export function ditchAt(field: Field, work: Work): number {
  return field.book.options.escalade === "on" ? (ledgerOf(field).ditches[work.id] ?? work.ditch) : 0;
}

export function fascinesOf(field: Field, unit: Unit): number {
  return Math.ceil(menOf(field, unit) / field.book.options.figures.fascine);
}

/** Lays a unit's fascines in the ditch of a work, if one is given, and heaps up the rest where it stands. */
export function layDown(field: FieldInPlay, unit: Unit, work?: Work): void {
  const { ditchLeft, barricade } = layFascines(fascinesOf(field, unit), work ? ditchAt(field, work) : 0, field.library);
  const ledger = openLedger(field);
  const telling = { rule: "works.storm-fascines", about: [unit.id] };
  ledger.unladen.push(unit.id);
  if (work) {
    ledger.ditches[work.id] = ditchLeft;
    const outcome = ditchLeft > 0 ? `${ditchLeft}″ is still open` : "it is filled";
    field.tell(`${they(unit, "throw")} fascines into the ditch of ${work.name}: ${outcome}.`, telling);
  }
  if (barricade === 0) return;
  const { x, y } = offset(unit, 0, (unit.depth + BARRICADE_DEPTH) / 2);
  const size = { width: inches(barricade), depth: BARRICADE_DEPTH };
  ledger.barricades.push({ x: rounded(x), y: rounded(y), facing: unit.facing, ...size });
  field.tell(`${they(unit, "build")} ${barricade}″ of barricade.`, telling);
}

/** A barricade shelters a unit that stands at it, if it covers half the unit's front. */
export function isBarricaded(field: Field, unit: Unit): boolean {
  return ledgerOf(field).barricades.some((each) => 2 * each.width >= unit.width && within(unit, each, INCH / 4));
}
