import Papa from "papaparse";

export type Cell = string | number | null;

// A spreadsheet splits a line at the separator of its own country, whatever the file's is, and quotes then protect
// nothing. So a cell may come to start after any of these, and spaces and quotes before its first sign may be dropped.
const CELL_START = "(^|[,;|\\t\\r\\n])";
const FORMULA = `(?=['" \\u00a0]*[=+\\-@＝＋－＠])`;
const LIVE = new RegExp(CELL_START + FORMULA, "g");
const DEFUSED = new RegExp(`${CELL_START}'${FORMULA}`, "g");

/** Every CSV that Chamade writes. An apostrophe goes before whatever a spreadsheet might run as a formula. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  const safe = rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell.replace(LIVE, "$1'") : cell)));
  return `${Papa.unparse(safe, { quotes: (cell) => typeof cell === "string" && /^'|[;|\t]/.test(cell) })}\r\n`;
}

/** A cell's text as it was before `writeCsv` put in its apostrophes. */
export function cellAsTyped(text: string): string {
  return text.replace(DEFUSED, "$1");
}
