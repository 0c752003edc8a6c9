import FIGURES from "../../data/figures.yaml?json";
import { isRecord, isSame, valueAt } from "../base/json.ts";
import { signed, spelledOut } from "../base/words.ts";
import type { Clause } from "../engine/clauses.ts";
import { changesIn } from "../engine/house-rules.ts";
import { ALL_PAGES, booksWith } from "./books.ts";

// Writes the numbers of the book in force into a clause's words. data/figures.yaml says where each stands.

const ITEM = /'([^']+)'|\[(?:([^|\]]+)\|)?([^\]]+)\]|(\+?)(\S+)/g;
const SLOT = /\{([+~%]?)([^}]+)\}/g;
const WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Words of a clause that stand for entries of the book. One with no entries is only passed over. */
interface Quotation {
  readonly pattern: string;
  readonly entries: readonly string[];
  rewrite(found: string, books: object): string;
}

interface Citations {
  readonly quotations: readonly Quotation[];
  /** Entries, or groups of them, that the clause depends on without quoting. */
  readonly unquoted: readonly string[];
}

const entryIn = (books: object, entry: string): unknown => valueAt(books, entry.split("."));

function literally(words: string): string {
  return words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/ /g, "\\s+");
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(value.some(isRecord) ? "; " : ", ");
  if (!isRecord(value)) return typeof value === "string" ? spelledOut(value) : String(value).replace("-", "−");
  return Object.entries(value)
    .map(([field, part]) => `${spelledOut(field)} ${inWords(part)}`)
    .join(", ");
}

function written(value: unknown, form: string): string {
  if (typeof value !== "number" || !form) return inWords(value);
  if (form === "%") return `${Math.round(value * 1000) / 10}%`;
  return form === "~" && value === 0 ? "" : signed(value);
}

function numberAt(entry: string): Quotation {
  const value = Number(entryIn(booksWith(), entry));
  const digits = literally(Math.abs(value).toLocaleString("en-GB"));
  const forms = value < 0 ? `[−-]${digits}` : [`\\+?${digits}`, WORDS[value]].filter(Boolean).join("|");
  return {
    pattern: `(?<![\\w.,−-])(?:${forms})(?!\\w|[.,]\\d)`,
    entries: [entry],
    rewrite: (found, books) => written(entryIn(books, entry), /^[+−-]/.test(found) ? "+" : ""),
  };
}

function citationsOf(id: string, items: string): Citations {
  const inFull = (name: string): string =>
    name.includes(":") ? name.replace(":", ".") : id.replace(/\..*/, `.${name}`);
  const quotations: Quotation[] = [];
  const unquoted: string[] = [];
  let last = "";
  for (const [, passed, printed, template, listed, name = ""] of items.matchAll(ITEM)) {
    if (passed) quotations.push({ pattern: literally(passed), entries: [], rewrite: (found) => found });
    else if (template) {
      const filled = (books: object): string =>
        template.replace(SLOT, (_slot, form, entry) => written(entryIn(books, inFull(entry)), form));
      quotations.push({
        pattern: literally(printed ?? filled(booksWith())),
        entries: [...template.matchAll(SLOT)].map(([, , entry = ""]) => inFull(entry)),
        rewrite: (_found, books) => filled(books),
      });
    } else if (listed) unquoted.push(inFull(name));
    else {
      last = name.startsWith(".") ? last.replace(/\.[^.]+$/, name) : inFull(name);
      quotations.push(numberAt(last));
    }
  }
  return { quotations, unquoted };
}

let known: ReadonlyMap<string, Citations> | undefined;

export function citations(): ReadonlyMap<string, Citations> {
  known ??= new Map(Object.entries<string>(JSON.parse(FIGURES)).map(([id, items]) => [id, citationsOf(id, items)]));
  return known;
}

function cites({ quotations, unquoted }: Citations, entry: string): boolean {
  return (
    quotations.some(({ entries }) => entries.includes(entry)) ||
    unquoted.some((group) => `${entry}.`.startsWith(`${group}.`))
  );
}

/** A clause with each changed number in bold in its place, and the quotations that its words have no place for. */
export function quoted({ id, text }: Clause, books: object): { text: string; placed: string[]; astray: Quotation[] } {
  const placed: string[] = [];
  const astray: Quotation[] = [];
  let [done, rest] = ["", text];
  for (const quotation of citations().get(id)?.quotations ?? []) {
    const found = new RegExp(quotation.pattern, "i").exec(rest);
    if (!found) {
      astray.push(quotation);
      continue;
    }
    const changed = quotation.entries.some((entry) => !isSame(entryIn(books, entry), entryIn(booksWith(), entry)));
    done += rest.slice(0, found.index) + (changed ? `<b>${quotation.rewrite(found[0], books)}</b>` : found[0]);
    rest = rest.slice(found.index + found[0].length);
    placed.push(...quotation.entries);
  }
  return { text: done + rest, placed, astray };
}

/** A clause's words under these books. A change that the words cannot show is listed beneath them. */
export function textInForce(clause: Clause, books: object): string {
  const changes = changesIn(ALL_PAGES, books);
  if (changes.length === 0) return clause.text;
  const { text, placed } = quoted(clause, books);
  const own = citations().get(clause.id);
  const others = changes.filter(({ path }) => {
    const entry = path.join(".");
    if (own && cites(own, entry)) return !placed.includes(entry);
    return clause.id.startsWith(`${path[0]}.`) && ![...citations().values()].some((each) => cites(each, entry));
  });
  return [
    text,
    ...(text === clause.text ? [] : ["_The figures in bold are house rules._"]),
    ...others.map(({ entry, value }) => `**In force instead:** ${entry.title}: ${inWords(value)}.`),
  ].join("\n\n");
}
