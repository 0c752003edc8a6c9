import ITALIC from "@fontsource/eb-garamond/files/eb-garamond-latin-400-italic.woff2?inline";
import ROMAN from "@fontsource/eb-garamond/files/eb-garamond-latin-400-normal.woff2?inline";
import { escaped, tag } from "../base/markup.ts";
import type { Block } from "./blocks.ts";
import STYLE from "./report.css?raw";

/** As data addresses, so that a file needs nothing else. */
export const TYPEFACES = { normal: ROMAN, italic: ITALIC };

export const TYPE_STYLE = Object.entries(TYPEFACES)
  .map(([style, file]) => `@font-face{font-family:"EB Garamond";font-style:${style};src:url(${file})}`)
  .join("");

export function markupOf(block: Block): string {
  switch (block.kind) {
    case "heading":
      return (
        tag(`h${block.level}`, {}, escaped(block.text)) +
        (block.note ? tag("p", { class: "note" }, escaped(block.note)) : "")
      );
    case "text":
      return tag("p", {}, escaped(block.text));
    case "table": {
      const row = (cells: readonly string[], at: number): string =>
        tag("tr", {}, cells.map((cell) => tag(at === 0 && cell ? "th" : "td", {}, escaped(cell))).join(""));
      return tag("table", {}, (block.title && tag("caption", {}, escaped(block.title))) + block.rows.map(row).join(""));
    }
    default: {
      const caption = escaped(block.caption);
      const picture =
        block.kind === "plate"
          ? block.svg.replace("<svg", `<svg role="img" aria-label="${caption}"`)
          : `<img src="${escaped(block.picture)}" alt="${caption || "A photograph"}">`;
      return tag("figure", {}, picture + tag("figcaption", {}, caption || "At the table."));
    }
  }
}

export function htmlOf(title: string, blocks: readonly Block[]): string {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">${tag("title", {}, escaped(title))}`;
  const page = "body{margin:0;color:#2b2118;background:#fdf9ee}";
  const body = tag("main", { class: "report" }, blocks.map(markupOf).join("\n"));
  return `<!doctype html>\n<html lang="en"><head>${head}${tag("style", {}, TYPE_STYLE + page + STYLE)}</head><body>${body}</body></html>\n`;
}

/** Players name their games and regiments, and those names must stay text. */
function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]<>#|~&]/g, "\\$&")
    .replace(/\s+/g, " ")
    .replace(/^(\d*)([-+.)=])/, "$1\\$2");
}

export function bytesOf(address: string): Uint8Array {
  return Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
}

/** The files of a post for a blog or forum, by name: `report.md` and its pictures. */
export async function markdownOf(
  blocks: readonly Block[],
  pngOf: (svg: string) => Promise<Uint8Array>,
): Promise<Record<string, Uint8Array>> {
  const files: Record<string, Uint8Array> = {};
  const paragraphs: string[] = [];
  for (const block of blocks) {
    if (block.kind === "heading")
      paragraphs.push(
        `${"#".repeat(block.level)} ${plain(block.text)}`,
        ...(block.note ? [`*${plain(block.note)}*`] : []),
      );
    else if (block.kind === "text") paragraphs.push(plain(block.text));
    else if (block.kind === "table") {
      const [head = [], ...rows] = block.rows.map((cells) => cells.map(plain));
      const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
      paragraphs.push(...(block.title ? [`**${plain(block.title)}**`] : []), lines.join("\n"));
    } else {
      const name = `figure-${Object.keys(files).length + 1}.${block.kind === "plate" ? "png" : /\/(\w+)/.exec(block.picture)?.[1]}`;
      files[name] = block.kind === "plate" ? await pngOf(block.svg) : bytesOf(block.picture);
      paragraphs.push(`![${plain(block.caption)}](${name})`, ...(block.caption ? [`*${plain(block.caption)}*`] : []));
    }
  }
  return { "report.md": new TextEncoder().encode(`${paragraphs.join("\n\n")}\n`), ...files };
}
