import type { ReactNode } from "react";
import type { z } from "zod";
import type { Siting } from "../../battle/deployment.ts";
import type { Battle } from "../../battle/scenario.ts";
import type { Books } from "../../catalogue/books.ts";
import type { Hints, Values } from "../../catalogue/fields.ts";
import type { Side } from "../../engine/scenario.ts";
import type { Footprint } from "../../table/rect.ts";
import type { Spot, TerrainKind } from "../../table/terrain.ts";
import type { ListedUnit } from "../../table/units.ts";
import type { Look, Stand } from "../table/adapter.ts";

// What a battle system tells the editor, which finds it as `kit` in src/web/<system>/kit.ts or kit.tsx.
// The editor works on the scenario as its file holds it, so every length here is in inches.
// Its forms come from the system's schemas. A kit adds only what they cannot know, as `Hints`.

export type DraftUnit = ListedUnit & Values;
export type Draft = Omit<Battle, "units"> & { readonly units: readonly DraftUnit[] } & Values;

/** A rectangular piece of a system's own, such as a rampart or a gate. */
export interface Structure extends Footprint, Values {
  readonly id: string;
  readonly name?: string;
  readonly at: Spot;
  readonly facing: number;
}

export interface Structures {
  /** The scenario's field that lists them. */
  readonly key: string;
  readonly title: string;
  readonly schema: z.ZodType;
  hints(piece: Structure, draft: Draft): Hints;
  readonly palette: readonly { readonly label: string; readonly fields: Footprint & Values }[];
  /** Whole plans to stamp down at once, about a centre. The editor makes their ids unique. */
  readonly plans?: readonly { readonly label: string; pieces(centre: Spot): readonly Structure[] }[];
  /** SVG in hundredths of an inch, as for the table's `under`. */
  draw(structures: readonly Structure[], draft: Draft): ReactNode;
}

export interface EditorKit {
  readonly system: string;
  /** The palette of units: `fields` are added to a name, a side and a place. */
  readonly troops: readonly { readonly label: string; readonly fields: Values }[];
  readonly unitSchema: z.ZodType;
  unitHints(unit: DraftUnit): Hints;
  /** For the scenario's own fields. The switches of the system's book are offered without being listed. */
  hints(draft: Draft): Hints;
  stand(unit: DraftUnit, draft: Draft): Look & Footprint;
  barred(unit: DraftUnit): readonly TerrainKind[];
  /** What else a new unit keeps clear of. */
  siting?(unit: DraftUnit, draft: Draft): Pick<Siting<Stand>, "solid" | "objection">;
  /** The terrain that the system has rules for: all of it unless given. */
  readonly terrain?: readonly TerrainKind[];
  /** Switches of other books that its options use, by name. */
  readonly borrowedSwitches?: readonly string[];
  readonly structures?: Structures;
}

/** A kit is made for the books that the battle will be played by. */
export type KitMaker = (books: Books) => EditorKit;

/** What is given to a component exported as `EditorTool` from src/web/<folder>/editor-tool.tsx. */
export interface EditorToolProps {
  readonly draft: Draft;
  /** The side that units are being added to. */
  readonly side: Side;
  /** Adds units as one step. Those with no place are drawn up on their side's edge. */
  addUnits(units: readonly DraftUnit[]): void;
}
