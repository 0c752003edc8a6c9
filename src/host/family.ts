import { refuse } from "../base/rule-error.ts";
import { type Bundle, writeSave } from "../catalogue/saves.ts";
import type { OpenTable } from "../catalogue/tables.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { parentOf, tableId } from "./desk.ts";
import { renumbered, succeeding, withWaits } from "./numbers.ts";
import type { Shelf } from "./shelf.ts";
import type { Store } from "./store.ts";
import {
  isOver,
  isSameBattle,
  openTablesOf,
  reportsIn,
  tableFor,
  underParent,
  unfinished,
  withNotesOf,
  withoutResult,
  withResultOf,
} from "./tables.ts";

/**
 * Stores games so that each agrees with its tables. Use it only in a game's turn, which its tables share.
 * The writes are so ordered that a failure between two of them is mended by carrying the table's result back again.
 */
export class Families {
  constructor(
    private readonly shelf: Shelf,
    private readonly store: Store,
    private readonly secret: () => string,
    private readonly now: () => number,
    /** Told of every game that may now have work for a bot, or a result to collect. */
    private readonly rouse: (id: string) => void,
  ) {}

  /** Stores a new game with all that came in its file, and returns the id of the game at the top of the file. */
  async adopt(id: string, { save, tables, parent }: Bundle): Promise<string> {
    const [head, all] = parent ? [parent.save, new Map(tables).set(parent.fight, save)] : [save, tables];
    for (const [fight, table] of all) await this.shelf.put(tableId(id, { id: fight }), table);
    for (const fight of openTablesOf(head))
      if (!(await this.shelf.find(tableId(id, fight)))) await this.lay(id, fight, head);
    await this.shelf.put(id, withWaits(head, head, this.now()));
    for (const each of [id, ...openTablesOf(head).map((fight) => tableId(id, fight))]) this.rouse(each);
    return parent ? tableId(id, { id: parent.fight }) : id;
  }

  /** The file of a game and all its tables. A table's holds its parent only if the seat may see that too. */
  async file(id: string, seat: Seat): Promise<string> {
    const headId = parentOf(id) ?? id;
    const [save, head] = [await this.shelf.get(id), await this.shelf.get(headId)];
    if (id !== headId && !(seat === UMPIRE && head.umpired) && !isOver(head)) return writeSave(save);
    const fightOf = (table: string): string => table.slice(headId.length + 1);
    const tables = new Map<string, Save>();
    for (const table of await this.tablesOf(headId))
      if (table !== id) tables.set(fightOf(table), await this.shelf.get(table));
    return writeSave(save, tables, id === headId ? undefined : { fight: fightOf(id), save: head });
  }

  async tablesOf(id: string): Promise<string[]> {
    return (await this.store.list()).flatMap((game) => (parentOf(game.id) === id ? game.id : [])).sort();
  }

  /** Stores a change that a seat has made, or a bot for it, and returns the game as stored. */
  async commit(id: string, before: Save, after: Save, seat: Seat): Promise<Save> {
    const parent = parentOf(id);
    if (parent) await this.answerToParent(parent, id, before, after, seat);
    const turnedBack = !parent && before.rewinds !== after.rewinds;
    const standing = turnedBack ? reportsIn(id, after) : null;
    const struck = standing ? [...reportsIn(id, before).keys()].filter((table) => !standing.has(table)) : [];
    const wasOpen = openTablesOf(before).map((fight) => tableId(id, fight));
    // A table is laid before its game points to it, so a failure between the two leaves nothing dangling.
    for (const fight of openTablesOf(after)) {
      const [table, old] = [tableId(id, fight), openTablesOf(before).find((each) => each.id === fight.id)];
      if (old?.table.system !== fight.table.system && !struck.includes(table)) await this.lay(id, fight, after);
    }
    const save = await this.put(id, before, after);
    for (const table of wasOpen)
      await this.change(table, (was) => withNotesOf(underParent(was, save, before), before, save));
    for (const table of struck) await this.change(table, (was) => unfinished(underParent(was, save), seat));
    if (parent && isOver(save)) this.rouse(parent);
    return save;
  }

  /** The game with the results of its finished tables. */
  async collectResults(id: string): Promise<Save> {
    let save = await this.shelf.get(id);
    for (const fight of openTablesOf(save)) {
      const next = withResultOf(await this.shelf.get(tableId(id, fight)), fight, save);
      if (next !== save) save = await this.commit(id, save, next, UMPIRE);
    }
    return save;
  }

  /** Whether a table is being fought, or has been fought to the end. Any other is only kept. */
  async isInUse(id: string): Promise<boolean> {
    const parent = parentOf(id);
    if (!parent) return true;
    const head = await this.shelf.get(parent);
    return openTablesOf(head).some((fight) => tableId(parent, fight) === id) || reportsIn(parent, head).has(id);
  }

  private async answerToParent(parent: string, id: string, before: Save, after: Save, seat: Seat): Promise<void> {
    const head = await this.shelf.get(parent);
    if (!(await this.isInUse(id))) refuse(`This battle is off the table. Open it again from ${head.title} to play on.`);
    const report = isOver(before) && before.position !== after.position ? reportsIn(parent, head).get(id) : undefined;
    if (report !== undefined) await this.put(parent, head, withoutResult(head, report, seat));
  }

  private async put(id: string, before: Save, after: Save): Promise<Save> {
    const save = renumbered(before, withWaits(before, after, this.now()));
    await this.shelf.put(id, save);
    this.rouse(id);
    return save;
  }

  private async change(id: string, edit: (save: Save) => Save): Promise<void> {
    const before = await this.shelf.find(id);
    const after = before && edit(before);
    if (before && after && after !== before) await this.put(id, before, after);
  }

  /** A battle that was broken off is taken up again. One under other rules, or of other forces, is set aside for its return. */
  private async lay(id: string, fight: OpenTable, parent: Save): Promise<void> {
    const table = tableId(id, fight);
    const [old, fresh] = [await this.shelf.find(table), tableFor(fight, parent, this.secret())];
    if (old && isSameBattle(old, fresh)) await this.change(table, (was) => underParent(was, parent));
    else await this.shelf.put(table, old ? await this.exchange(table, old, fresh, parent) : fresh);
    this.rouse(table);
  }

  private async exchange(table: string, old: Save, fresh: Save, parent: Save): Promise<Save> {
    for (let place = 1; ; place++) {
      const id = `${table}-aside-${place}`;
      const aside = await this.shelf.find(id);
      if (aside && !isSameBattle(aside, fresh)) continue;
      await this.shelf.put(id, old);
      return succeeding(old, aside ? underParent(aside, parent) : fresh);
    }
  }
}
