import { z } from "zod";
import type { Field, Hints, Values } from "../base/field.ts";
import { capitalised, listed, spelledOut } from "../base/words.ts";
import type { NamedRule } from "../engine/rule.ts";

export type { Field, Hints, Values };

interface Property {
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly items?: Property;
  readonly anyOf?: readonly Property[];
  readonly properties?: Readonly<Record<string, Property>>;
  readonly required?: readonly string[];
}

const KINDS: Readonly<Record<string, Field["kind"]>> = {
  boolean: "flag",
  integer: "number",
  number: "number",
  array: "list",
};

const described = new WeakMap<z.ZodType, Property>();

function propertyOf(schema: z.ZodType): Property {
  const property = described.get(schema) ?? (z.toJSONSchema(schema, { io: "input" }) as Property);
  described.set(schema, property);
  return property;
}

function asField(name: string, property: Property, required: boolean): Field {
  return {
    name,
    description: property.description ?? "",
    kind: property.enum ? "choice" : (KINDS[property.type ?? ""] ?? "text"),
    required,
    fallback: property.default,
    options: property.enum,
    least: property.minimum,
    most: property.maximum,
    whole: property.type === "integer",
    longest: property.maxLength,
  };
}

export function fieldsOf(rule: NamedRule): Field[] {
  const { properties = {}, required = [] } = propertyOf(rule.inputs);
  return Object.entries(properties).map(([name, property]) => asField(name, property, required.includes(name)));
}

/** A schema of one value, such as an entry in a book. */
export function fieldOf(schema: z.ZodType, description: string): Field {
  return { ...asField(description, propertyOf(schema), true), description };
}

/** The columns of a table that is a list of rows of numbers, flags and choices, or null for any other shape. */
export function columnsOf(schema: z.ZodType): Field[] | null {
  const { items } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as Property;
  const columns = Object.entries(items?.properties ?? {}).map(([name, property]) => asField(name, property, true));
  return columns.length > 0 && columns.every(({ kind }) => kind !== "text" && kind !== "list") ? columns : null;
}

/** The form for an object: every field of its schema that holds a single value. */
export function formOf(schema: z.ZodType, hints: Hints = {}): Field[] {
  const { properties = {}, required = [] } = propertyOf(schema);
  return Object.entries(properties).flatMap(([name, outer]) => {
    const hint = hints[name];
    // To a form, null is one more way of not being given.
    const property = { ...outer, ...outer.anyOf?.[0], default: outer.default ?? undefined };
    if (hint === null || property.type === "object" || property.type === "array") return [];
    const field = asField(name, property, required.includes(name));
    const description = field.description || capitalised(spelledOut(name));
    return { ...field, description, ...(typeof hint === "string" ? { description: hint } : hint) };
  });
}

/** A field that is set to undefined is left out. */
export function merged<T extends Values>(values: T, changes: Values): T {
  return Object.fromEntries(Object.entries({ ...values, ...changes }).filter(([, value]) => value !== undefined)) as T;
}

/** The values after a change, without those that it has left with no meaning. */
export function edited<T extends Values>(values: T, changes: Values, formFor: (values: T) => readonly Field[]): T {
  const next = merged(values, changes);
  const unfit = formFor(next).filter(({ name, idle, required, options }) => {
    if (required || next[name] === undefined || next[name] === null) return false;
    return idle || (options && !options.includes(next[name] as string));
  });
  return unfit.length === 0
    ? next
    : edited(next, Object.fromEntries(unfit.map(({ name }) => [name, undefined])), formFor);
}

/** The fields that a form shows, each with the value that it shows. */
export function shownIn(fields: readonly Field[], values: Values): [Field, unknown][] {
  return fields
    .filter(({ name, idle, fallback }) => !idle || (values[name] ?? fallback ?? false) !== (fallback ?? false))
    .map((field) => [field, values[field.name] ?? field.fallback]);
}

/** "0 to 1000; 30 unless given" */
export function acceptedBy({ kind, options = [], least, most, fallback }: Field): string {
  const values = {
    flag: "true or false",
    number: least === undefined || most === undefined ? "a number" : `${least} to ${most}`,
    choice:
      options.length > 12 ? `${options.slice(0, 3).join(", ")} and ${options.length - 3} more` : listed(options, "or"),
    text: "text",
    list: "a list",
  }[kind];
  return fallback === undefined ? values : `${values}; ${fallback} unless given`;
}
