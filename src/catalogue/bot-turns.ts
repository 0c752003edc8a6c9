import { type Bot, type BotLevel, type BotSeeds, botSeedsOf, type Move, mindOf } from "../engine/bot.ts";
import type { Types } from "../engine/game.ts";
import { dueIn, followPlan } from "../engine/play.ts";
import { MOST_STEPS } from "../engine/playout.ts";
import type { Save } from "../engine/save.ts";
import { type Side, sideOf } from "../engine/scenario.ts";
import { gameOf } from "./saves.ts";
import { systemNamed } from "./systems.ts";
import { fightOut, type OpenTable, tablesIn } from "./tables.ts";

/** All that a bot is given. It is plain JSON, so the thinking can be done on another thread. */
export interface Problem {
  readonly system: string;
  readonly table?: Save["table"];
  readonly side: Side;
  readonly level: BotLevel;
  readonly view: object;
  readonly books: object;
  readonly seeds: BotSeeds;
}

export type Moves = readonly Move<Types["action"]>[];

function isLeftWith({ table, seats }: OpenTable, seat: Side): boolean {
  return table.by === "bots" && (seats?.[table.side] ?? table.side) === seat;
}

/** The next decision that falls to a bot, if any does. */
export function problemIn(save: Save): Problem | null {
  const game = gameOf(save);
  const { players, books, seed, position } = save;
  const tables = tablesIn(position.state);
  // The bots are busy at the table while the players have a fight open there.
  const waiting =
    save.waiting || save.proposal || tables.some(({ table, pinned }) => table.by === "players" && !pinned);
  for (const side of waiting ? [] : dueIn(game, save)) {
    const player = players[side] ?? "person";
    if (player === "person" && !tables.some((fight) => isLeftWith(fight, side))) continue;
    const seeds = botSeedsOf(seed, side, position.actions[side] ?? 0, sideOf(side, save.scenario));
    const level = player === "person" ? "drilled" : player;
    return {
      system: game.system,
      table: save.table,
      side,
      level,
      view: game.view(position.state, side, save),
      books,
      seeds,
    };
  }
  return null;
}

/** A bot that also fights out any battle that has been left to the bots. */
export function botFor(system: string, side: Side, level: BotLevel, table?: Save["table"]): Bot {
  const bot = systemNamed(system, table).bots[level];
  return (view, mind) => {
    const fight = tablesIn(view).find((each) => isLeftWith(each, "seat" in view ? String(view.seat) : side));
    return fight ? [fightOut(fight, mind)] : bot(view, mind);
  };
}

export function think({ system, table, side, level, view, books, seeds }: Problem): Moves {
  return botFor(system, side, level, table)(view, mindOf(books, seeds));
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
