import { admit } from "../base/gate.ts";
import { type Moves, type Problem, problemIn } from "../catalogue/bot-turns.ts";
import { gameOf, type NewGame, readSave, saveFrom, startSave, writeSave } from "../catalogue/saves.ts";
import { type LogLine, logFor } from "../engine/log.ts";
import { checkSeat, followPlan, resultOf } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { type Snapshot, snapshotOf, viewAtLine } from "../engine/snapshot.ts";
import { type Command, commandSchema, obey } from "./commands.ts";
import { type Desk, NoSuchGame, NotAllowed, OutOfTurn } from "./desk.ts";
import { type Store, type Summary, writingOf } from "./store.ts";
import { parentOf, tableFor, tableId, tablesOpenedBetween, withResultOf } from "./tables.ts";
import { Watchers } from "./watchers.ts";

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

const MOST_GAMES_IN_MEMORY = 400;

/** Owns games: checks the seat, applies each numbered command once, stores, and only then answers. */
export class Host implements Desk {
  private readonly open = new Map<string, Save>();
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly thinking = new Map<string, Promise<void>>();
  private readonly watchers = new Watchers();
  private closed = false;

  constructor(private readonly around: Surroundings) {}

  async games(): Promise<Summary[]> {
    return (await this.around.store.list()).filter(({ id }) => !parentOf(id)).sort((a, b) => b.updated - a.updated);
  }

  async start(request: NewGame): Promise<string> {
    return this.adopt(startSave(request, this.around.secret()));
  }

  async import(text: string): Promise<string> {
    return this.adopt(readSave(text));
  }

  async remove(id: string): Promise<void> {
    const tables = (await this.around.store.list()).filter((game) => parentOf(game.id) === id);
    for (const each of [id, ...tables.map((table) => table.id)]) {
      await this.inTurn(each, async () => {
        await this.around.store.remove(each);
        this.open.delete(each);
        this.watchers.dismiss(each, new NoSuchGame("This game has been deleted."));
      });
    }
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
    const watcher = { seat, show, fail, stopped: false };
    this.seated(id, seat, (save) => watcher.stopped || this.watchers.add(id, watcher, save)).catch(fail);
    return () => {
      watcher.stopped = true;
      this.watchers.remove(id, watcher);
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
      if (seat === UMPIRE || resultOf(gameOf(save), save)) return writeSave(save);
      throw new NotAllowed(
        "The file holds the dice to come and any secrets, so until the end only the umpire can export it.",
      );
    });
  }

  /** Resolves once the bots have nothing more to do in this game. */
  async settled(id: string): Promise<void> {
    while (this.thinking.has(id)) await this.thinking.get(id);
  }

  /** Stops the bots and waits for writes in hand. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.queues.values());
  }

  private async adopt(save: Save): Promise<string> {
    const id = this.around.secret().slice(0, 12);
    await this.inTurn(id, () => this.commit(id, null, save));
    return id;
  }

  /** One thing at a time for each game. */
  private inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.queues.get(id) ?? Promise.resolve()).then(work, work);
    const leave = (): void => void (this.queues.get(id) === turn && this.queues.delete(id));
    this.queues.set(id, turn);
    turn.then(leave, leave);
    return turn;
  }

  private seated<T>(id: string, seat: Seat, work: (save: Save) => T | Promise<T>): Promise<T> {
    return this.inTurn(id, async () => {
      const save = await this.load(id);
      checkSeat(save, seat);
      if (seat === UMPIRE && !save.umpired && !resultOf(gameOf(save), save))
        throw new NotAllowed("This game has no umpire.");
      this.rouseBots(id);
      return work(save);
    });
  }

  private async load(id: string): Promise<Save> {
    const open = this.open.get(id);
    if (open) return open;
    const stored = await this.around.store.read(id);
    if (stored === null) throw new NoSuchGame("There is no such game here. It may have been deleted.");
    return this.remember(id, saveFrom(stored, "The stored game"));
  }

  private remember(id: string, save: Save): Save {
    this.open.delete(id);
    this.open.set(id, save);
    const [stalest] = this.open.keys();
    if (stalest !== undefined && this.open.size > MOST_GAMES_IN_MEMORY) this.open.delete(stalest);
    return save;
  }

  private async commit(id: string, before: Save | null, save: Save): Promise<void> {
    const game = gameOf(save);
    const { title, players, umpired, position } = save;
    const [moment, result] = [game.moment(position.state, save), resultOf(game, save)?.reason ?? null];
    const summary = { id, title, system: game.system, moment, players, umpired, result, updated: this.around.now() };
    // A table is laid before its game points to it, so a failure between the two leaves nothing dangling.
    for (const fight of tablesOpenedBetween(before, save))
      await this.layTable(tableId(id, fight), tableFor(fight, save, this.around.secret()));
    await this.around.store.write(writingOf(summary, before, save));
    this.remember(id, save);
    this.watchers.update(id, save);
    this.rouseBots(id);
    const parent = parentOf(id);
    if (parent && result) this.rouseBots(parent);
  }

  /** A battle that was broken off is taken up again, unless it is over or its forces have changed. */
  private layTable(id: string, fresh: Save): Promise<void> {
    return this.inTurn(id, async () => {
      const old = (await this.around.store.read(id)) === null ? null : await this.load(id);
      if (old && !resultOf(gameOf(old), old) && JSON.stringify(old.scenario) === JSON.stringify(fresh.scenario)) return;
      await this.commit(id, null, fresh);
    });
  }

  /** Hands the result of each finished table back to the game that asked for it. */
  private async collectResults(id: string): Promise<Save> {
    let save = await this.load(id);
    for (const fight of tablesOpenedBetween(null, save)) {
      const table = await this.inTurn(tableId(id, fight), () => this.load(tableId(id, fight)));
      const next = withResultOf(table, fight, save);
      if (next !== save) await this.commit(id, save, next);
      save = next;
    }
    return save;
  }

  private rouseBots(id: string): void {
    if (this.thinking.has(id)) return;
    const work = this.playBots(id).catch((error) => {
      this.thinking.delete(id);
      if (!(error instanceof NoSuchGame) && !this.closed) this.around.report(error);
    });
    this.thinking.set(id, work);
  }

  private async playBots(id: string): Promise<void> {
    for (;;) {
      const next = await this.inTurn(id, async () => {
        const save = await this.collectResults(id);
        const problem = this.closed ? null : problemIn(save);
        if (!problem) this.thinking.delete(id);
        return problem && { problem, from: save };
      });
      if (!next) return;
      const moves = await this.around.think(next.problem);
      await this.inTurn(id, async () => {
        const save = await this.load(id);
        // If somebody has acted meanwhile, the bot looks again.
        if (save === next.from && !this.closed)
          await this.commit(id, save, followPlan(gameOf(save), save, next.problem.side, moves));
      });
    }
  }
}
