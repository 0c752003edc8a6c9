import { refuse } from "../../base/rule-error.ts";
import { grouped } from "../../base/words.ts";

export const MOST_BYTES = 5 * 1024 * 1024;
export const MOST_ROWS = 10_000;
export const MOST_COLUMNS = 200;

export function checkSize(bytes: number, file: string, when = ""): void {
  if (bytes > MOST_BYTES) refuse(`${file} is too large${when}: the limit is 5 MB.`);
}

export function checkRows(rows: number, file: string): void {
  if (rows > MOST_ROWS) refuse(`${file} has too many rows: the limit is ${grouped(MOST_ROWS)}.`);
}
