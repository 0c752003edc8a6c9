import { range } from "../../../base/numbers.ts";
import type { Books } from "../../../catalogue/books.ts";
import type { Body, Contingent } from "../../../fight/contingents.ts";
import type { TablePlan } from "../../../fight/staging.ts";
import { measured } from "../../../setup/instructions.ts";
import type { Footprint } from "../../../table/rect.ts";

export interface HitBox {
  readonly mark: string | null;
  /** The box that removes or shakes the unit. */
  readonly removes: boolean;
}

/** One unit's line on its side's sheet. */
interface UnitLine {
  readonly kind: string;
  readonly figures: number;
  readonly stand: Footprint;
  readonly boxes: readonly HitBox[];
}

/** A part of the quick reference: a table whose first row is its heading, or a few sentences, or both. */
export interface Section {
  readonly title: string;
  readonly rows?: readonly (readonly (string | number)[])[];
  readonly text?: string;
}

/** What one battle system puts in the pack. Every number comes from the books, so a club's house rules are printed too. */
export interface Leaves {
  lineOf(body: Body, contingent: Contingent, plan: TablePlan, books: Books): UnitLine;
  /** How to read the boxes. */
  readonly key: string;
  /** The weather, the length of the game and how it is won. */
  terms(plan: TablePlan, books: Books): { title: string; text: string }[];
  reference(books: Books): Section[];
}

export function boxesUpTo(limit: number, crossed = 0): HitBox[] {
  return range(limit).map((at) => ({ mark: at < crossed ? "×" : null, removes: at + 1 === limit }));
}

export function inchesOrDash(inches: number): string {
  return inches > 0 ? measured(inches) : "–";
}
