import { sure } from "../base/rule-error.ts";
import type { Sheet } from "../battle/sheet.ts";
import { type Books, booksWith } from "./books.ts";

const SHEETS = import.meta.glob<(books: Books) => Sheet>("../battles/*/sheet.ts", { import: "sheet", eager: true });
const makerOf = (system: string): ((books: Books) => Sheet) | undefined => SHEETS[`../battles/${system}/sheet.ts`];

export type SystemSheet = Sheet & { readonly system: string };

/** Whether it is a battle on a table. */
export function hasSheet(system: string): boolean {
  return makerOf(system) !== undefined;
}

export function sheetFor(system: string, books: Books = booksWith()): SystemSheet {
  return { ...sure(makerOf(system), `a sheet for ${system}`)(books), system };
}
