import { isSame } from "../base/json.ts";
import { gameOf } from "../catalogue/saves.ts";
import { type OpenTable, reportFrom, staged, tablesIn } from "../catalogue/tables.ts";
import { act, begin, resultOf } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { UMPIRE } from "../engine/scenario.ts";
import type { Fight } from "../rules/fight/fight.ts";

// A fight that the players take to the table is a game of its own, whose id begins with its parent's.

export function tableId(parent: string, fight: Pick<Fight, "id">): string {
  return `${parent}.${fight.id.replace(/[^\w-]/g, "-")}`;
}

export function parentOf(id: string): string | null {
  return id.includes(".") ? id.slice(0, id.indexOf(".")) : null;
}

export function tablesOpenedBetween(before: Save | null, after: Save): OpenTable[] {
  const old = before ? tablesIn(before.position.state) : [];
  return tablesIn(after.position.state).filter(
    ({ id, table }) => table.by === "players" && !old.some((fight) => fight.id === id),
  );
}

/** The table has its own seed, because its file is open to both sides once it is over. */
export function tableFor(fight: OpenTable, { books, players, typed, umpired }: Save, seed: string): Save {
  const setting = staged(fight, fight.table.system, books);
  return begin(gameOf(setting), { ...setting, seed, players, typed, umpired });
}

/** The parent with the table's result applied, or as it was if the battle goes on. */
export function withResultOf(table: Save, fight: OpenTable, parent: Save): Save {
  const result = resultOf(gameOf(table), table);
  if (!result || parent.waiting) return parent;
  const { action, why } = reportFrom(fight, table, table.position.state, result.winner);
  return act(gameOf(parent), parent, UMPIRE, action, why);
}

/** A battle that was broken off is taken up again, unless it is over or its forces have changed. */
export function canResume(old: Save | null, fresh: Save): boolean {
  return old !== null && !resultOf(gameOf(old), old) && isSame(old.scenario, fresh.scenario);
}
