import { useMemo } from "react";
import { stringify } from "yaml";
import { ALL_PAGES, type Books, booksWith } from "../../catalogue/books.ts";
import { type HouseRules, rulesToMake } from "../../engine/house-rules.ts";
import { FORMAT } from "../../engine/scenario.ts";
import { houseRules, useHouseRules } from "./store.ts";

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

/** Changes one entry. A value that the book will not take throws, and changes nothing. */
export function setEntry(path: readonly string[], value: unknown): void {
  houseRules.set(rulesToMake(ALL_PAGES, booksWith(houseRules.get(), { house: { [path.join(".")]: value } })));
}

export function writeHouseRules(rules: Required<HouseRules>): string {
  return stringify({ format: FORMAT, ...rules });
}
