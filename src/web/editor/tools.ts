import type { ComponentType } from "react";
import type { Draft, DraftUnit } from "../../battle/sheet.ts";
import type { Side } from "../../engine/scenario.ts";

/** What is given to a component exported as `EditorTool` from src/web/<folder>/editor-tool.tsx. */
export interface EditorToolProps {
  readonly draft: Draft;
  /** The side that units are being added to. */
  readonly side: Side;
  /** Adds units as one step. Those with no place are drawn up on their side's edge. */
  addUnits(units: readonly DraftUnit[]): void;
}

export const TOOLS = Object.entries(
  import.meta.glob<ComponentType<EditorToolProps>>("../*/editor-tool.tsx", { import: "EditorTool", eager: true }),
);
