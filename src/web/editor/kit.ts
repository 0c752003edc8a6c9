import type { ReactNode } from "react";
import type { Side } from "../../engine/scenario.ts";
import type { Battle } from "../../table/battle.ts";
import type { Footprint } from "../../table/rect.ts";
import type { Spot, TerrainKind } from "../../table/terrain.ts";
import type { ListedUnit } from "../../table/units.ts";
import type { Look } from "../table/adapter.ts";

// What a battle system tells the editor, which finds it as `kit` in src/web/<system>/kit.ts or kit.tsx.
// The editor works on the scenario as its file holds it, so every length here is in inches.

export type Fields = Readonly<Record<string, unknown>>;
export type DraftUnit = ListedUnit & Fields;
export type Draft = Omit<Battle, "units"> & { readonly units: readonly DraftUnit[] } & Fields;

/** A field that the editor shows as a control. Emptying it takes it out of the file. */
export type KitField<Owner = Fields> = {
  readonly key: string;
  readonly label: string;
  /** What holds when the file does not say. */
  readonly usual?: string | number | boolean;
  when?(owner: Owner): boolean;
} & (
  | { readonly kind: "choice"; readonly options: readonly (string | number)[] }
  | { readonly kind: "number"; readonly least: number; readonly most: number }
  | { readonly kind: "flag" | "text" | "side" }
);

/** A rectangular piece of a system's own, such as a rampart or a gate. */
export interface Structure extends Footprint, Fields {
  readonly id: string;
  readonly name?: string;
  readonly at: Spot;
  readonly facing: number;
}

export interface Structures {
  /** The scenario's field that lists them. */
  readonly key: string;
  readonly title: string;
  readonly palette: readonly { readonly label: string; readonly fields: Footprint & Fields }[];
  readonly fields?: readonly KitField<Structure>[];
  /** Whole plans to stamp down at once, about a centre. The editor makes their ids unique. */
  readonly plans?: readonly { readonly label: string; pieces(centre: Spot): readonly Structure[] }[];
  /** SVG in hundredths of an inch, as for the table's `under`. */
  draw(structures: readonly Structure[], draft: Draft): ReactNode;
}

export interface EditorKit {
  readonly system: string;
  /** The system's own fields of a new battle, and any common ones that should differ. */
  readonly blank?: Fields;
  /** How long a game lasts when its file does not say: 12 turns unless given. */
  usualTurns?(draft: Draft): number;
  /** The palette of units: `fields` are added to a name, a side and a place. */
  readonly troops: readonly { readonly label: string; readonly fields: Fields }[];
  stand(unit: DraftUnit, draft: Draft): Look & Footprint;
  /** The terrain that the system has rules for: all of it unless given. */
  readonly terrain?: readonly TerrainKind[];
  readonly unitFields?: readonly KitField<DraftUnit>[];
  /** The scenario's own fields. The switches of the system's book are offered without being listed. */
  readonly fields?: readonly KitField<Draft>[];
  /** Switches of other books that its options use, by name. */
  readonly borrowedSwitches?: readonly string[];
  readonly structures?: Structures;
}

/** What is given to a component exported as `EditorTool` from src/web/<folder>/editor-tool.tsx. */
export interface EditorToolProps {
  readonly draft: Draft;
  /** The side that units are being added to. */
  readonly side: Side;
  /** Adds units as one step. Those with no place are drawn up on their side's edge. */
  addUnits(units: readonly DraftUnit[]): void;
}
