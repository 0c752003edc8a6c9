import type { ComponentType } from "react";
import { sure } from "../../base/rule-error.ts";
import { type Books, booksWith } from "../../catalogue/books.ts";
import type { EditorKit, EditorToolProps, KitMaker } from "./kit.ts";

const MAKERS = new Map(
  Object.values(import.meta.glob<KitMaker>("../../battles/*/screen/kit.{ts,tsx}", { import: "kit", eager: true })).map(
    (make) => [make(booksWith()).system, make],
  ),
);

export const TOOLS = Object.entries(
  import.meta.glob<ComponentType<EditorToolProps>>("../*/editor-tool.tsx", { import: "EditorTool", eager: true }),
);

/** Whether it is a battle on a table. */
export function hasKit(system: string): boolean {
  return MAKERS.has(system);
}

export function kitFor(system: string, books: Books = booksWith()): EditorKit {
  return sure(MAKERS.get(system), `a kit for ${system}`)(books);
}
