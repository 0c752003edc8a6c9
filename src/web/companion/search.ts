import { fieldsOf } from "../../catalogue/fields.ts";
import { NAMED_RULES } from "../../catalogue/named-rules.ts";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import type { NamedRule } from "../../engine/rule.ts";

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether the text has every word of the query. */
export function matches(query: string, text: string): boolean {
  const searched = plain(text);
  return plain(query)
    .split(/[\s,.-]+/)
    .every((word) => searched.includes(word.replace(/(?<=...)s$/, "")));
}

const INDEX = NAMED_RULES.map((rule) => {
  const name = `${rule.id} ${rule.title}`;
  const form = `${name} ${fieldsOf(rule).map((field) => `${field.name} ${field.description} ${field.options ?? ""}`)}`;
  return { rule, texts: [name, form, `${form} ${CLAUSES.get(rule.id)?.text ?? ""}`] };
});

/** Rules with the words in their title, then in their form, then anywhere in their text. */
export function findRules(query: string): NamedRule[] {
  const found = [0, 1, 2].flatMap((depth) => INDEX.filter(({ texts }) => matches(query, texts[depth] ?? "")));
  return [...new Set(found.map(({ rule }) => rule))];
}
