import type { Books } from "../../catalogue/books.ts";
import type { RuleId, RuleInputs, RuleResult } from "../../catalogue/named-rules.ts";
import type { Tracker } from "./evening.ts";

/** One row of a tracker: a number to step up and down, drawn as boxes if it has a limit. */
interface Count {
  readonly key: string;
  readonly label: string;
  /** 0, or left out, when there is none. */
  readonly limit?: number;
  readonly start?: number;
  readonly step?: number;
}

/** A tracker as its kind reads it. */
export interface Reading {
  readonly variant: string;
  readonly books: Books;
  count(key: string): number;
  marked(mark: string): boolean;
}

interface Status {
  readonly text: string;
  /** The unit is gone, or the structure is down. */
  readonly gone?: boolean;
}

/** A named rule that is rolled from the tracker, and writes its result to it. */
export interface Throw {
  readonly label: string;
  readonly rule: RuleId;
  readonly inputs: object;
  /** The inputs that the player is asked for. */
  readonly asks: readonly string[];
  counts(result: never): Tracker["counts"];
}

export function throwOf<Id extends RuleId>(
  label: string,
  rule: Id,
  inputs: RuleInputs<Id>,
  asks: readonly (keyof RuleInputs<Id> & string)[],
  counts: (result: RuleResult<Id>) => Tracker["counts"],
): Throw {
  return { label, rule, inputs, asks, counts };
}

/** Everything that sets one sort of tracker apart. One card draws them all. */
export interface Kind {
  readonly id: string;
  readonly title: string;
  readonly variants?: readonly string[];
  /** Markers to turn on and off. */
  readonly marks?: readonly string[];
  counts(reading: Reading): readonly Count[];
  status(reading: Reading): Status;
  roll?(reading: Reading): Throw;
  /** A button that changes several counts at once, such as the end of a move. */
  shift?(reading: Reading): { readonly label: string; readonly counts: Tracker["counts"] };
  /** Rules that the card links to. */
  readonly rules: readonly RuleId[];
}

export function readingOf(kind: Kind, { variant, counts, marks }: Tracker, books: Books): Reading {
  const bare: Reading = { variant, books, count: (key) => counts[key] ?? 0, marked: (mark) => marks.includes(mark) };
  const rows = kind.counts(bare);
  return { ...bare, count: (key) => counts[key] ?? rows.find((row) => row.key === key)?.start ?? 0 };
}
