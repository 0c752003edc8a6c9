import type { Sheet } from "../battle/sheet.ts";
import { BATTLE_IDS, battleNamed } from "../battles/index.ts";
import { type Books, booksWith } from "./books.ts";

export type SystemSheet = Sheet & { readonly system: string };

/** Whether it is a battle on a table. */
export function hasSheet(system: string): boolean {
  return BATTLE_IDS.includes(system);
}

export function sheetFor(system: string, books: Books = booksWith()): SystemSheet {
  return { ...battleNamed(system).sheet(books), system };
}
