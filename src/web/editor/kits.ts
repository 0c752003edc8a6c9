import type { ComponentType } from "react";
import { refuse } from "../../base/rule-error.ts";
import type { EditorKit, EditorToolProps } from "./kit.ts";

export const KITS: readonly EditorKit[] = Object.values(
  import.meta.glob<EditorKit>(["../*/kit.{ts,tsx}", "!../editor/*"], { import: "kit", eager: true }),
);

export const TOOLS = Object.entries(
  import.meta.glob<ComponentType<EditorToolProps>>("../*/editor-tool.tsx", { import: "EditorTool", eager: true }),
);

export function kitFor(system: string): EditorKit {
  return (
    KITS.find((kit) => kit.system === system) ?? refuse(`That is a ${system} scenario, and not a battle on a table.`)
  );
}
