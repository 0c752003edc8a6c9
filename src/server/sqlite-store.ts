import type { Summary } from "../host/desk.ts";
import { checkRevision, type Store, type Stored, type Writing } from "../host/store.ts";
import { type Database, StorageError } from "./database.ts";

export const GAMES_FILE = "games.sqlite";
const LAYOUT = 1;

const TABLES = `
  CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, summary TEXT NOT NULL, head TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS settings (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, setting TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS entries (
    game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, number));
  CREATE TABLE IF NOT EXISTS keys (
    key TEXT PRIMARY KEY, game TEXT REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, UNIQUE (game, seat));
  PRAGMA user_version = ${LAYOUT}`;

interface Queued {
  readonly writing: Writing;
  resolve(): void;
  reject(error: unknown): void;
}

export class SqliteStore implements Store {
  private readonly queued: Queued[] = [];

  constructor(private readonly database: Database) {
    const [{ user_version: layout = 0 } = {}] = database.rows<{ user_version?: number }>("PRAGMA user_version");
    if (layout > LAYOUT)
      throw new StorageError("This file of games was written by a newer Chamade, and is left as it is.");
    if (layout < LAYOUT) database.transaction(() => database.script(TABLES));
  }

  async list(): Promise<Summary[]> {
    return this.database
      .rows<{ summary: string }>("SELECT summary FROM games")
      .map(({ summary }) => JSON.parse(summary));
  }

  async read(id: string): Promise<Stored | null> {
    // One statement, so that another program's write cannot fall between the parts.
    const [game] = this.database.rows<Record<"summary" | "head" | "setting" | "journal", string>>(
      `SELECT summary, head, setting,
         (SELECT coalesce(group_concat(entry), '') FROM (SELECT entry FROM entries WHERE game = id ORDER BY number)) AS journal
       FROM games JOIN settings ON game = id WHERE id = ?`,
      id,
    );
    if (!game) return null;
    const save = { ...JSON.parse(game.head), ...JSON.parse(game.setting), journal: JSON.parse(`[${game.journal}]`) };
    return { revision: JSON.parse(game.summary).revision, save };
  }

  /** Writes that arrive together share one wait for the disk, so a busy server does not fall behind. */
  write(writing: Writing): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.queued.push({ writing, resolve, reject }) === 1) setImmediate(() => this.commit(this.queued.splice(0)));
    });
  }

  async remove(id: string): Promise<void> {
    this.database.run("DELETE FROM games WHERE id = ?", id);
  }

  private commit(batch: readonly Queued[]): void {
    try {
      this.database.transaction(() => {
        for (const { writing } of batch) this.store(writing);
      });
      for (const { resolve } of batch) resolve();
    } catch (error) {
      // One game's failure must not be another's.
      if (batch.length > 1) for (const queued of batch) this.commit([queued]);
      else batch[0]?.reject(error);
    }
  }

  private store({ summary, setting, head, kept, added }: Writing): void {
    const { database } = this;
    const { id } = summary;
    const [stored] = database.rows<{ summary: string }>("SELECT summary FROM games WHERE id = ?", id);
    checkRevision(summary, stored && JSON.parse(stored.summary));
    database.run(
      "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET summary = excluded.summary, head = excluded.head",
      id,
      JSON.stringify(summary),
      JSON.stringify(head),
    );
    if (setting) database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", id, JSON.stringify(setting));
    database.run("DELETE FROM entries WHERE game = ? AND number >= ?", id, kept);
    for (const [at, entry] of added.entries())
      database.run("INSERT INTO entries VALUES (?, ?, ?)", id, kept + at, JSON.stringify(entry));
  }
}
