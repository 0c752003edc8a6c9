import { admit } from "../base/gate.ts";
import { type Moves, type Problem, problemIn } from "../catalogue/bot-turns.ts";
import { gameOf, type NewGame, readBundle, startSave, writeSave } from "../catalogue/saves.ts";
import { type LogLine, logFor } from "../engine/log.ts";
import { checkSeat, followPlan, resultOf } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { type Snapshot, snapshotOf, viewAtLine } from "../engine/snapshot.ts";
import { type Command, commandSchema, obey } from "./commands.ts";
import { type Desk, NoSuchGame, NotAllowed, OutOfTurn, type Summary } from "./desk.ts";
import { Shelf } from "./shelf.ts";
import { Overtaken, type Store } from "./store.ts";
import { canResume, parentOf, tableFor, tableId, tablesOpenedBetween, withResultOf } from "./tables.ts";

/** What a host needs from the platform that it runs on. */
export interface Surroundings {
  readonly store: Store;
  /** 128 fresh bits in hexadecimal. */
  secret(): string;
  now(): number;
  /** Works out a bot's moves without holding up anything else. */
  think(problem: Problem): Promise<Moves>;
  /** Told of a failure that no caller is waiting to hear about. */
  report(error: unknown): void;
}

/** Owns games: checks the seat, applies each numbered command once, stores, and only then answers. */
export class Host implements Desk {
  private readonly shelf: Shelf;
  private readonly thinking = new Set<string>();
  private closed = false;

  constructor(private readonly around: Surroundings) {
    this.shelf = new Shelf(around.store, around.now);
  }

  async games(): Promise<Summary[]> {
    return (await this.around.store.list()).filter(({ id }) => !parentOf(id)).sort((a, b) => b.updated - a.updated);
  }

  async start(request: NewGame): Promise<string> {
    return this.adopt(startSave(request, this.around.secret()), new Map());
  }

  async import(text: string): Promise<string> {
    const { save, tables } = readBundle(text);
    return this.adopt(save, tables);
  }

  async remove(id: string): Promise<void> {
    const tables = (await this.around.store.list()).filter((game) => parentOf(game.id) === id);
    for (const each of [id, ...tables.map((table) => table.id)])
      await this.shelf.inTurn(each, () => this.shelf.remove(each));
  }

  look(id: string, seat: Seat): Promise<Snapshot> {
    return this.seated(id, seat, (save) => snapshotOf(gameOf(save), save, seat));
  }

  send(id: string, seat: Seat, number: number, given: Command): Promise<Snapshot> {
    return this.seated(id, seat, async (save) => {
      const command = admit(commandSchema, given, "The command");
      if (number !== (save.commands[seat] ?? 0) + 1) {
        throw new OutOfTurn("That was already done, or the game has moved on since. Nothing was changed.");
      }
      const next = { ...obey(save, seat, command), commands: { ...save.commands, [seat]: number } };
      await this.commit(id, save, next);
      return snapshotOf(gameOf(next), next, seat);
    });
  }

  watch(id: string, seat: Seat, show: (snapshot: Snapshot) => void, fail: (error: Error) => void): () => void {
    const { watchers } = this.shelf;
    const watcher = { seat, show, fail, stopped: false };
    this.seated(id, seat, (save) => watcher.stopped || watchers.add(id, watcher, save)).catch(fail);
    return () => {
      watcher.stopped = true;
      watchers.remove(id, watcher);
    };
  }

  log(id: string, seat: Seat): Promise<LogLine[]> {
    return this.seated(id, seat, (save) => logFor(save.journal, seat));
  }

  replay(id: string, seat: Seat, line: number): Promise<object> {
    return this.seated(id, seat, (save) => viewAtLine(gameOf(save), save, seat, line));
  }

  export(id: string, seat: Seat): Promise<string> {
    return this.seated(id, seat, (save) => {
      if (seat === UMPIRE || resultOf(gameOf(save), save)) return this.bundle(id, save);
      throw new NotAllowed(
        "The file holds the dice to come and any secrets, so until the end only the umpire can export it.",
      );
    });
  }

