import { fieldsOf } from "../../catalogue/fields.ts";
import { NAMED_RULES } from "../../catalogue/named-rules.ts";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import type { NamedRule } from "../../engine/rule.ts";

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Words that the hobby uses for one thing. */
const SYNONYMS = [
  "canister, cannister, grapeshot, grape shot, grape, case shot, caseshot",
  "melee, hand to hand, close combat",
  "artillery, cannon, ordnance",
  "cavalry, horse, dragoon",
  "infantry, foot",
  "volley, musketry, small arms, musket",
  "morale, break test, nerve",
  "escalade, ladder, scaling",
  "sally, sortie",
  "mortar, coehorn, bomb",
  "palisade, stockade",
  "summons, parley, chamade",
  "terms, capitulation, surrender",
  "rout, flee, run away",
].map((line) => line.split(", "));

/** The query, and the same with each synonym of a word or phrase in it. */
function readingsOf(query: string): string[] {
  const words = ` ${plain(query).replace(/[\s,.-]+/g, " ")} `;
  const others = SYNONYMS.flatMap((group) => {
    const used = new RegExp(` (${group.join("|")})s? `);
    return used.test(words) ? group.map((word) => words.replace(used, ` ${word} `)) : [];
  });
  return [words, ...others];
}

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

/** Rules with the words in their title, then in their form, then anywhere in their text; and then their synonyms. */
export function findRules(query: string): NamedRule[] {
  const found = readingsOf(query).flatMap((reading) =>
    [0, 1, 2].flatMap((depth) => INDEX.filter(({ texts }) => matches(reading, texts[depth] ?? ""))),
  );
  return [...new Set(found.map(({ rule }) => rule))];
}
