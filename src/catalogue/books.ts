import { type BookOf, type Pages, standardBook } from "../engine/book.ts";
import { amend, type HouseRules } from "../engine/house-rules.ts";
import { RULE_SETS } from "./rule-sets.ts";

type AnySet = (typeof RULE_SETS)[number];

/** Every rule set's book, by the set's id. */
export type Books = { readonly [Set in AnySet as Set["id"]]: BookOf<Set["pages"]> };

export const ALL_PAGES: Pages = Object.fromEntries(RULE_SETS.map((set) => [set.id, set.pages]));

let standard: Books | undefined;

/** The standard books with each set of house rules written in, later ones over earlier. */
export function booksWith(...amendments: readonly HouseRules[]): Books {
  const isEmpty = (part: unknown): boolean => part === undefined || JSON.stringify(part) === "{}";
  if (amendments.some(({ rulings, house }) => !isEmpty(rulings) || !isEmpty(house))) {
    return amend(ALL_PAGES, ...amendments) as Books;
  }
  standard ??= standardBook(ALL_PAGES) as Books;
  return standard;
}
