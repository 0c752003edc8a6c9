import { z } from "zod";
import type { Play, Setting, Types } from "../../engine/game.ts";
import type { Seat, Side } from "../../engine/scenario.ts";
import { placedUnitSchema } from "../../table/units.ts";
import type { Enquiry } from "./enquiry.ts";

// What a battle system gives so that it can be played with figures on a real table.

export const unplacedSchema = z.object(
  placedUnitSchema.omit({ x: true, y: true, facing: true, width: true, depth: true }).shape,
);

/** A step of play. When a seat's view is being made it has no dice, tells nothing and asks nobody. */
export type AtTable<T extends Types, Board> = Setting<T> &
  Play<T["books"]> & { readonly board: Board; readonly ask: Enquiry };

/** Something that a side may do now. It asks for whatever else it needs. */
export interface Deed {
  readonly id: string;
  readonly unit?: string | undefined;
  readonly label: string;
  readonly note?: string | undefined;
  run(): void;
}

/** A figure on the roster that can be put right. One that goes up to 1 is a yes or no. */
export interface Dial {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  readonly most: number;
  set(value: number): void;
}

export function flagDial(id: string, label: string, value: boolean, set: (value: boolean) => void): Dial {
  return { id, label, value: Number(value), most: 1, set: (to) => set(to === 1) };
}

/** A unit, a commander or a work, as the roster shows it. */
export interface Entry<D = Dial> {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  /** What it is, and how far it moves and shoots. */
  readonly detail: string;
  readonly wear?: { readonly taken: number; readonly limit: number } | undefined;
  readonly marks: readonly string[];
  readonly gone: boolean;
  readonly dials: readonly D[];
}

export const TEMPERS = ["bold", "steady", "wary"] as const;
export type Temper = (typeof TEMPERS)[number];

export interface RealTable<T extends Types, Board> {
  /** The screen's state, less every position. */
  readonly boardSchema: z.ZodType<Board>;
  /** None while the rules play themselves. */
  due(board: Board, scenario: T["scenario"]): readonly Side[];
  tick(at: AtTable<T, Board>): void;
  /** The phase in hand, as in "the Allies to move". */
  phase(at: AtTable<T, Board>, side: Side): { readonly to: string; readonly prompt: string };
  /** The first ends the phase. */
  deeds(at: AtTable<T, Board>, side: Side): Deed[];
  /** What the solo opponent would see to in this phase, in order. Each is done once, and the last ends the phase. */
  solo(at: AtTable<T, Board>, side: Side, temper: Temper): Pick<Deed, "id" | "run">[];
  reminders(at: AtTable<T, Board>): string[];
  roster(at: AtTable<T, Board>): Entry[];
  /** For a system with secrets: the board as a seat knows it, and the deeds that the enemy learns nothing from. */
  readonly secrets?: { known(board: Board, seat: Seat): Board; isUnseen(deed: string): boolean };
}

/** The true ones of some texts. */
export function those(...texts: (string | false | null | undefined)[]): string[] {
  return texts.filter((text): text is string => Boolean(text));
}
