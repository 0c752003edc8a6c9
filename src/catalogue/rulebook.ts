import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { type Clause, type RulePage, readRulePage } from "../engine/clauses.ts";
import type { Typed } from "../engine/save.ts";

const FILES = import.meta.glob<string>(["../../docs/rules/*.md", "../battles/*/*.md"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The manual's rule pages, by rule set. The app, the command line and the docs all show these same words. */
export const RULE_PAGES: ReadonlyMap<string, RulePage> = new Map(
  Object.entries(FILES).map(([path, markdown]) => [path.replace(/^.*\/|\.md$/g, ""), readRulePage(markdown)]),
);

export const CLAUSES: ReadonlyMap<string, Clause> = new Map(
  [...RULE_PAGES.values()].flatMap(({ clauses }) => clauses.map((clause) => [clause.id, clause] as const)),
);

/** A misspelt rule would leave its dice to the seed without a word. */
export function checkTyped(typed: Typed): Typed {
  for (const rule of typed === "all" ? [] : typed)
    if (!CLAUSES.has(rule)) refuse(noSuch("rule", rule, [...CLAUSES.keys()]));
  return typed;
}
