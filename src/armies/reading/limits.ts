import { refuse } from "../../base/rule-error.ts";
import { grouped } from "../../base/words.ts";

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_ROWS = 10_000;
const MOST_COLUMNS = 200;

export function checkSize(bytes: number, file: string, when = ""): void {
  if (bytes > MOST_BYTES) refuse(`${file} is too large${when}: the limit is 5 MB.`);
}

export function checkRows(rows: number, file: string): void {
  if (rows > MOST_ROWS) refuse(`${file} has too many rows: the limit is ${grouped(MOST_ROWS)}.`);
}

export function checkColumns(columns: number, where: string): void {
  if (columns > MOST_COLUMNS) refuse(`${where}: too many columns. The limit is ${MOST_COLUMNS}.`);
}
