import { refuse } from "../../base/rule-error.ts";
import { type Columns, columnDoubts, headerIn, sideBySide, withNames } from "./columns.ts";
import { type Count, isCount, readCount } from "./counts.ts";
import { COUNTED, type Counted, type Detail, type Entry, otherThan, placeName, placeOf, type Row } from "./entry.ts";
import { checkColumns } from "./limits.ts";
import type { Separator } from "./separators.ts";
import { saysUnknown, strayAtEnd, straysIn } from "./strays.ts";
import { statesStrength, strengthsIn } from "./strengths.ts";
import { excerpt, isFootnote, isOrnament, isProse, isStruckOut, isTotal, tidied, unmarked } from "./words.ts";

export interface Table {
  readonly file: string;
  readonly rows: readonly Row[];
  /** Null for a workbook. */
  readonly separator: Separator | null;
  /** For a table without a header that we know: the columns, as the player has explained them. */
  readonly columns?: Columns;
}

// Tables do not indent, so their headings rank by their look: a header, then capitals, then the rest.
const DEPTH = { header: 0, capitals: 1, heading: 2, unit: 3 };

function textOf({ cells }: Row): string {
  return cells.map(tidied).filter(Boolean).join(" · ");
}

function aside(row: Row, kind: "header" | "remark" | "unread", ...doubts: string[]): Entry {
  return { ...placeOf(row), kind, text: textOf(row), doubts };
}

