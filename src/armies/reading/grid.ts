import Papa from "papaparse";
import { cellAsTyped } from "../../base/csv.ts";
import { bestBy } from "../../base/numbers.ts";
import { refuse } from "../../base/rule-error.ts";
import { grouped } from "../../base/words.ts";
import { isData, isHeader } from "./columns.ts";
import { placeName, type Row, SEPARATORS, type Separator } from "./entry.ts";
import { isOrnament, isProse, tidied } from "./words.ts";

// The first stage: any input becomes rows and cells.

/** Text, or the rows of a workbook. */
export type Source = string | readonly Row[];

/** The rows that say anything, with tidy cells. A workbook has no separator. */
export interface Grid {
  readonly rows: readonly Row[];
  readonly separator: Separator | null;
}

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_ROWS = 10_000;
const MOST_COLUMNS = 200;
const LONGEST_LINE = 20_000;
const MARKS: Partial<Record<Separator, string>> = { tabs: "\t", bars: "|", semicolons: ";", commas: "," };
const [QUOTE, BAR] = ["\ue000", "\ue001"];

export function checkSize(bytes: number, file: string, when = ""): void {
  if (bytes > MOST_BYTES) refuse(`${file} is too large${when}: the limit is 5 MB.`);
}

function checkRows(rows: number, file: string): void {
  if (rows > MOST_ROWS) refuse(`${file} has too many rows: the limit is ${grouped(MOST_ROWS)}.`);
}

/** A file's form is found from its content, never from its name. */
export async function sourceIn(bytes: Uint8Array, file: string): Promise<Source> {
  checkSize(bytes.length, file);
  const checkUnpacked = (size: number): void => checkSize(size, file, " when unpacked");
  const zipped = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
  if (zipped) return (await import("./workbook.ts")).rowsInWorkbook(bytes, file, checkUnpacked);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    refuse(`${file} is an old or locked Office file. Save it as xlsx or CSV.`);
  const text = (await import("../../base/text.ts")).textFrom(bytes);
  const opening = text.slice(0, 2000);
  if (/^\s*(?:\{\\rtf|<(?:!doctype|\?xml|html|table)\b)/i.test(opening))
    refuse(`${file} is rich text or a web page. Save the list as plain text or CSV, or paste it.`);
  if (opening.startsWith("%PDF") || (opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 8 + opening.length / 20)
    refuse(`${file} is not text in a known encoding, or an xlsx workbook. Save it as UTF-8 CSV, or paste it.`);
  return text;
}

/** Papa Parse judges by the first ten lines, so it is shown the table and not the titles or prose above. */
function separatorOf(lines: readonly string[]): Separator {
  const parts = (line: string): string[] => line.replaceAll('"', "").split(/[\t|;,]/);
  const header = lines.find((line) => isHeader(parts(line)) && (!isProse(line) || !line.endsWith(".")));
  if (!header && lines.some((line) => isHeader(line.trim().split(/ {2,}/)))) return "spaces";
  const data = header ? [header] : lines.filter((line) => isData(parts(line)));
  const middle = data.length >> 1;
  const sample = data.slice(middle, middle + 3).join("\n");
  const { meta, errors } = Papa.parse(sample.replaceAll(/"[^"]*"/g, "x"), { delimitersToGuess: Object.values(MARKS) });
  return (errors.length === 0 && SEPARATORS.find((each) => MARKS[each] === meta.delimiter)) || "none";
}

function delimited(lines: readonly string[], delimiter: string): Row[] {
  // A quotation mark that does not wrap a whole cell is an inch, a nickname or a ditto, and must swallow nothing.
  const mark = `[${delimiter}]`;
  const ditto = delimiter === "," ? ',[^"]*\\n' : mark;
  const quotes = new RegExp(`(?<=^|${mark}) *("(?!${ditto})[^"]*(?:""[^"]*)*") *(?=${mark}|$)|"`, "gm");
  const text = lines.join("\n").replace(quotes, (_, cell) => cell ?? QUOTE);
  const escaped = delimiter === "|" ? text.replaceAll("\\|", BAR) : text;
  const restored = (cell: string): string => cellAsTyped(cell.replaceAll(QUOTE, '"').replaceAll(BAR, "|"));
  let next = 0;
  return Papa.parse<string[]>(escaped, { delimiter, newline: "\n" }).data.map((read) => {
    const line = next + 1;
    next += read.join("").split("\n").length;
    const text = lines.slice(line - 1, next).join(" ");
    const edged = delimiter === "|" && /^\s*\|/.test(text);
    return { line, text, cells: read.slice(Number(edged)).map(restored) };
  });
}

/** Columns lined up with spaces. In a row with gaps, each value goes under the title that it stands nearest. */
function aligned(lines: readonly string[]): Row[] {
  let titles: RegExpExecArray[] = [];
  const end = (span: RegExpExecArray): number => span.index + span[0].length;
  return lines.map((text, at) => {
    const spans = [...text.matchAll(/\S+(?:[ \u00a0\u202f]\S+)*/g)];
    const cells = spans.map(([cell]) => cell);
    if (isHeader(cells)) titles = spans;
    if (spans.length < 2 || spans.length >= titles.length) return { line: at + 1, text, cells };
    const under = spans.map((span) =>
      bestBy(titles, (title) => Math.min(end(span), end(title)) - Math.max(span.index, title.index)),
    );
    return { line: at + 1, text, cells: titles.map((title) => cells.filter((_, n) => under[n] === title).join(" ")) };
  });
}

function split(text: string, file: string, chosen?: Separator): Grid {
  checkSize(text.length, file);
  const plain = text.replace(/^\ufeff/, "").replace(/[│║](?![\s│]*[├└])/g, "|");
  const lines = plain.trimEnd().split(/\r\n|[\n\r\u2028]/);
  checkRows(lines.length, file);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) refuse(`${file}, line ${long + 1}: this line is too long for an army list.`);
  const separator = chosen ?? separatorOf(lines);
  if (separator === "none")
    return { separator, rows: lines.map((text, at) => ({ line: at + 1, text, cells: [text] })) };
  return { separator, rows: separator === "spaces" ? aligned(lines) : delimited(lines, MARKS[separator] ?? ",") };
}

export function gridOf(source: Source, file: string, chosen?: Separator): Grid {
  const grid = typeof source === "string" ? split(source, file, chosen) : { rows: source, separator: null };
  checkRows(grid.rows.length, file);
  const rows = grid.rows.flatMap((row) => {
    const cells = row.cells.slice(0, row.cells.findLastIndex((cell) => cell.trim()) + 1).map(tidied);
    if (cells.length > MOST_COLUMNS) refuse(`${file}, ${placeName(row)}: the limit is ${MOST_COLUMNS} columns.`);
    return cells.length === 0 || isOrnament(row.text) ? [] : { ...row, cells };
  });
  return rows.length > 0 ? { ...grid, rows } : refuse(`${file} is empty.`);
}
