import { useMemo } from "react";
import { stringify } from "yaml";
import { ALL_PAGES, type Books, booksWith } from "../../catalogue/books.ts";
import { switchesOf } from "../../engine/book.ts";
import { changesIn, type HouseRules, nested } from "../../engine/house-rules.ts";
import { houseRules, useHouseRules } from "./store.ts";

const SWITCH_NAMES = new Map(switchesOf(ALL_PAGES).map(({ path, name }) => [path.join("."), name]));

function booksOf(rules: HouseRules): { books: Books; fault: string | null } {
  try {
    return { books: booksWith(rules), fault: null };
  } catch (error) {
    const fault = `Your house rules no longer fit the book, so the standard rules are in use. ${(error as Error).message}`;
    return { books: booksWith(), fault };
  }
}

/** The books with the club's house rules written in. */
export function useClubBooks(): ReturnType<typeof booksOf> {
  const rules = useHouseRules();
  return useMemo(() => booksOf(rules), [rules]);
}

/** House rules that say only how these books differ from the standard ones. */
function differences(books: Books): Required<HouseRules> {
  const rules = { rulings: {} as Record<string, string>, house: {} as Record<string, unknown> };
  for (const { path, value } of changesIn(ALL_PAGES, books)) {
    const name = SWITCH_NAMES.get(path.join("."));
    if (name) rules.rulings[name] = String(value);
    else rules.house[path.join(".")] = value;
  }
  return { ...rules, house: nested(rules.house) };
}

/** Changes one entry. A value that the book will not take throws, and changes nothing. */
export function setEntry(path: readonly string[], value: unknown): void {
  houseRules.set(differences(booksWith(houseRules.get(), { house: { [path.join(".")]: value } })));
}

export function writeHouseRules(rules: Required<HouseRules>): string {
  return stringify({ format: 1, ...rules });
}
