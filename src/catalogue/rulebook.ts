import PARTICULARS from "../../data/rule-particulars.yaml?json";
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

export const OF_THE_EXAMPLE = new RegExp(JSON.parse(PARTICULARS).join("|"));

/** A clause's words for another war: without the sentences, rows and tables that speak of the '45. */
export function inAnyWar({ title }: Clause, text: string): string {
  if (OF_THE_EXAMPLE.test(title)) return "";
  return text
    .split(/\n{2,}/)
    .flatMap((block) => {
      const isTable = block.startsWith("|");
      const parts = block.split(isTable ? "\n" : /(?<=\.)\s+(?=[A-Z`*_])/);
      const kept = parts.filter((part) => !OF_THE_EXAMPLE.test(part));
      if (!isTable) return kept.length === parts.length ? block : kept.join(" ") || [];
      return kept[0] === parts[0] && kept.length > 2 ? kept.join("\n") : [];
    })
    .join("\n\n");
}
