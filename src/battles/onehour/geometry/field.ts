import { bestBy } from "../../../base/numbers.ts";
import type { TableBook } from "../../../table/book.ts";
import type { Ground } from "../../../table/ground.ts";
import { between, inches, type Point } from "../../../table/measure.ts";
import { type Rect, within } from "../../../table/rect.ts";
import { visibility } from "../options/weather.ts";
import type { Battle } from "../rules/battle.ts";
import type { Commander, OnehourState, Terms, Unit } from "../state.ts";
import type { FieldWork } from "./plan.ts";

/** A battle on the screen, where everything has its place. */
export interface Field extends Battle {
  readonly state: OnehourState;
  readonly terms: Terms;
  readonly ground: Ground;
  readonly conventions: TableBook;
  readonly works: readonly FieldWork[];
}

/** A position that can be played on without disturbing the real one. */
export function imagined(field: Field): Field {
  const { state } = field;
  const units = state.units.map((unit) => ({ ...unit }));
  const commanders = state.commanders.map((commander) => ({ ...commander }));
  return { ...field, state: { ...state, units, commanders, melees: [...state.melees] } };
}

export function commanderNamed({ state }: Field, id: string): Commander | undefined {
  return state.commanders.find((commander) => commander.id === id);
}

export function nearestTo(point: Point, units: readonly Unit[]): Unit | undefined {
  return bestBy(units, (unit) => -between(point, unit));
}

/** Whether fog or snow lets one unit make out another. */
export function isVisible({ terms, state, book }: Field, a: Rect, b: Rect): boolean {
  const seen = visibility(terms.weather, state.turn, book);
  return seen === null || within(a, b, inches(seen));
}
