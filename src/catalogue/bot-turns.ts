import { type BotLevel, type Move, mindOf, type Whims, whimsOf } from "../engine/bot.ts";
import type { Types } from "../engine/game.ts";
import { dueIn, followPlan } from "../engine/play.ts";
import { MOST_STEPS } from "../engine/playout.ts";
import type { Save } from "../engine/save.ts";
import type { Side } from "../engine/scenario.ts";
import { gameOf } from "./saves.ts";
import { systemNamed } from "./systems.ts";

/** All that a bot is given. It is plain JSON, so the thinking can be done on another thread. */
export interface Problem {
  readonly system: string;
  readonly side: Side;
  readonly level: BotLevel;
  readonly view: object;
  readonly books: object;
  readonly whims: Whims;
}

export type Moves = readonly Move<Types["action"]>[];

/** The next decision that falls to a bot, if any does. */
export function problemIn(save: Save): Problem | null {
  const game = gameOf(save);
  const { players, books, seed, position } = save;
  for (const side of save.waiting ? [] : dueIn(game, save)) {
    const level = players[side] ?? "person";
    if (level === "person") continue;
    const whims = whimsOf(seed, side, position.actions[side] ?? 0);
    return { system: game.system, side, level, view: game.view(position.state, side, save), books, whims };
  }
  return null;
}

export function think({ system, level, view, books, whims }: Problem): Moves {
  return systemNamed(system).bots[level](view, mindOf(books, whims));
}

/** Lets the bots play until a person is needed or the game is over. */
export function playBots(from: Save): Save {
  let save = from;
  for (let problem = problemIn(save); problem; problem = problemIn(save)) {
    if (save.journal.length - from.journal.length > MOST_STEPS) throw new Error(`${save.title} does not end.`);
    save = followPlan(gameOf(save), save, problem.side, think(problem));
  }
  return save;
}
