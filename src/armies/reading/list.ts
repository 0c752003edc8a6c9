import { decodeText } from "../../base/decode.ts";
import { bestBy } from "../../base/numbers.ts";
import { refuse } from "../../base/rule-error.ts";
import { answered, headerIn, numberColumns, withNames } from "./columns.ts";
import { isCount } from "./counts.ts";
import { type Counted, type Entry, placeName, placeOf, type Row, UnclearNumbers } from "./entry.ts";
import { checkRows, checkSize } from "./limits.ts";
import { rowsOf, SEPARATORS, type Separator } from "./separators.ts";
import { statesStrength } from "./strengths.ts";
import { type Table, tableEntries } from "./table.ts";
import { type Tally, tally } from "./tally.ts";
import { listEntries } from "./typed-list.ts";
import { isOrnament, tidied } from "./words.ts";

export interface List extends Tally {
  /** How the list was laid out, in words. */
  readonly form: string;
}

const LONGEST_LINE = 20_000;

function hasHeader({ rows }: Table): boolean {
  return rows.some(headerIn);
}

function isData({ cells }: Row): boolean {
  return cells.some(isCount) && cells.some((cell) => /\p{L}/u.test(cell) && !isCount(cell));
}

/** A table with no column headed men or figures, which only the player can explain. */
function explained(table: Table, numbers: Counted | undefined): Entry[] {
  const { rows, file } = table;
  const start = rows.findIndex(isData);
  const [first, columns] = [rows[start], numberColumns(rows)];
  if (!first || columns[0] === undefined) return [];
  if (!numbers) throw new UnclearNumbers(`${file}, ${placeName(first)}`, first.cells.find(isCount)?.trim() ?? "");
  const header = rows.slice(0, start).findLast(({ cells }) => /\p{L}/u.test(cells[columns[0] ?? 0] ?? ""));
  const titles = header?.cells ?? first.cells.map(() => "");
  const body = rows.filter(({ line }) => line > (header?.line ?? 0));
  const above = rows.filter((row) => row.line <= (header?.line ?? 0) && !isOrnament(row.cells.join("")));
  const [used, ...unused] = columns.flatMap((n) => tidied(titles[n] ?? "") || []);
  const doubts =
    unused.length > 0
      ? [`The ${numbers} were taken from "${used}". The numbers under "${unused.join('" and "')}" were not counted.`]
      : [];
  return [
    ...above.map(
      (row): Entry => ({
        ...placeOf(row),
        kind: row === header ? "header" : "remark",
        text: row.cells.join(" · "),
        doubts: row === header ? doubts : [],
      }),
    ),
    ...tableEntries({ ...table, rows: body, columns: withNames(answered(titles, columns, numbers), body) }),
  ];
}

function linesOf(text: string, file: string): string[] {
  const lines = text.trimEnd().split(/\r\n|[\n\r\u2028]/);
  checkRows(lines.length, file);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) refuse(`${file}, line ${long + 1}: this line is too long for an army list.`);
  return lines;
}

function fromText(text: string, file: string, numbers: Counted | undefined): [form: string, entries: Entry[]] {
  const lines = linesOf(text, file);
  const separators = (Object.keys(SEPARATORS) as Separator[]).filter((mark) =>
    mark === "|" ? /[|│║]/.test(text) : text.includes(mark === " " ? "  " : mark),
  );
  const tables = separators.map((separator) => ({ file, separator, rows: rowsOf(lines, separator) }));
  const fit = (table: Table): number => table.rows.filter(isData).length;
  const form = (table: { separator: Separator }): string => `a table separated by ${SEPARATORS[table.separator]}`;
  const headed = bestBy(tables.filter(hasHeader), fit);
  if (headed) return [form(headed), tableEntries(headed)];
  // The comma of "Mackintoshes 1,200" separates nothing.
  const parted = tables.filter(({ separator }) => separator !== "," || !/^[^,\n]*\d,\d{3}\b/m.test(text));
  const likeliest = bestBy(parted, fit);
  const numbered = lines.filter((line) => /\d/.test(line)).length;
  if (likeliest && fit(likeliest) * 2 > numbered && !lines.some(statesStrength)) {
    return [form(likeliest), explained(likeliest, numbers)];
  }
  return ["a typed list", listEntries(lines, file, numbers)];
}

async function fromWorkbook(bytes: Uint8Array, file: string, numbers: Counted | undefined): Promise<Entry[]> {
  const { sheetsOf } = await import("./workbook.ts");
  const tables = (await sheetsOf(bytes, file)).map((rows): Table => ({ file, rows, separator: null }));
  const anyHeaded = tables.some(hasHeader);
  return tables.flatMap((table): Entry[] => {
    const sheet = table.rows[0]?.sheet;
    const named: Entry[] = sheet ? [{ kind: "heading", line: 1, sheet, text: sheet, depth: -20, doubts: [] }] : [];
    if (hasHeader(table)) return [...named, ...tableEntries(table)];
    if (anyHeaded) {
      const doubts = [`The sheet "${sheet}" has no column of men or figures, so it was passed over.`];
      return [{ kind: "unread", line: 1, ...(sheet ? { sheet } : {}), text: sheet ?? "", doubts }];
    }
    const lines = table.rows.map(({ cells }) => cells.join("\t").replaceAll("\n", " "));
    if (table.rows.some(isData) && !lines.some(statesStrength)) return [...named, ...explained(table, numbers)];
    return [
      ...named,
      ...fromText(lines.join("\n"), file, numbers)[1].map((entry) => (sheet ? { ...entry, sheet } : entry)),
    ];
  });
}

export function textIn(bytes: Uint8Array, file: string): string {
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    refuse(`${file} is an old or locked Office file. Save it as xlsx or CSV.`);
  const text = decodeText(bytes);
  const opening = text.slice(0, 2000);
  if (/^\s*(?:\{\\rtf|<(?:!doctype|\?xml|html|table)\b)/i.test(opening))
    refuse(`${file} is rich text or a web page. Save the list as plain text or CSV, or paste it.`);
  const controls = opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (opening.startsWith("%PDF") || controls > 8 + opening.length / 20) {
    refuse(`${file} is not text or an xlsx workbook. Save the list as CSV, or paste it.`);
  }
  return text;
}

function tallied(form: string, entries: readonly Entry[], file: string): List {
  const list = tally(entries);
  if (list.listed.length > 0) return { ...list, form };
  const [warning] = list.warnings;
  const header = entries.find(({ kind }) => kind === "header");
  if (warning) refuse(`${file} holds no units that can be read. At ${placeName(warning)}: ${warning.message}`);
  if (header) refuse(`${file}, ${placeName(header)}: no row under this header gives a number of men or figures.`);
  return refuse(
    `${file} holds no units. Give a table with columns headed Unit and Men or Figures, or lines such as "Wolfe's, 400 men".`,
  );
}

export function listInText(text: string, file: string, numbers?: Counted): List {
  checkSize(text.length, file);
  if (text.trim() === "") refuse(`${file} is empty.`);
  return tallied(...fromText(text.replace(/^\ufeff/, ""), file, numbers), file);
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/** A file's form is found from its content, never from its name. */
export async function listInFile(bytes: Uint8Array, file: string, numbers?: Counted): Promise<List> {
  checkSize(bytes.length, file);
  if (!isWorkbook(bytes)) return listInText(textIn(bytes, file), file, numbers);
  return tallied("an xlsx workbook", await fromWorkbook(bytes, file, numbers), file);
}
