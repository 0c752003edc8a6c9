import { createContext, useContext } from "react";
import { sure } from "../../base/rule-error.ts";
import type { Types } from "../../engine/game.ts";
import type { LogLine } from "../../engine/log.ts";
import type { Seat } from "../../engine/scenario.ts";
import type { Snapshot } from "../../engine/snapshot.ts";
import type { Command } from "../../host/commands.ts";

/** The game on this screen, from this seat. */
export interface Sitting<T extends Types = Types> {
  readonly id: string;
  readonly seat: Seat;
  /** The seat that the player's link is for. At a table of his campaign, a general has his side's. */
  readonly ownSeat: Seat;
  readonly books: T["books"];
  readonly snapshot: Snapshot<T>;
  /** The position to draw: the present one, or a past one while the replay is open. */
  readonly view: T["view"];
  /** The log up to that position. */
  readonly log: readonly LogLine[];
  /** The last line of each day or turn, after a 0 for the opening. */
  readonly stops: readonly number[];
  /** False during a replay, while real dice are wanted, and after the end: the screen should take no orders then. */
  readonly live: boolean;
  /** Live, and this seat owes a decision. */
  readonly mine: boolean;
  /** Resolves to whether it was accepted. The frame shows the reason for a refusal. */
  act(action: T["action"]): Promise<boolean>;
  /** The actions of one gesture, one after another. */
  actInTurn(actions: readonly T["action"][]): Promise<boolean>;
  send(command: Command): Promise<boolean>;
  readonly busy: boolean;
  readonly problem: string | null;
  /** The line of the log that the replay stands at, or null in the present. */
  readonly replayLine: number | null;
  replay(line: number | null): void;
  /** Fetches the lines before the recent ones. */
  readEarlier(): void;
  /** At one shared screen, the way to hand it to the seat that is due. */
  readonly pass?: { readonly to: Seat; go(): void };
}

export const SittingContext = createContext<Sitting | null>(null);

export function useGame<T extends Types = Types>(): Sitting<T> {
  return sure(useContext(SittingContext), "a game") as Sitting<T>;
}
