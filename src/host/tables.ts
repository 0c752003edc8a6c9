import { isSame } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import type { RealState } from "../battle/real/state.ts";
import { gameOf } from "../catalogue/saves.ts";
import { type OpenTable, reportFrom, staged, tablesIn } from "../catalogue/tables.ts";
import { noted } from "../engine/log.ts";
import { act, begin, resultOf } from "../engine/play.ts";
import { lapsed } from "../engine/proposals.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, SPECTATOR, UMPIRE } from "../engine/scenario.ts";
import { withDiceRuling } from "../engine/trust.ts";
import { isByHand, isReport, turnBack } from "../engine/undo.ts";
import type { FightAction } from "../settling/settling.ts";
import { tableId } from "./desk.ts";

// A fight that the players take to the table is a game of its own, whose id begins with its parent's.
// The two always agree: the table is over exactly when the parent holds its result.

export function isOver(save: Save): boolean {
  return resultOf(gameOf(save), save) !== null;
}

export function openTablesOf(save: Save): OpenTable[] {
  return tablesIn(save.position.state).filter(({ table }) => table.by === "players");
}

/** Where in a parent's journal each table's result stands, by the table's id. */
export function reportsIn(id: string, { journal }: Save): Map<string, number> {
  const reports = new Map<string, number>();
  for (const [at, { deed }] of journal.entries())
    if (isReport(deed)) reports.set(tableId(id, { id: (deed.action as FightAction).fight }), at);
  return reports;
}

/** The table has its own seed, because its file is open to both sides once it is over. */
export function tableFor(fight: OpenTable, parent: Save, seed: string): Save {
  const { books, umpired, solo, typedForbidden, scenario } = parent;
  const seatOf = (side: Seat): Seat => fight.seats?.[side] ?? side;
  const bySide = <T>(bySeat: Readonly<Record<Seat, T>>): Record<Seat, T> =>
    Object.fromEntries(
      [...scenario.sides, UMPIRE].flatMap((side) =>
        seatOf(side) in bySeat ? [[side, bySeat[seatOf(side)] as T]] : [],
      ),
    );
  const [players, typed] = [bySide(parent.players), bySide(parent.typed)];
  const setting = { ...staged(fight, fight.table.system, books), table: fight.table.real && ("real" as const) };
  const table = begin(gameOf(setting), { ...setting, seed, players, typed, umpired, solo, typedForbidden });
  const deputies = scenario.generals?.map(({ seat, side }) => [seat, seatOf(side) === seat ? side : SPECTATOR]);
  return deputies ? { ...table, deputies: Object.fromEntries(deputies) } : table;
}

export function isSameBattle(one: Save, other: Save): boolean {
  return isSame(one.scenario, other.scenario) && one.table === other.table;
}

/** A table takes the umpire's ruling on dice from its parent, and is solo only while its parent is. */
export function underParent(table: Save, parent: Save, before?: Save): Save {
  const { typedForbidden } = before && before.typedForbidden === parent.typedForbidden ? table : parent;
  const solo = table.solo && parent.solo;
  if (solo === table.solo && typedForbidden === table.typedForbidden) return table;
  return withDiceRuling({ ...table, solo, typedForbidden });
}

/** Whoever is at the table hears what has been proposed or ruled in its parent. */
export function withNotesOf(table: Save, before: Save, parent: Save): Save {
  const notesIn = ({ journal }: Save): Save["journal"] => journal.filter(({ deed }) => deed.kind === "note");
  return notesIn(parent)
    .slice(notesIn(before).length)
    .flatMap(({ events }) => events.filter(({ to }) => !to))
    .reduce((so, { text }) => noted(gameOf(so), so, `Away from the table: ${text}`), table);
}

/** The parent with the table's result applied, or as it was if the battle goes on. */
export function withResultOf(table: Save, fight: OpenTable, parent: Save): Save {
  const result = resultOf(gameOf(table), table);
  if (!result || parent.waiting) return parent;
  const { state } = table.position;
  const { action, why } = reportFrom(fight, table, table.table ? (state as RealState).board : state, result.winner);
  const game = gameOf(parent);
  return lapsed(game, parent, act(game, parent, UMPIRE, action, { why }));
}

/** The parent as it stood before a table's result. Going back on a table never strikes out what people have done since. */
export function withoutResult(parent: Save, report: number, seat: Seat): Save {
  if (parent.journal.slice(report + 1).some(({ deed }) => isByHand(deed) || isReport(deed)))
    refuse(
      `${parent.title} has gone on since this battle. Rewind it to before the battle's result, and the battle can be played on.`,
    );
  const game = gameOf(parent);
  return lapsed(game, parent, turnBack(game, parent, seat, report));
}

/** A finished table, before the last move that a person made on it. */
export function unfinished(table: Save, seat: Seat): Save {
  const [game, last] = [gameOf(table), table.journal.findLastIndex(({ deed }) => isByHand(deed))];
  return last < 0 || !isOver(table) ? table : lapsed(game, table, turnBack(game, table, seat, last));
}
