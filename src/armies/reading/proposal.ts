import { refuse } from "../../base/rule-error.ts";
import { sideOfHeading } from "../guessing.ts";
import { type Column, columnsOf, isData, isHeader, isWords } from "./columns.ts";
import { isCount, numbersIn } from "./counts.ts";
import { type Choices, type Entry, entryFor, type Place, placeName, placeOf, type Row, rowKey } from "./entry.ts";
import type { Grid } from "./grid.ts";
import { statesStrength } from "./strength.ts";
import { realigned, tableEntries } from "./table-rows.ts";
import { typedEntries } from "./typed-rows.ts";
import { excerpt, isProse } from "./words.ts";

// The second stage: finds the tables among the rows, and proposes what every column and row is.

/** It stands at its header, or at its first row if it has none. */
export interface Table extends Place {
  readonly columns: readonly Column[];
}

type Block = { readonly header?: Row; readonly rows: Row[] };

const isNumbered = ({ text }: Row): boolean => numbersIn(text).length > 0;

/** The tables of units on one sheet. A typed list has none. */
function blocksIn({ rows, separator }: Grid, heads: (row: Row) => boolean, insisted: boolean): Block[] {
  const inside = (row?: Row): boolean => row !== undefined && (separator !== "bars" || row.text.includes("|"));
  if (!rows.some(heads)) {
    // The comma of "Mackintoshes 1,200" separates nothing.
    const thousands = separator === "commas" && rows.some(({ text }) => /^[^,]*\d,\d{3}\b/.test(text));
    const data = rows.filter(({ cells, text }) => isData(cells) && !statesStrength(text));
    const numbered = rows.filter((row) => !isProse(row.text) && isNumbered(row));
    if (!data[0] || (!insisted && (thousands || data.length * 2 <= numbered.length))) return [];
    const [above, column] = [rows.slice(0, rows.indexOf(data[0])), data[0].cells.findLastIndex(isCount)];
    const header = above.findLast((row) => isWords(row.cells[column] ?? "") && !isProse(row.text) && !isNumbered(row));
    return [{ header, rows: rows.filter((row) => row.line > (header?.line ?? 0) && inside(row)) }];
  }
  const blocks: Block[] = [];
  for (const [n, row] of rows.entries()) {
    const titled = row.cells.filter(isWords).length > 1 && !row.cells.some(isCount);
    const between = !isProse(row.text) && !isNumbered(row) && inside(rows[n + 1]) && rows[n + 1]?.cells.some(isCount);
    if (heads(row)) blocks.push({ header: row, rows: [] });
    // Between bars, a fresh row of titles opens a table about something else.
    else if (separator === "bars" && titled && !inside(rows[n - 1])) blocks.push({ rows: [] });
    else if (inside(row) || between) blocks.at(-1)?.rows.push(row);
  }
  return blocks.filter(({ header }) => header);
}

function checkShape(header: Row, rows: readonly Row[], file: string): void {
  const titles = header.cells;
  const again = titles.indexOf(titles[0] ?? "", 2);
  if (again > 0 && isHeader(titles.slice(again)) && isHeader(titles.slice(0, again)) && titles[1] === titles[again + 1])
    refuse(`${file}, ${placeName(header)}: two tables stand side by side. Put one below the other.`);
  // An unquoted "1,200" pushes the later values into the wrong columns.
  const cut = rows.find(
    ({ cells, text }) => cells.length > titles.length && /^[^\t|;]*, *\d\d?,\d{3}(?:,|$)/.test(text),
  );
  const advice = "Put quotation marks round a name or number that holds a comma.";
  if (cut)
    refuse(`${file}, ${placeName(cut)}: ${cut.cells.length} values stand under ${titles.length} columns. ${advice}`);
}

/** What stands round the tables is passed over, but for a heading just above one. A run of it draws one warning. */
function passedOver(run: readonly Row[], next: Entry | undefined, title: boolean, choices: Choices): Entry[] {
  const [first, ...others] = run.filter(isNumbered);
  const rest = others[0] ? `, nor were the numbers down to ${placeName(others.at(-1) ?? others[0])}` : "";
  return typedEntries(run, choices).map((entry, n): Entry => {
    const near =
      next && (n === run.length - 1 || (n > run.length - 4 && (next.kind !== "header" || sideOfHeading(entry.name))));
    const heads = entry.text.startsWith("#") || (near && !(title && n === 0 && !sideOfHeading(entry.name)));
    if (heads && entry.kind === "heading" && !entry.why) return { ...entry, depth: Math.min(entry.depth, -2) };
    const why = `"${excerpt(entry.text.trim())}" stands outside the table of units, so it was not read${rest}.`;
    return { ...entry, kind: "ignored", why: run[n] === first ? why : undefined };
  });
}

export function proposalFor(grid: Grid, file: string, choices: Choices): { tables: Table[]; entries: Entry[] } {
  const chosen = (row: Row) => choices.rows?.[rowKey(row)];
  const heads = (row: Row): boolean => (chosen(row) ? chosen(row) === "header" : isHeader(row.cells));
  const tables: Table[] = [];
  const entries = [...new Set(grid.rows.map(({ sheet }) => sheet))].flatMap((sheet): Entry[] => {
    const rows = grid.rows.filter((row) => row.sheet === sheet);
    if (sheet && grid.rows.some(heads) && !rows.some(heads)) {
      const why = `The sheet "${sheet}" has no column of men or figures, so it was passed over.`;
      return typedEntries(rows, choices).map((entry, n) => ({ ...entry, kind: "ignored", why: n ? undefined : why }));
    }
    const blocks = grid.separator === "none" ? [] : blocksIn({ ...grid, rows }, heads, !!choices.separator);
    if (blocks.length === 0) return typedEntries(rows, choices);
    const read = blocks.flatMap(({ header, rows: written }) => {
      const titles = header?.cells ?? [];
      if (header) checkShape(header, written, file);
      const propose = (body: readonly Row[]): Column[] => columnsOf(tables.length + 1, titles, body, choices);
      const body = realigned(written, propose);
      const columns = propose(body);
      tables.push({ ...placeOf(header ?? body[0] ?? { line: 1 }), columns });
      const top = header ? [entryFor(header, { kind: "header", name: titles.join(" · ") })] : [];
      return [...top, ...tableEntries(body, columns, choices)];
    });
    const at = new Map(rows.map(({ line }, n) => [line, n]));
    return [...read, undefined].flatMap((next, n) => {
      const run = rows.slice((at.get(read[n - 1]?.line ?? 0) ?? -1) + 1, at.get(next?.line ?? 0));
      return [...passedOver(run, next, n === 0 && next?.kind === "header", choices), ...(next ? [next] : [])];
    });
  });
  const settled = (entry: Entry, kind = chosen(entry)): Entry =>
    kind ? { ...entry, kind, settled: true, why: "" } : entry;
  return { tables, entries: entries.map((entry) => settled(entry)) };
}
