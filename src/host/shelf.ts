import { isRecord } from "../base/json.ts";
import { gameOf, saveFrom } from "../catalogue/saves.ts";
import { resultOf } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { FORMAT } from "../engine/scenario.ts";
import { dueNow } from "../engine/snapshot.ts";
import { NoSuchGame, parentOf } from "./desk.ts";
import { Overtaken, type Store, writingOf } from "./store.ts";
import { Watchers } from "./watchers.ts";

/** Past this, games that nobody is watching are let go. */
const MOST_GAMES_IN_MEMORY = 400;

interface Held {
  /** It was migrated as it was read, so the store holds it in another form and must be given it whole. */
  readonly migrated?: boolean;
  readonly save: Save;
  readonly revision: number;
}

/** The games in hand, kept in step with the store and with whoever is watching. Use a game only in its turn. */
export class Shelf {
  readonly watchers = new Watchers();
  private readonly held = new Map<string, Held>();
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly stored?: (id: string, before: Save, after: Save) => void,
  ) {}

  /** One thing at a time for each game and its tables. */
  inTurn<T>(game: string, work: () => Promise<T>): Promise<T> {
    const id = parentOf(game) ?? game;
    const turn = (this.queues.get(id) ?? Promise.resolve()).then(work, work);
    const leave = (): void => void (this.queues.get(id) === turn && this.queues.delete(id));
    this.queues.set(id, turn);
    turn.then(leave, leave);
    return turn;
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.queues.values());
  }

  async find(id: string): Promise<Save | null> {
    const stored = this.held.has(id) ? null : await this.store.read(id);
    if (stored)
      this.hold(id, {
        save: saveFrom(stored.save, "The stored game"),
        revision: stored.revision,
        migrated: isRecord(stored.save) && stored.save.format !== FORMAT,
      });
    return this.held.get(id)?.save ?? null;
  }

  async get(id: string): Promise<Save> {
    const save = await this.find(id);
    if (!save) throw new NoSuchGame("There is no such game here. It may have been deleted.");
    return save;
  }

  async put(id: string, save: Save): Promise<void> {
    const before = this.held.get(id);
    const game = gameOf(save);
    const due = dueNow(game, save);
    const { title, players, umpired, position } = save;
    const [moment, result] = [game.moment(position.state, save), resultOf(game, save)?.reason ?? null];
    const revision = (before?.revision ?? 0) + 1;
    const summary = {
      id,
      revision,
      title,
      system: game.system,
      moment,
      players,
      umpired,
      result,
      updated: this.now(),
      waiting: due.some((seat) => (players[seat] ?? "person") === "person"),
      ...(save.deadline && { deadline: save.deadline.at }),
    };
    try {
      await this.store.write(writingOf(summary, before && !before.migrated ? before.save : null, save));
    } catch (error) {
      if (error instanceof Overtaken) await this.reread(id);
      throw error;
    }
    this.hold(id, { save, revision });
    this.watchers.update(id, save, before?.save);
    if (before) this.stored?.(id, before.save, save);
  }

  async remove(id: string): Promise<void> {
    await this.store.remove(id);
    await this.reread(id);
  }

  /** Catches up with what another tab or program has stored. */
  async reread(id: string): Promise<void> {
    if (!this.held.delete(id)) return;
    const save = await this.find(id);
    if (save) this.watchers.update(id, save);
    else this.watchers.dismiss(id, new NoSuchGame("This game has been deleted."));
  }

  private hold(id: string, held: Held): void {
    this.held.delete(id);
    this.held.set(id, held);
    for (const stalest of this.held.keys()) {
      if (this.held.size <= MOST_GAMES_IN_MEMORY) return;
      const inUse = stalest === id || this.watchers.has(stalest) || this.queues.has(parentOf(stalest) ?? stalest);
      if (!inUse) this.held.delete(stalest);
    }
  }
}
