import { bestBy } from "../../../base/numbers.ts";
import type { Play } from "../../../engine/game.ts";
import type { Side } from "../../../engine/scenario.ts";
import type { TableBook } from "../../../table/book.ts";
import { type Ground, groundOf } from "../../../table/ground.ts";
import { between, inches, type Point } from "../../../table/measure.ts";
import { type Rect, within } from "../../../table/rect.ts";
import type { WorksBook } from "../../../works/book.ts";
import type { OnehourBook, OnehourBooks } from "../book.ts";
import { visibility } from "../options/weather.ts";
import type { Commander, OnehourState, Terms, Unit } from "../state.ts";
import { type FieldWork, fieldWorksOf } from "./plan.ts";

/** A position with all that is needed to judge it. */
export interface Field {
  readonly state: OnehourState;
  readonly terms: Terms;
  readonly ground: Ground;
  readonly book: OnehourBook;
  readonly conventions: TableBook;
  readonly works: readonly FieldWork[];
  /** The fortification library, for the field works. */
  readonly library: WorksBook;
}

export type Umpiring = Pick<Play<unknown>, "dice" | "tell">;

export function fieldOf(view: Terms & { readonly state: OnehourState }, books: OnehourBooks): Field {
  return {
    state: view.state,
    terms: view,
    ground: groundOf(view),
    book: books.onehour,
    conventions: books.table,
    works: fieldWorksOf(view),
    library: books.works,
  };
}

/** A position that can be played on without disturbing the real one. */
export function imagined(field: Field): Field {
  const { state } = field;
  const units = state.units.map((unit) => ({ ...unit }));
  const commanders = state.commanders.map((commander) => ({ ...commander }));
  return { ...field, state: { ...state, units, commanders, melees: [...state.melees] } };
}

export function onTable({ state }: Field): Unit[] {
  return state.units.filter((unit) => unit.status === "standing");
}

export function armyOf({ state }: Field, side: Side): Unit[] {
  return state.units.filter((unit) => unit.status === "standing" && unit.side === side);
}

export function enemiesOf({ state }: Field, side: Side): Unit[] {
  return state.units.filter((unit) => unit.status === "standing" && unit.side !== side);
}

export function unitNamed({ state }: Field, id: string): Unit | undefined {
  return state.units.find((unit) => unit.id === id && unit.status === "standing");
}

export function commanderNamed({ state }: Field, id: string): Commander | undefined {
  return state.commanders.find((commander) => commander.id === id);
}

export function nearestTo(point: Point, units: readonly Unit[]): Unit | undefined {
  return bestBy(units, (unit) => -between(point, unit));
}

/** The hits that would remove it. */
export function marginOf(unit: Unit): number {
  return unit.limit - unit.hits;
}

/** How far it can charge: it drops any pavises to do so. */
export function chargeReachOf({ book }: Field, unit: Unit): number {
  return inches(book.move[unit.type]);
}

export function allowanceOf(field: Field, unit: Unit): number {
  const full = chargeReachOf(field, unit);
  return unit.pavises ? Math.min(full, inches(field.library.stakes.paviseMove * field.book.fieldWorks.hex)) : full;
}

export function isEngaged({ state }: Field, { id }: Unit): boolean {
  return state.melees.some(({ attacker, target }) => attacker === id || target === id);
}

export function opponentsOf(field: Field, { id }: Unit): Unit[] {
  return field.state.melees.flatMap(({ attacker, target }) => {
    if (attacker !== id && target !== id) return [];
    return unitNamed(field, attacker === id ? target : attacker) ?? [];
  });
}

export function frontalOpponent(field: Field, { id }: Unit): Unit | undefined {
  for (const { attacker, target, face } of field.state.melees) {
    if (attacker === id) return unitNamed(field, target);
    if (target === id && face === "front") return unitNamed(field, attacker);
  }
  return undefined;
}

export function leaveMelees({ state }: Field, { id }: Unit): void {
  state.melees = state.melees.filter(({ attacker, target }) => attacker !== id && target !== id);
}

/** Whether fog or snow lets one unit make out another. */
export function isVisible({ terms, state, book }: Field, a: Rect, b: Rect): boolean {
  const seen = visibility(terms.weather, state.turn, book);
  return seen === null || within(a, b, inches(seen));
}

/** An army loses its resolve when its last commander has rallied. */
export function hasResolve({ state }: Field, side: Side): boolean {
  const own = state.commanders.filter((commander) => commander.side === side);
  return own.length === 0 || own.some(({ joined }) => joined === null);
}