  /** The whole game, for whoever keeps the store. It sets no bot playing. */
  backUp(id: string): Promise<string> {
    return this.shelf.inTurn(id, async () => this.bundle(id, await this.shelf.get(id)));
  }

  /** Catches up with a change that another host has stored. */
  refresh(id: string): Promise<void> {
    return this.shelf.inTurn(id, () => this.shelf.reread(id));
  }

  /** Stops the bots and waits for writes in hand. */
  async close(): Promise<void> {
    this.closed = true;
    await this.shelf.idle();
  }

  private seated<T>(id: string, seat: Seat, work: (save: Save) => T | Promise<T>): Promise<T> {
    return this.shelf.inTurn(id, async () => {
      const save = await this.shelf.get(id);
      checkSeat(save, seat);
      if (seat === UMPIRE && !save.umpired && !resultOf(gameOf(save), save))
        throw new NotAllowed("This game has no umpire.");
      this.rouse(id);
      return work(save);
    });
  }

  private async adopt(save: Save, tables: ReadonlyMap<string, Save>): Promise<string> {
    const id = this.around.secret().slice(0, 12);
    await this.shelf.inTurn(id, () => this.commit(id, null, save, tables));
    return id;
  }

  private async bundle(id: string, save: Save): Promise<string> {
    const tables = new Map<string, Save>();
    for (const fight of tablesOpenedBetween(null, save)) tables.set(fight.id, await this.table(tableId(id, fight)));
    return writeSave(save, tables);
  }

  private table(id: string): Promise<Save> {
    return this.shelf.inTurn(id, () => this.shelf.get(id));
  }

  private async commit(id: string, before: Save | null, save: Save, tables?: ReadonlyMap<string, Save>): Promise<void> {
    // A table is laid before its game points to it, so a failure between the two leaves nothing dangling.
    for (const fight of tablesOpenedBetween(before, save)) {
      const [table, fresh] = [tableId(id, fight), tables?.get(fight.id) ?? tableFor(fight, save, this.around.secret())];
      await this.shelf.inTurn(
        table,
        async () => canResume(await this.shelf.find(table), fresh) || this.commit(table, null, fresh),
      );
    }
    await this.shelf.put(id, save);
    this.rouse(id);
    const parent = parentOf(id);
    if (parent && resultOf(gameOf(save), save)) this.rouse(parent);
  }

  /** Sets about whatever needs no person: results to carry back from tables, and the bots' moves. */
  private rouse(id: string): void {
    if (this.thinking.has(id)) return;
    this.thinking.add(id);
    this.carryOn(id).catch((error) => {
      this.thinking.delete(id);
      if (!(error instanceof NoSuchGame || error instanceof Overtaken || this.closed)) this.around.report(error);
    });
  }

  private async carryOn(id: string): Promise<void> {
    for (;;) {
      const next = await this.shelf.inTurn(id, async () => {
        const from = this.closed ? null : await this.collectResults(id);
        const problem = from && problemIn(from);
        if (!problem) this.thinking.delete(id);
        return problem && { problem, from };
      });
      if (!next) return;
      const moves = await this.around.think(next.problem);
      await this.shelf.inTurn(id, async () => {
        // If somebody has acted meanwhile, the bot looks again.
        if (this.closed || (await this.shelf.get(id)) !== next.from) return;
        await this.commit(id, next.from, followPlan(gameOf(next.from), next.from, next.problem.side, moves));
      });
    }
  }

  private async collectResults(id: string): Promise<Save> {
    let save = await this.shelf.get(id);
    for (const fight of tablesOpenedBetween(null, save)) {
      const next = withResultOf(await this.table(tableId(id, fight)), fight, save);
      if (next !== save) await this.commit(id, save, next);
      save = next;
    }
    return save;
  }
}
