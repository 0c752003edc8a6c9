import { marked } from "marked";
import type { ReactNode } from "react";

/** Markdown from the product's own rule pages. Never give it anything that a user wrote. */
export function RuleText({ markdown }: { markdown: string }): ReactNode {
  const html = marked
    .parse(markdown, { async: false })
    .replace(/href="([\w-]+)\.md[^"]*"/g, 'href="#/rules/$1"')
    .replace(/<a href="\.\.[^>]*>(.*?)<\/a>/g, "$1");
  // The text is baked in at build time from docs/rules.
  return <div className="rule-text" dangerouslySetInnerHTML={{ __html: html }} />;
}
