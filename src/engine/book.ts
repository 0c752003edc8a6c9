import { z } from "zod";
import { copy } from "../base/json.ts";
import { remembered } from "../base/memo.ts";
import { spelledOut } from "../base/words.ts";

/** Where a rule comes from: the source's own words, our reading of an unclear source, or our own invention. */
export const BASES = ["printed", "ruling", "house"] as const;
export type Basis = (typeof BASES)[number];

/** One number, switch or table in a rule set's book. */
export class Entry<Value> {
  constructor(
    readonly kind: "figure" | "switch" | "table",
    readonly value: Value,
    private readonly makeSchema: () => z.ZodType<Value>,
    readonly basis: Basis,
    readonly title: string,
  ) {}

  private made: z.ZodType<Value> | undefined;

  /** There are hundreds, and a game by the standard book needs none. */
  get schema(): z.ZodType<Value> {
    this.made ??= this.makeSchema();
    return this.made;
  }
}

/** A book as it is written: entries, in groups as deep as reads well. */
export interface Pages {
  readonly [name: string]: Entry<unknown> | Pages;
}

/** A book as rules read it: the same shape, with plain values. */
export type BookOf<P> = { readonly [Name in keyof P]: P[Name] extends Entry<infer Value> ? Value : BookOf<P[Name]> };

interface Limits {
  readonly least?: number;
  readonly most?: number;
  /** Allows fractions, as for 4.5 inches. */
  readonly fractional?: boolean;
}

export function figure(value: number, basis: Basis, title: string, limits: Limits = {}): Entry<number> {
  const { least = value < 0 ? -1000 : 0, most = 1000, fractional = !Number.isInteger(value) } = limits;
  return new Entry("figure", value, () => (fractional ? z.number() : z.int()).min(least).max(most), basis, title);
}

/** A switch between readings. The first is the default. Players name it in kebab case: `stout-castles`. */
export function ruling<const Options extends readonly [string, ...string[]]>(
  options: Options,
  basis: Basis,
  title: string,
): Entry<Options[number]> {
  return new Entry<Options[number]>("switch", options[0], () => z.enum(options), basis, title);
}

export function table<Value>(schema: z.ZodType<Value>, value: Value, basis: Basis, title: string): Entry<Value> {
  return new Entry("table", value, () => schema, basis, title);
}

export function bookOf<P extends Pages>(pages: P): BookOf<P> {
  const values = Object.entries(pages).map(([name, page]) => [name, page instanceof Entry ? page.value : bookOf(page)]);
  return Object.fromEntries(values);
}

/** Reads a book in which any entry may be left out, and so keeps its default. */
export const bookSchema = remembered((pages: Pages): z.ZodType<Record<string, unknown>> => {
  const fields = Object.entries(pages).map(([name, page]) => [
    name,
    page instanceof Entry ? page.schema.prefault(page.value) : bookSchema(page).prefault({}),
  ]);
  return z.strictObject(Object.fromEntries(fields));
});

export interface Listing {
  readonly path: readonly string[];
  readonly entry: Entry<unknown>;
}

export function entriesOf(pages: Pages, above: readonly string[] = []): Listing[] {
  return Object.entries(pages).flatMap(([name, page]) =>
    page instanceof Entry ? [{ path: [...above, name], entry: page }] : entriesOf(page, [...above, name]),
  );
}

export interface Switch extends Listing {
  readonly name: string;
  readonly options: readonly string[];
}

export function switchesOf(pages: Pages): Switch[] {
  return entriesOf(pages).flatMap(({ path, entry }) => {
    if (entry.kind !== "switch" || !(entry.schema instanceof z.ZodEnum)) return [];
    const name = spelledOut(path.at(-1) ?? "").replaceAll(" ", "-");
    return [{ path, entry, name, options: entry.schema.options.map(String) }];
  });
}

/** The book as it stands with no house rules. */
export function standardBook(pages: Pages): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(pages).map(([name, page]) => [name, page instanceof Entry ? copy(page.value) : standardBook(page)]),
  );
}