function heading(row: Row, written: string, strays: readonly string[] = []): Entry {
  if (isFootnote(written) || isProse(written)) return aside(row, "remark");
  const text = unmarked(written.replace(/^#+ /, "")).replace(/:$/, "");
  const capitals = /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
  return {
    ...placeOf(row),
    kind: "heading",
    text,
    depth: capitals ? DEPTH.capitals : DEPTH.heading,
    strays,
    doubts: [],
  };
}

function cellAt({ cells }: Row, column: number | undefined): string {
  return tidied(cells[column ?? -1] ?? "");
}

function countsIn(row: Row, { at }: Columns): Record<Counted, Count | null> & { faults: string[] } {
  const faults: string[] = [];
  const count = (counted: Counted): Count | null => {
    const cell = cellAt(row, at[counted]);
    const read = readCount(cell);
    if (read !== "unreadable") return read;
    faults.push(`"${excerpt(cell)}" is not a number of ${counted}`);
    return null;
  };
  const counts = { men: count("men"), figures: count("figures") };
  // A cell may overrule its column: "24 figs" or "400 (20 figs)" under Strength.
  for (const counted of COUNTED) {
    const [cell, other] = [cellAt(row, at[counted]), otherThan(counted)];
    const stated = isCount(cell) ? strengthsIn(cell)[other] : undefined;
    if (!stated) continue;
    if (stated.from === 0) counts[counted] = null;
    counts[other] ??= stated.count;
  }
  return { ...counts, faults };
}

/** A row with no strength in its columns is a heading, unless it shows signs of being a unit. */
function unnumbered(row: Row, { at }: Columns, label: string, faults: readonly string[]): Entry {
  const text = textOf(row);
  const leftOut = (why: string): Entry => aside(row, "unread", `${excerpt(label)} was left out: ${why}.`);
  if (!label)
    return straysIn(text).length > 0
      ? aside(row, "unread", `"${excerpt(text)}" was left out: it has no name or strength.`)
      : aside(row, "remark");
  if (COUNTED.some((counted) => saysUnknown(cellAt(row, at[counted])))) return leftOut("its strength is not given");
  // A sentence that commas have cut up is a remark, but a long note does not make one of its row.
  const annotated = !isProse(label) && row.cells.some((cell) => isProse(cell) && !/^\s/.test(cell));
  if (isFootnote(label) || (isProse(text) && !annotated)) return aside(row, "remark");
  if (faults.length > 0) return leftOut(faults.join(", and "));
  if (!statesStrength(text)) return heading(row, label, straysIn(text));
  return aside(row, "unread", `"${excerpt(text)}" was left out: its numbers are not in the columns.`);
}

/** Signs that a row's strength is not all in its column. */
function rowDoubts(row: Row, { at, titles }: Columns, separator: Separator | null): string[] {
  const quantity = titles.findIndex((title) => /^(?:qty\.?|quantity|(?:no\.?|number) of units)$/i.test(title));
  const [times, men, next] = [cellAt(row, quantity), cellAt(row, at.men), cellAt(row, (at.men ?? -2) + 1)];
  const split = separator === "," && /^[1-9]$/.test(men) && /^\d{3}$/.test(next);
  const gap = COUNTED.some((counted) => at[counted] !== undefined && !cellAt(row, at[counted]));
  const slipped = gap ? strayAtEnd(cellAt(row, at.name)) : undefined;
  return [
    ...(slipped ? [`${slipped} was read as part of the name, not as a strength`] : []),
    ...(Number(times) > 1 ? [`read as one unit, though "${titles[quantity]}" is ${times}`] : []),
    ...(split && at.figures !== (at.men ?? 0) + 1
      ? [`if "${men},${next}" is one number, put quotation marks round it`]
      : []),
  ];
}

function entryOf(row: Row, columns: Columns, separator: Separator | null = null): Entry {
  const { at, titles } = columns;
  // A row that somebody has added to an export, such as a total, has no troop type.
  const ours = columns.ours && cellAt(row, at.type) !== "";
  const { men, figures, faults } = countsIn(row, columns);
  const written = cellAt(row, at.name);
  const label = written || (row.cells.map(tidied).find((cell) => /\p{L}/u.test(cell) && !isCount(cell)) ?? "");
  if (!men && !figures) return unnumbered(row, columns, label, faults);
  if (!ours && isStruckOut(label)) return aside(row, "unread", `${excerpt(label)} was left out: it is struck out.`);
  if (!ours && /^(?:average|mean):?$/i.test(unmarked(label))) return aside(row, "remark");
  const total = !ours && isTotal(unmarked(label));
  const text = ours ? written : unmarked(total ? label : written);
  const details: Partial<Record<Detail, string>> = {};
  for (const [role, column] of Object.entries(at)) {
    if (!["name", ...COUNTED].includes(role) && cellAt(row, column)) details[role as Detail] = cellAt(row, column);
  }
  const known = Object.values(at);
  const extra = row.cells.flatMap((_, n) =>
    known.includes(n) || !cellAt(row, n) ? [] : [[titles[n] || `Column ${n + 1}`, cellAt(row, n)] as const],
  );
  const unsure = [
    ...faults.map((fault) => `${fault}, so it was taken as not given`),
    ...(ours ? [] : rowDoubts(row, columns, separator)),
  ];
  const doubts = total ? [] : unsure.map((doubt) => `${excerpt(text)}: ${doubt}.`);
  return {
    ...placeOf(row),
    kind: total ? "total" : "unit",
    text,
    men,
    figures,
    depth: DEPTH.unit,
    details,
    extra,
    verbatim: ours,
    doubts,
  };
}

/** An unquoted "1,200" or "4th, Barrell's" pushes the later values into the wrong columns. */
function checkCommas(row: Row, columns: Columns, file: string): void {
  const values = row.cells.findLastIndex((cell) => cell.trim()) + 1;
  if (values <= columns.titles.length || !row.cells.some(isCount) || isProse(textOf(row))) return;
  const split = /(?:^|,)\s*\d{1,2},\d{3}(?:,|$)/.test(row.cells.join(","));
  if (!split && countsIn(row, columns).faults.length === 0) return;
  refuse(
    `${file}, ${placeName(row)}: ${values} values stand under ${columns.titles.length} columns. Put quotation marks round a name or number that holds a comma.`,
  );
}

/** A line that is not part of any table of units. */
function outside(row: Row): Entry {
  const text = textOf(row);
  if (/^#+ /.test(text)) return heading(row, text);
  if (isProse(text) || !statesStrength(text)) return aside(row, "remark");
  return aside(row, "unread", `"${excerpt(text)}" stands outside the table, so it was not read as a unit.`);
}

function columnsUnder(header: Columns, row: Row, below: readonly Row[], file: string): Columns {
  if (sideBySide(header))
    refuse(`${file}, ${placeName(row)}: two tables stand side by side. Put one below the other, or on its own sheet.`);
  const columns = withNames(header, below);
  if (columns.at.name !== undefined) return columns;
  return refuse(`${file}, ${placeName(row)}: no column holds the units' names. Add one headed Unit, Name or Regiment.`);
}

/** In a document with several tables between bars, whether this row is the header of one about something else. */
function opensAnother(rows: readonly Row[], n: number, columns: Columns | null): boolean {
  const [above, row, below] = [rows[n - 1], rows[n], rows[n + 1]];
  if (!row || row.cells.length < 2 || row.cells.some(isCount)) return false;
  if (above && (above.cells.length > 1 || /^\s*[+├╠]/.test(above.cells[0] ?? ""))) return false;
  const ruled = below !== undefined && below.cells.length > 1 && isOrnament(below.cells.join(""));
  return ruled || (columns !== null && countsIn(row, columns).faults.length > 0);
}

/** A row before the first header is a title or the like, unless it would have made a unit. */
function aboveHeader(row: Row, header: Columns | null | undefined): Entry {
  const entry = header ? entryOf(row, header) : null;
  if (entry?.kind !== "unit" || !entry.text) return outside(row);
  return aside(row, "unread", `${excerpt(entry.text)} stands above the header, so it was not read as a unit.`);
}

/** Reads every table of units among the rows, and accounts for whatever stands round them. */
export function tableEntries({ file, rows, separator, columns: given }: Table): Entry[] {
  const headers = rows.map(headerIn);
  const first = headers.find(Boolean);
  let columns = given ?? null;
  return rows.flatMap((row, n): Entry | [] => {
    if (isOrnament(row.cells.join(" "))) return [];
    const header = headers[n];
    if (header) {
      columns = columnsUnder(header, row, rows.slice(n + 1, n + 50), file);
      return aside(row, "header", ...columnDoubts(columns));
    }
    if (separator === "|" && !given && opensAnother(rows, n, columns)) {
      columns = null;
      return aside(
        row,
        "unread",
        `The table headed "${excerpt(textOf(row))}" has no column of men or figures, so it was passed over.`,
      );
    }
    if (separator === "|" && row.cells.length < 2 && !(columns && rows[n + 1]?.cells.some(isCount)))
      return outside(row);
    if (!columns) return separator === "|" ? aside(row, "remark") : aboveHeader(row, first);
    checkColumns(row.cells.findLastIndex(Boolean) + 1, `${file}, ${placeName(row)}`);
    if (separator === ",") checkCommas(row, columns, file);
    return entryOf(row, columns, separator);
  });
}
