import type { ReactNode } from "react";
import type { Place } from "../../battle/deployment.ts";
import type { Look } from "../../battle/sheet.ts";
import type { Choice } from "../../engine/game.ts";
import type { Seat, Side } from "../../engine/scenario.ts";
import type { Landscape } from "../../table/ground.ts";
import type { Point } from "../../table/measure.ts";
import type { Rect } from "../../table/rect.ts";
import type { PlacedUnit } from "../../table/units.ts";
import type { Weather } from "../../table/weather.ts";
import type { Zone } from "../../table/zones.ts";

// What a battle system tells the table on screen. Every length here is in hundredths of an inch, as in play.

export interface Stand extends PlacedUnit, Look {
  /** "Seasoned infantry, in melee": shown on selection and in the list of units. */
  readonly detail?: string | undefined;
  /** Shown as a badge; figures fall as it fills. */
  readonly hits?: { readonly taken: number; readonly limit: number } | undefined;
  /** A word or two each, such as "shaken", shown on the stand. */
  readonly markers?: readonly string[] | undefined;
  /** This seat can do something with it now: it is lit, and may be dragged. */
  readonly ready?: boolean | undefined;
}

/** What is drawn round a selected unit. */
export interface Reach {
  /** How far its centre may go, and within how many degrees of ahead (any way unless given). */
  readonly move?: number | undefined;
  readonly moveArc?: number | undefined;
  /** How far it shoots, and its arc (45 unless given; 180 is all round). Dead ground is shaded. */
  readonly range?: number | undefined;
  readonly arc?: number | undefined;
  /** What it shoots from, each by its front, when that is not its own stand: the faces of a wall or a house. */
  readonly faces?: readonly Rect[] | undefined;
  /** What its sight passes over, as a mortar's does. */
  readonly over?: "units" | "everything" | undefined;
}

/** Where a player is trying to put some units, by dragging, tapping or the arrow keys. */
export interface Gesture {
  /** One for each selected unit, the foremost first. Facings are as they were, unless the player has pivoted. */
  readonly places: readonly Place[];
  /** The unit in hand. */
  readonly lead: Place;
  /** A pivot on the spot, or wheel of a group, with no dragging. */
  readonly pivot: boolean;
  readonly pointer: Point;
  /** The stand under the pointer, or else an enemy that the unit in hand has run into: a charge, as a rule. */
  readonly onto: Stand | null;
}

/** What a gesture would do. */
export interface Proposal<Action> {
  /** Sent in order when the player lets go. */
  readonly actions: readonly Action[];
  /** Where to draw the ghosts, if not where the gesture put them: snapped into a charge, say. */
  readonly places?: readonly Place[] | undefined;
  /** "Charge Barrell's: wins 72%". The distance is shown unless this is given. */
  readonly label?: string | undefined;
  /** Left out, each action is put to the adapter's `refusal`. */
  readonly refusal?: string | null | undefined;
}

/** Something that the selected units can act on by a tap. It is also offered as a button. */
export interface Target<Action> {
  /** A stand's id, or any other id together with a `shape`. Several targets may share one. */
  readonly id: string;
  readonly shape?: Rect | undefined;
  /** "Shoot at Barrell's" */
  readonly label: string;
  /** A few characters to stand beside the target: "2.5 hits", "wins 72%". */
  readonly odds?: string | undefined;
  /** It is outlined and has its button, but no tag on the table: for when there are many. */
  readonly untagged?: boolean | undefined;
  /** The longer account, for the button. */
  readonly note?: string | undefined;
  readonly actions: readonly Action[];
}

/** A written order, or anything else that points from one place to another. */
export interface Arrow {
  readonly from: Point;
  readonly to: Point;
  readonly kind: "move" | "charge" | "fire";
  readonly label?: string | undefined;
  readonly ghost?: Rect | undefined;
}

export interface TableAdapter<Action> {
  readonly landscape: Landscape;
  readonly weather: Weather;
  readonly sides: readonly [Side, Side];
  readonly seat: Seat;
  /** The units on the table, commanders among them. One that leaves this list fades away. */
  readonly stands: readonly Stand[];
  /** While a party is deploying, the table draws its zone and sends the shared `deploy` action by itself. */
  readonly deploying: readonly Zone[];
  /** Adjusts a place during deployment, as onto a rampart. */
  snap?(place: Place): Place;
  /** The game's own refusal, for this seat's view. */
  refusal(action: Action): string | null;
  reach?(stand: Stand): Reach;
  /** Null if these units cannot be moved at all just now. */
  propose(gesture: Gesture): Proposal<Action> | null;
  targets?(selected: readonly Stand[]): readonly Target<Action>[];
  /** Other things that the selection can do, as buttons: rally, form square. A choice may hold several actions. */
  orders?(selected: readonly Stand[]): readonly Choice<readonly Action[]>[];
  readonly arrows?: readonly Arrow[] | undefined;
  /** A system's own SVG, beneath the units and above them. */
  readonly under?: ReactNode;
  readonly over?: ReactNode;
  /** Those of its own structures that block sight, for shading dead ground. */
  readonly screens?: readonly Rect[] | undefined;
}
