import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { JournalEntry } from "../../engine/save.ts";
import type { Summary } from "../../host/desk.ts";
import { checkRevision, Overtaken, type Store, type Stored, type Writing } from "../../host/store.ts";

interface Tables extends DBSchema {
  summaries: { key: string; value: Summary };
  heads: { key: string; value: Writing["head"] };
  settings: { key: string; value: Writing["setting"] };
  entries: { key: [string, number]; value: JournalEntry };
}

const LAYOUT = 1;
const TABLES = ["summaries", "heads", "settings", "entries"] as const;
type Change = IDBPTransaction<Tables, typeof TABLES, "readwrite">;

const entriesOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);

/** Games in IndexedDB. `announce` tells other tabs which game has changed. */
class BrowserStore implements Store {
  private opened: Promise<IDBPDatabase<Tables>> | undefined;

  constructor(private readonly announce: (id: string) => void) {}

  async list(): Promise<Summary[]> {
    return (await this.database()).getAll("summaries");
  }

  async read(id: string): Promise<Stored | null> {
    const reading = (await this.database()).transaction(TABLES);
    const [summary, head, setting, journal] = await Promise.all([
      reading.objectStore("summaries").get(id),
      reading.objectStore("heads").get(id),
      reading.objectStore("settings").get(id),
      reading.objectStore("entries").getAll(entriesOf(id)),
    ]);
    return summary ? { revision: summary.revision, save: { ...head, ...setting, journal } } : null;
  }

  write({ summary, setting, head, kept, added }: Writing): Promise<void> {
    const { id } = summary;
    // Without this a browser that is short of space may throw the games away.
    if (setting) void navigator.storage?.persist?.();
    return this.change(id, async (change) => {
      checkRevision(summary, await change.objectStore("summaries").get(id));
      await Promise.all([
        change.objectStore("summaries").put(summary, id),
        change.objectStore("heads").put(head, id),
        setting && change.objectStore("settings").put(setting, id),
        change.objectStore("entries").delete(entriesOf(id, kept)),
        ...added.map((entry, at) => change.objectStore("entries").put(entry, [id, kept + at])),
      ]);
    });
  }

  remove(id: string): Promise<void> {
    return this.change(id, (change) =>
      Promise.all(TABLES.map((table) => change.objectStore(table).delete(table === "entries" ? entriesOf(id) : id))),
    );
  }

  private database(): Promise<IDBPDatabase<Tables>> {
    this.opened ??= openDB<Tables>("chamade", LAYOUT, {
      upgrade(database) {
        for (const table of TABLES) database.createObjectStore(table);
      },
    });
    return this.opened;
  }

  private async change(id: string, work: (change: Change) => Promise<unknown>): Promise<void> {
    try {
      const change = (await this.database()).transaction(TABLES, "readwrite", { durability: "strict" });
      await Promise.all([work(change), change.done]);
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      const cause = (error as Error).name === "QuotaExceededError" ? "its storage is full" : (error as Error).message;
      throw new Error(`This browser could not store the game: ${cause}. Nothing was changed.`);
    }
    this.announce(id);
  }
}

export const otherTabs = new BroadcastChannel("chamade-games");
export const browserStore = new BrowserStore((id) => otherTabs.postMessage(id));
