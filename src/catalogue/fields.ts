import { listed } from "../base/words.ts";
import type { NamedRule } from "../engine/rule.ts";
import { listingOf } from "./named-rules.ts";

/** One input of a named rule, as a form, a flag or a reference table needs it. */
export interface Field {
  readonly name: string;
  readonly description: string;
  readonly kind: "flag" | "number" | "choice" | "text" | "list";
  readonly required: boolean;
  readonly fallback?: unknown;
  readonly options?: readonly (string | number)[];
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
}

interface Property {
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
}

const KINDS: Readonly<Record<string, Field["kind"]>> = {
  boolean: "flag",
  integer: "number",
  number: "number",
  array: "list",
};

export function fieldsOf(rule: NamedRule): Field[] {
  const schema = listingOf(rule).inputs as { properties?: Record<string, Property>; required?: string[] };
  return Object.entries(schema.properties ?? {}).map(([name, property]) => ({
    name,
    description: property.description ?? "",
    kind: property.enum ? "choice" : (KINDS[property.type ?? ""] ?? "text"),
    required: schema.required?.includes(name) ?? false,
    fallback: property.default,
    options: property.enum,
    least: property.minimum,
    most: property.maximum,
    whole: property.type === "integer",
  }));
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
