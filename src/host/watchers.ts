import { isSame } from "../base/json.ts";
import { gameOf } from "../catalogue/saves.ts";
import type { Types } from "../engine/game.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { type Snapshot, snapshotOf } from "../engine/snapshot.ts";
import { isHiddenFrom } from "../engine/undo.ts";
import { parentOf, RESULT_GOES_TOO } from "./desk.ts";

/** A seat's snapshot. Only the host knows that a game is another's table, and what an undo there reaches. */
export function shownTo(seat: Seat, id: string, save: Save): Snapshot {
  const snapshot = snapshotOf(gameOf(save), save, seat);
  if (!snapshot.result || snapshot.undo !== "logged" || !parentOf(id)) return snapshot;
  return { ...snapshot, undoes: `${snapshot.undoes} ${RESULT_GOES_TOO}` };
}

/** Whether all that has happened is one secret act of another's, which the seat's snapshot cannot show. */
export function isUntouched(seat: Seat, before: Save, after: Save): boolean {
  const [game, { length }] = [gameOf(after), before.journal];
  const entry = after.journal[length];
  if (!entry || after.journal.length > length + 1 || after.journal[length - 1] !== before.journal[length - 1])
    return false;
  const { deed } = entry;
  if (deed.kind !== "action" || deed.seat === seat || seat === UMPIRE || after.proposal || after.waiting) return false;
  // A team is told when the game comes to wait for the enemy again.
  return (
    !!after.scenario.generals && !!game.unseen?.(deed.action as Types["action"]) && isHiddenFrom(seat, game, entry)
  );
}

export interface Watcher {
  readonly seat: Seat;
  show(snapshot: Snapshot): void;
  fail(error: Error): void;
}

/** Live updates. A seat hears only when its own snapshot has changed: even an empty message would betray a secret order. */
export class Watchers {
  /** For each game, its watchers and what each was last shown. */
  private readonly games = new Map<string, Map<Watcher, Snapshot>>();

  add(id: string, watcher: Watcher, save: Save): void {
    const snapshot = shownTo(watcher.seat, id, save);
    this.games.set(id, (this.games.get(id) ?? new Map()).set(watcher, snapshot));
    watcher.show(snapshot);
  }

  has(id: string): boolean {
    return this.games.has(id);
  }

  remove(id: string, watcher: Watcher): void {
    const watchers = this.games.get(id);
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.games.delete(id);
  }

  update(id: string, save: Save, before?: Save): void {
    const watchers = this.games.get(id) ?? new Map<Watcher, Snapshot>();
    for (const seat of new Set(Array.from(watchers.keys(), (watcher) => watcher.seat))) {
      if (before && isUntouched(seat, before, save)) continue;
      const snapshot = shownTo(seat, id, save);
      for (const [watcher, shown] of watchers) {
        if (watcher.seat !== seat || isSame(shown, snapshot)) continue;
        watchers.set(watcher, snapshot);
        watcher.show(snapshot);
      }
    }
  }

  dismiss(id: string, reason: Error): void {
    for (const watcher of this.games.get(id)?.keys() ?? []) watcher.fail(reason);
    this.games.delete(id);
  }
}
