import { type Clause, type RulePage, readRulePage } from "../engine/clauses.ts";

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
