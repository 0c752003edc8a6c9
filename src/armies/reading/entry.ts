/** What a number in a list may count. */
export const COUNTED = ["men", "figures"] as const;
type Counted = (typeof COUNTED)[number];

/** The columns, besides the name and the numbers, that mean something to an army. */
export const DETAILS = [
  "side",
  "type",
  "group",
  "battalions",
  "grenadiers",
  "facings",
  "breeches",
  "flag",
  "special",
  "notes",
  "army",
] as const;
export type Detail = (typeof DETAILS)[number];

/** Columns from which a strength is worked out. `parts` are companies, squadrons or units alike. */
const FACTORS = ["officers", "bases", "parts", "men-each", "figures-each"] as const;
export const ROLES = ["name", ...COUNTED, ...FACTORS, ...DETAILS, "other"] as const;
export type Role = (typeof ROLES)[number];

export const ROW_KINDS = ["unit", "heading", "total", "header", "ignored"] as const;
export type RowKind = (typeof ROW_KINDS)[number];

export const SEPARATORS = ["tabs", "bars", "semicolons", "commas", "spaces", "none"] as const;
export type Separator = (typeof SEPARATORS)[number];

/** What the owner of a list has said about it. The reader proposes the rest. */
export interface Choices {
  readonly separator?: Separator;
  /** What the numbers count, where the list does not say. */
  readonly numbers?: Counted;
  readonly figuresPerBase?: number;
  /** By a column's key. */
  readonly columns?: Readonly<Record<string, Role>>;
  /** By a row's key. */
  readonly rows?: Readonly<Record<string, RowKind>>;
}

/** Where something stands: a line of text, or a row of a workbook's sheet. */
export interface Place {
  readonly line: number;
  readonly sheet?: string;
}

export interface Row extends Place {
  /** As it was written. */
  readonly text: string;
  readonly cells: readonly string[];
  /** Its cells were moved to fit the columns. */
  readonly moved?: boolean;
}

/** A row, and what it is taken to say. */
export interface Entry extends Row {
  readonly kind: RowKind;
  /** Why it may be of another kind. Choosing its kind settles this. */
  readonly why?: string;
  /** Its kind was chosen by the owner, or stands in one of our own exports. */
  readonly settled?: boolean;
  /** The unit whose models it lists. */
  readonly partOf?: string;
  readonly name: string;
  readonly men: number | null;
  readonly figures: number | null;
  /** Why its strength may be wrong, if it is a unit. */
  readonly doubts: readonly string[];
  /** What must be known before its number can be used. */
  readonly asks?: { readonly what: "numbers" | "figuresPerBase"; readonly about: string };
  /** Headings at this depth or deeper end here. */
  readonly depth: number;
  readonly details: Readonly<Partial<Record<Detail, string>>>;
  readonly extra: readonly (readonly [title: string, value: string])[];
}

export function entryFor(row: Row, said: Partial<Entry> = {}): Entry {
  const nothing = { name: "", men: null, figures: null, doubts: [], depth: 0, details: {}, extra: [] };
  return { ...row, kind: "ignored", ...nothing, ...said };
}

export function placeOf({ line, sheet }: Place): Place {
  return sheet === undefined ? { line } : { line, sheet };
}

/** "7", or "Left wing:7" in a workbook of several sheets. */
export function rowKey({ line, sheet }: Place): string {
  return sheet === undefined ? String(line) : `${sheet}:${line}`;
}

export function placeName({ line, sheet }: Place): string {
  return sheet === undefined ? `line ${line}` : `sheet "${sheet}", row ${line}`;
}
