import { RuleError } from "../../base/rule-error.ts";
import type { Count } from "./counts.ts";

/** What a number in a list may count. */
export const COUNTED = ["men", "figures"] as const;
export type Counted = (typeof COUNTED)[number];

/** The columns, besides the name and the numbers, that mean something to an army. */
export type Detail =
  | "army"
  | "side"
  | "type"
  | "group"
  | "battalions"
  | "grenadiers"
  | "facings"
  | "breeches"
  | "flag"
  | "special"
  | "notes";

/** Where something stands: a line of text, or a row of a workbook's sheet. */
export interface Place {
  readonly line: number;
  readonly sheet?: string;
}

export interface Row extends Place {
  readonly cells: readonly string[];
}

interface Seen extends Place {
  readonly text: string;
  readonly doubts: readonly string[];
}

export interface NumberedEntry extends Seen {
  readonly kind: "unit" | "total";
  readonly men: Count | null;
  readonly figures: Count | null;
  /** Headings at this depth or deeper end here. */
  readonly depth: number;
  readonly details: Readonly<Partial<Record<Detail, string>>>;
  readonly extra: readonly (readonly [title: string, value: string])[];
  /** A row of one of our own exports, which is a unit whatever its name. */
  readonly verbatim?: boolean;
}

export interface HeadingEntry extends Seen {
  readonly kind: "heading";
  readonly depth: number;
  /** A heading may state the strength of everything under it. */
  readonly men?: Count | null;
  readonly figures?: Count | null;
  /** Numbers on its line that nothing explains, so that it may really be a unit. */
  readonly strays?: readonly string[];
}

/** One line of a list, whatever its format, before it is set against the lines around it. */
export type Entry = NumberedEntry | HeadingEntry | (Seen & { readonly kind: "header" | "remark" | "unread" });

/** The list has numbers but does not say what they count. A screen asks; the command line names its option. */
export class UnclearNumbers extends RuleError {
  constructor(where: string, value: string) {
    super(`${where}: it is not clear whether ${value} counts men or figures.`);
  }
}

export function placeOf({ line, sheet }: Place): Place {
  return sheet === undefined ? { line } : { line, sheet };
}

export function placeName({ line, sheet }: Place): string {
  return sheet === undefined ? `line ${line}` : `sheet "${sheet}", row ${line}`;
}

export function otherThan(counted: Counted): Counted {
  return counted === "men" ? "figures" : "men";
}
