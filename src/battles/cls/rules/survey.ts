import type { ClsBook, ClsBooks } from "../book.ts";
import type { Band, Cover } from "./artillery.ts";
import type { Battle, Playing, RosterUnit } from "./battle.ts";

/** How one unit's fire falls on another. */
export interface Firing {
  /** It matters only to guns. */
  readonly band: Band;
  readonly cover: Cover;
  readonly enfilade: boolean;
}

/** A unit retires from the enemy that beat it, straight back, or towards its own baseline. */
export type Away = RosterUnit | "back" | "home";

/**
 * All that the rules ask of the table, and the moves that they call for. On screen geometry answers; beside real
 * figures, a player can. It is asked only about its own battle's units, and lengths are in hundredths of an inch.
 */
export interface Survey {
  /** The enemy that a unit which is free to choose will fire at, if it can hit any. */
  target(battle: Battle, firer: RosterUnit, books: ClsBooks): RosterUnit | undefined;
  firing(battle: Battle, firer: RosterUnit, target: RosterUnit, book: ClsBook): Firing;
  cover(battle: Battle, unit: RosterUnit, from: RosterUnit): Cover;
  /** Whether any of these others is so near. */
  isNear(battle: Battle, unit: RosterUnit, others: readonly RosterUnit[], length: number): boolean;
  /** Which of these others are so near. */
  neighbours(battle: Battle, unit: RosterUnit, others: RosterUnit[], length: number): RosterUnit[];
  fromTheRight(battle: Battle, units: RosterUnit[]): RosterUnit[];
  /** Moves a unit back, and says where that left it. */
  retire(battle: Battle, unit: RosterUnit, away: Away, length: number): "clear" | "trapped" | "baseline" | "edge";
  /** Each of these two answers whether there was room. */
  comeBack(battle: Battle, unit: RosterUnit): boolean;
  formSquare(battle: Battle, unit: RosterUnit, book: ClsBook): boolean;
  /** Moves chargers straight on, calling `strike` for any that meet an enemy. */
  sweepOn(battle: Battle, runs: readonly { unit: RosterUnit; length: number }[], play: Playing): void;
}

export type Umpiring = Playing & { readonly survey: Survey };
