import { marked } from "marked";
import type { ReactNode } from "react";
import { textInForce } from "../../catalogue/figures.ts";
import type { Clause } from "../../engine/clauses.ts";

/** Markdown from the product's own rule pages. Never give it anything that a user wrote. */
export function RuleText({ markdown }: { markdown: string }): ReactNode {
  const html = marked
    .parse(markdown, { async: false })
    .replace(/href="([\w-]+)\.md[^"]*"/g, 'href="#/rules/$1"')
    .replace(/<a href="\.\.[^>]*>(.*?)<\/a>/g, "$1");
  // The text is baked in at build time from docs/rules, and a book holds only numbers and fixed words.
  return <div className="rule-text" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A clause with the numbers of the books in force. */
export function ClauseText({ clause, books }: { clause: Clause | undefined; books: object }): ReactNode {
  return clause && <RuleText markdown={textInForce(clause, books)} />;
}
