import { BASES, type Basis } from "./book.ts";

/** One rule in words, with its label. Log lines and rolls cite clauses by id. */
export interface Clause {
  readonly id: string;
  readonly title: string;
  readonly basis: Basis;
  /** Markdown. */
  readonly text: string;
}

export interface RulePage {
  /** What stands between the page's title and its first clause. */
  readonly preface: string;
  readonly clauses: readonly Clause[];
}

const LABEL = new RegExp(`^\`([\\w.-]+)\` · \\*\\*(${BASES.join("|")})\\*\\*$`, "m");

/** Reads a page of docs/rules, where each clause is a `##` heading, then a line such as "`siege.truce` · **ruling**". */
export function readRulePage(markdown: string): RulePage {
  const [opening = "", ...sections] = markdown.replaceAll("\r", "").split(/^## /m);
  const clauses = sections.map((section) => {
    const title = section.slice(0, section.indexOf("\n"));
    const label = LABEL.exec(section);
    if (!label?.[1]) throw new Error(`The clause "${title}" has no id and label.`);
    return { id: label[1], title, basis: label[2] as Basis, text: section.slice(label.index + label[0].length).trim() };
  });
  return { preface: opening.replace(/^# .*/, "").trim(), clauses };
}
