import Papa from "papaparse";
import { cellAsTyped } from "../../base/csv.ts";
import { bestBy } from "../../base/numbers.ts";
import type { Row } from "./entry.ts";

export const SEPARATORS = { "|": "bars", "\t": "tabs", ";": "semicolons", ",": "commas", " ": "spaces" } as const;
export type Separator = keyof typeof SEPARATORS;

/** Only a line with no bar in it has a single cell. */
function barred(text: string): string[] {
  const inner = text.trim().replace(/^[|│║]|(?<!\\)[|│║]$/g, "");
  const cells = inner.split(/(?<!\\)[|│║]/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  return cells.length === 1 && inner !== text.trim() ? [...cells, ""] : cells;
}

/** One row to a line: a quotation mark that is never closed cannot then swallow the rows below it. */
function lineByLine(lines: readonly string[], delimiter: string): Row[] {
  return lines.map((text, at) => {
    const read = text.includes('"') ? Papa.parse<string[]>(text, { delimiter, newline: "\n" }) : null;
    return { line: at + 1, cells: (read?.errors.length === 0 && read.data[0]) || text.split(delimiter) };
  });
}

function delimited(lines: readonly string[], delimiter: string): Row[] {
  const spacedQuotes = new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*") *(?=${delimiter}|$)`, "gm");
  const text = lines.join("\n").replace(spacedQuotes, "$1$2");
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (errors.length > 0) return lineByLine(text.split("\n"), delimiter);
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map(cellAsTyped) };
  });
}

interface Span {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

function spansOf(line: string): Span[] {
  const runs = [...line.matchAll(/\S+(?:[ \u00a0\u202f]\S+)*/g)];
  return runs.map(({ 0: text, index: from }) => ({ text, from, to: from + text.length }));
}

/** Columns lined up with spaces. In a row with gaps, each value goes under the title that it stands nearest. */
function aligned(lines: readonly string[]): Row[] {
  let titles: Span[] = [];
  return lines.map((text, at) => {
    const spans = spansOf(text);
    if (spans.length > 1 && spans.length >= titles.length && !/\d/.test(text)) titles = spans;
    if (spans.length < 2 || spans.length >= titles.length) return { line: at + 1, cells: spans.map((s) => s.text) };
    const cells = titles.map(() => "");
    for (const { text, from, to } of spans) {
      const title = bestBy(titles, (above) => Math.min(to, above.to) - Math.max(from, above.from));
      const column = title ? titles.indexOf(title) : 0;
      cells[column] = `${cells[column]} ${text}`.trim();
    }
    return { line: at + 1, cells };
  });
}

export function rowsOf(lines: readonly string[], separator: Separator): Row[] {
  if (separator === "|") return lines.map((text, at) => ({ line: at + 1, cells: barred(text) }));
  return separator === " " ? aligned(lines) : delimited(lines, separator);
}
