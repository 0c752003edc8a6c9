import { z } from "zod";
import { admit } from "../base/gate.ts";
import { copy, isRecord, isSame, valueAt } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { bookOf, bookSchema, entriesOf, type Listing, type Pages, switchesOf } from "./book.ts";

export interface HouseRules {
  /** Switches by name: `{ "stout-castles": "on" }`. */
  readonly rulings?: Readonly<Record<string, string>>;
  /** Entries of the books, nested (`{ siege: { castle: { trenchDays: 10 } } }`) or dotted (`"siege.castle.trenchDays"`). */
  readonly house?: Readonly<Record<string, unknown>>;
}

const houseRulesSchema = z.object({
  rulings: z.record(z.string(), z.string()).default({}),
  house: z.record(z.string(), z.unknown()).default({}),
});

function write(root: Record<string, unknown>, [name, ...rest]: readonly string[], value: unknown): void {
  if (name === undefined || name === "__proto__") return;
  if (rest.length === 0 && !isRecord(value)) {
    root[name] = value;
    return;
  }
  const inner = Object.hasOwn(root, name) && isRecord(root[name]) ? root[name] : {};
  root[name] = inner;
  if (rest.length > 0) write(inner, rest, value);
  else for (const [key, part] of Object.entries(value as object)) write(inner, key.split("."), part);
}

/** Opens dotted names out into the books' own nesting. */
export function nested(house: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(house)) write(changes, name.split("."), copy(value));
  return changes;
}

/** The books with a club's changes written in, later changes over earlier ones. */
export function amend(pages: Pages, ...amendments: readonly HouseRules[]): Record<string, unknown> {
  const switches = switchesOf(pages);
  const changes: Record<string, unknown> = {};
  for (const amendment of amendments) {
    const { rulings, house } = admit(houseRulesSchema, amendment, "House rules");
    for (const [name, value] of Object.entries(nested(house))) write(changes, [name], value);
    for (const [name, value] of Object.entries(rulings)) {
      const names = switches.map((known) => known.name);
      const chosen = switches[names.indexOf(name)] ?? refuse(`rulings: ${noSuch("switch", name, names)}`);
      if (!chosen.options.includes(value)) refuse(`rulings: ${noSuch(`${name} setting`, value, chosen.options)}`);
      write(changes, chosen.path, value);
    }
  }
  return admit(bookSchema(pages), changes, "House rules");
}

export interface Change extends Listing {
  readonly value: unknown;
  readonly was: unknown;
}

/** Where a game's books differ from others, which are the standard ones unless given. */
export function changesIn(pages: Pages, books: unknown, from: unknown = bookOf(pages)): Change[] {
  return entriesOf(pages)
    .map((listing) => ({ ...listing, value: valueAt(books, listing.path), was: valueAt(from, listing.path) }))
    .filter(({ value, was }) => !isSame(value, was));
}

/** The fewest house rules that make these books out of the others. */
export function rulesToMake(pages: Pages, books: unknown, from?: unknown): Required<HouseRules> {
  if (books === from) return { rulings: {}, house: {} };
  const names = new Map(switchesOf(pages).map(({ path, name }) => [path.join("."), name]));
  const rulings: Record<string, string> = {};
  const house: Record<string, unknown> = {};
  for (const { path, value } of changesIn(pages, books, from)) {
    const name = names.get(path.join("."));
    if (name) rulings[name] = String(value);
    else house[path.join(".")] = value;
  }
  return { rulings, house: nested(house) };
}
