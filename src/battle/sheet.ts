import type { z } from "zod";
import type { Field, Hints, Values } from "../base/field.ts";
import { range } from "../base/numbers.ts";
import type { Side } from "../engine/scenario.ts";
import type { Footprint } from "../table/rect.ts";
import type { Spot, TerrainKind } from "../table/terrain.ts";
import type { ListedUnit, PlacedUnit } from "../table/units.ts";
import type { Siting } from "./deployment.ts";
import type { Battle } from "./scenario.ts";

// What a battle system tells the editor, the rosters and the printed kit. They work on a scenario as its file holds it,
// so every length here is in inches. In words a length is written as 12″, by which the kit finds it to measure it anew.

export type DraftUnit = ListedUnit & Values;
export type Draft = Omit<Battle, "units"> & { readonly units: readonly DraftUnit[] } & Values;

/** How a unit is painted. Its coats follow from its side. */
export interface Look {
  readonly figures: "foot" | "highlanders" | "horse" | "gun" | "mortar" | "limber" | "commander";
  /** Close order unless given. A column or a line needs no name: the figures fill whatever stand they are given. */
  readonly formation?: "loose" | "square" | undefined;
}

export interface HitBox {
  /** A letter, or a cross for a hit that the unit starts with. */
  readonly mark: string | null;
  /** The box that removes or shakes the unit. */
  readonly removes: boolean;
}

/** One unit's line on its side's roster. */
interface RosterLine {
  /** "Seasoned infantry" */
  readonly kind: string;
  readonly boxes: readonly HitBox[];
  /** Left out where only the stand's size counts. */
  readonly figures?: number | undefined;
  /** One who goes with the unit, and is not listed by himself. */
  readonly commander?: string | undefined;
}

/** A part of a reference: a table whose first row is its heading, or a few sentences, or both. */
export interface Section {
  readonly title: string;
  readonly rows?: readonly (readonly (string | number)[])[];
  readonly text?: string;
}

/** A rectangular piece of a system's own, such as a rampart or a gate. */
export interface Structure extends Footprint, Values {
  readonly id: string;
  readonly name?: string;
  readonly at: Spot;
  readonly facing: number;
}

/** A system that has any draws them in its `screen/structures.tsx`. */
interface Structures {
  /** The scenario's field that lists them. */
  readonly key: string;
  readonly title: string;
  readonly schema: z.ZodType;
  hints(piece: Structure, draft: Draft): Hints;
  readonly palette: readonly { readonly label: string; readonly fields: Footprint & Values }[];
  /** Whole plans to stamp down at once, about a centre. The editor makes their ids unique. */
  readonly plans?: readonly { readonly label: string; pieces(centre: Spot): readonly Structure[] }[];
}

/** It is made from the books that the battle will be played by, so house rules reach all that it says. */
export interface Sheet<Unit = DraftUnit, Scenario = Draft> {
  /** The palette of units: `fields` are added to a name, a side and a place. */
  readonly troops: readonly { readonly label: string; readonly fields: Values }[];
  readonly unitSchema: z.ZodType;
  stand(unit: Unit, battle: Scenario): Look & Footprint;
  line(unit: Unit, battle: Scenario): RosterLine;
  /** Who begins, how it is won, and whatever else holds for this battle alone. */
  terms(battle: Scenario): Section[];
  /** The rules in brief, to fit one page. */
  reference(battle: Scenario): Section[];

  /** How to read the hit boxes, if there is more to it than crossing them off. */
  readonly key?: string;
  barred?(unit: Unit): readonly TerrainKind[];
  /** The editor's forms come from the schemas. Hints add what those cannot know, of a unit and of the scenario. */
  unitHints?(unit: Unit): Hints;
  hints?(battle: Scenario): Hints;
  /** What else a new unit keeps clear of. */
  siting?(unit: Unit, battle: Scenario): Pick<Siting<PlacedUnit>, "solid" | "objection">;
  /** The terrain that the system has rules for: all of it unless given. */
  readonly terrain?: readonly TerrainKind[];
  /** Switches of other books that its options use, by name. Those of its own book are offered anyway. */
  readonly borrowedSwitches?: readonly string[];
  readonly structures?: Structures;
}

export function boxesUpTo(limit: number, crossed = 0): HitBox[] {
  return range(limit).map((at) => ({ mark: at < crossed ? "×" : null, removes: at + 1 === limit }));
}

/** A length in words, or a dash for none. */
export function inInches(length: number): string {
  return length > 0 ? `${length}″` : "–";
}

/** To a schema a side is any name, and to a form one of two. */
export function aSide({ sides }: Pick<Draft, "sides">, description: string, fallback?: Side): Partial<Field> {
  return { kind: "choice", options: sides, description, ...(fallback && { fallback }) };
}
