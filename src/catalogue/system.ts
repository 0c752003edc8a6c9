import type { Bots } from "../engine/bot.ts";
import type { Game, Types } from "../engine/game.ts";
import type { Books } from "./books.ts";

/** The headings under which games are offered, in order. */
export const FAMILIES = ["campaign", "battle", "siege", "storm"] as const;

/** A kind of game, with its opponents. */
export interface System {
  readonly family: (typeof FAMILIES)[number];
  readonly game: Game;
  readonly bots: Bots;
}

/** Pairs a game with its bots, once the compiler has seen that they agree and that its books exist. */
export function system<T extends Types>(
  family: System["family"],
  game: Game<T>,
  bots: (game: Game<T>) => Books extends T["books"] ? Bots<T> : never,
): System {
  return { family, game, bots: bots(game) } as unknown as System;
}
