import type { BattleTypes } from "../battle/define.ts";
import { battleNamed, planOf } from "../battles/index.ts";
import type { Mind, Move } from "../engine/bot.ts";
import type { Setting, Types } from "../engine/game.ts";
import { playOut } from "../engine/playout.ts";
import type { FightBooks } from "../fight/book.ts";
import { type Fight, type FightHolder, fightsIn } from "../fight/fight.ts";
import { battleOf } from "../fight/staging.ts";
import { resultOf } from "../fight/toll.ts";
import type { FightAction } from "../settling/settling.ts";
import { scenarioFrom } from "./scenarios.ts";
import { systemNamed } from "./systems.ts";

export type OpenTable = Fight & { readonly table: NonNullable<Fight["table"]> };

/** The fights that have gone to a table. */
export function tablesIn(holder: FightHolder): OpenTable[] {
  return fightsIn(holder).filter((fight): fight is OpenTable => fight.table !== undefined);
}

/** A fight as a game of its own, under the books of the game that it came from. */
export function staged(fight: Fight, system: string, books: object): Setting<Types> {
  const plan = planOf(fight, system, books);
  const written = {
    ...battleOf(plan, system, books as FightBooks),
    ...battleNamed(system).staging.listing(plan, books as FightBooks),
  };
  return { scenario: scenarioFrom(written, { house: { ...books } }), books };
}

/** The action that carries a finished table's result back. */
export function reportFrom(
  fight: OpenTable,
  { scenario, books }: Setting<Types>,
  state: object,
  winner: string,
): Move<FightAction> {
  const { system } = fight.table;
  const plan = planOf(fight, system, books);
  const result = resultOf(plan, winner, battleNamed(system).staging.tollOf(state as BattleTypes["state"], plan));
  return {
    action: { type: "table-result", fight: fight.id, result },
    why: `Fought under ${systemNamed(scenario.system).game.title}.`,
  };
}

/** Has two drilled bots fight a whole battle. */
export function fightOut(fight: OpenTable, { books, random }: Mind<Types>): Move<FightAction> {
  const setting = staged(fight, fight.table.system, books);
  const { game, bots } = systemNamed(fight.table.system);
  const players = Object.fromEntries(setting.scenario.sides.map((side) => [side, bots.drilled]));
  const { state, winner } = playOut(game, setting, String(random.between(0, 2 ** 48)), players);
  return reportFrom(fight, setting, state, winner);
}
