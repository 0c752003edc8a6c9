import { admit } from "../base/gate.ts";
import { refuse } from "../base/rule-error.ts";
import { type Moves, type Problem, problemIn } from "../catalogue/bot-turns.ts";
import { type Bundle, gameOf, type NewGame, readBundle, startSave } from "../catalogue/saves.ts";
import { hasSheet } from "../catalogue/sheets.ts";
import { type LogLine, logFor } from "../engine/log.ts";
import { checkSeat, followPlan, resultOf } from "../engine/play.ts";
import { type Ballot, ballotOf, pollIn, vote } from "../engine/polls.ts";
import type { Save } from "../engine/save.ts";
import { type Scenario, type Seat, UMPIRE } from "../engine/scenario.ts";
import { type Snapshot, viewAtLine } from "../engine/snapshot.ts";
import { type Command, commandSchema, type Outside, obey } from "./commands.ts";
import { pastDeadline } from "./deadlines.ts";
import { type Desk, NoSuchGame, NotAllowed, parentOf, type Summary, type Update } from "./desk.ts";
import { Families } from "./family.ts";
import { checkNumber, withCommand } from "./numbers.ts";
import { Shelf } from "./shelf.ts";
import { Overtaken, type Store } from "./store.ts";
import { shownTo } from "./watchers.ts";

/** What a host needs from the platform that it runs on. */
export interface Surroundings extends Outside {
  readonly store: Store;
  /** Works out a bot's moves without holding up anything else. */
  think(problem: Problem): Promise<Moves>;
  /** Told of a failure that no caller is waiting to hear about. */
  report(error: unknown): void;
  /** Told of every change once it is safe. It must not hold the game up. */
  stored?(id: string, before: Save, after: Save): void;
}

/** Owns games: checks the seat, applies each numbered command once, stores, and only then answers. */
export class Host implements Desk {
  private readonly shelf: Shelf;
  private readonly families: Families;
  private readonly thinking = new Set<string>();
  private closed = false;

  constructor(private readonly around: Surroundings) {
    this.shelf = new Shelf(around.store, around.now, around.stored);
    this.families = new Families(this.shelf, around.store, around.secret, around.now, (id) => this.rouse(id));
  }

  async games(): Promise<Summary[]> {
    return (await this.around.store.list()).filter(({ id }) => !parentOf(id)).sort((a, b) => b.updated - a.updated);
  }

  async start(request: NewGame): Promise<string> {
    return this.adopt({ save: startSave(request, this.around.secret()), tables: new Map() });
  }

  async import(text: string): Promise<string> {
    return this.adopt(readBundle(text));
  }

  async remove(id: string): Promise<void> {
    for (const each of [id, ...(await this.families.tablesOf(id))])
      await this.shelf.inTurn(each, () => this.shelf.remove(each));
  }

  look(id: string, seat: Seat): Promise<Snapshot> {
    return this.seated(id, seat, (save, seat) => shownTo(seat, id, save));
  }

  send(id: string, seat: Seat, number: number, given: Command): Promise<Update> {
    return this.seated(id, seat, async (save, seat) => {
      const command = admit(commandSchema, given, "The command");
      checkNumber(save, seat, number, command);
      const next = withCommand(obey(save, seat, command, this.around), seat, number, command);
      const { books: _books, ...update } = shownTo(seat, id, await this.families.commit(id, save, next, seat));
      return update;
    });
  }

  watch(id: string, seat: Seat, show: (snapshot: Snapshot) => void, fail: (error: Error) => void): () => void {
    const { watchers } = this.shelf;
    const watcher = { seat, show, fail, stopped: false };
    this.seated(
      id,
      seat,
      (save, seat) => watcher.stopped || watchers.add(id, Object.assign(watcher, { seat }), save),
    ).catch(fail);
    return () => {
      watcher.stopped = true;
      watchers.remove(id, watcher);
    };
  }

  log(id: string, seat: Seat): Promise<LogLine[]> {
    return this.seated(id, seat, (save, seat) => logFor(save.journal, seat));
  }

  replay(id: string, seat: Seat, line: number): Promise<object> {
    return this.seated(id, seat, (save, seat) => viewAtLine(gameOf(save), save, seat, line));
  }

  battle(id: string, seat: Seat): Promise<Scenario> {
    // A campaign's scenario says where the enemy begins, and what is to come.
    return this.seated(id, seat, ({ scenario }) =>
      hasSheet(scenario.system) ? scenario : refuse("This game is not a battle on a table."),
    );
  }

  export(id: string, seat: Seat): Promise<string> {
    return this.seated(id, seat, (save) => {
      if (seat === UMPIRE || resultOf(gameOf(save), save)) return this.families.file(id, seat);
      throw new NotAllowed(
        "The file holds the dice to come and any secrets, so until the end only the umpire can export it.",
      );
    });
  }

  /** What a follower is shown, after casting his vote if he gives one. The token is all the key that he needs. */
  ballot(id: string, token: string, cast?: { voter: string; option: number }): Promise<Ballot> {
    return this.shelf.inTurn(id, async () => {
      const from = await this.shelf.get(id);
      const save = cast ? vote(from, token, cast.voter, cast.option) : from;
      if (cast) await this.shelf.put(id, save);
      return ballotOf(pollIn(save, token));
    });
  }

  /** Runs the week of every game whose deadline has passed. */
  async keepDeadlines(): Promise<void> {
    const { store, now, report } = this.around;
    for (const { id, deadline = Number.POSITIVE_INFINITY } of await store.list()) {
      if (deadline > now() || this.closed) continue;
      const run = async (): Promise<unknown> => {
        const from = await this.shelf.get(id);
        const save = pastDeadline(from, now());
        return save === from || this.families.commit(id, from, save, UMPIRE);
      };
      await this.shelf.inTurn(id, run).catch(report);
    }
  }

  /** The whole game, for whoever keeps the store. It sets no bot playing. */
  backUp(id: string): Promise<string> {
    return this.shelf.inTurn(id, () => this.families.file(id, UMPIRE));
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

  private seated<T>(id: string, asked: Seat, work: (save: Save, seat: Seat) => T | Promise<T>): Promise<T> {
    return this.shelf.inTurn(id, async () => {
      const save = await this.shelf.get(id);
      const seat = (Object.hasOwn(save.deputies ?? {}, asked) && save.deputies?.[asked]) || asked;
      checkSeat(save, seat);
      if (seat === UMPIRE && !save.umpired && !resultOf(gameOf(save), save))
        throw new NotAllowed("This game has no umpire.");
      this.rouse(id);
      return work(save, seat);
    });
  }

  private adopt(bundle: Bundle): Promise<string> {
    const id = this.around.secret().slice(0, 12);
    return this.shelf.inTurn(id, () => this.families.adopt(id, bundle));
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
        const from = this.closed ? null : await this.families.collectResults(id);
        const problem = from && (await this.families.isInUse(id)) ? problemIn(from) : null;
        if (!problem) this.thinking.delete(id);
        return from && problem && { problem, from };
      });
      if (!next) return;
      const { problem, from } = next;
      const moves = await this.around.think(problem);
      await this.shelf.inTurn(id, async () => {
        // If somebody has acted meanwhile, the bot looks again.
        if (this.closed || (await this.shelf.get(id)) !== from || !(await this.families.isInUse(id))) return;
        await this.families.commit(id, from, followPlan(gameOf(from), from, problem.side, moves), problem.side);
      });
    }
  }
}
