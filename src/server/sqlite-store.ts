import type { Store, Summary, Writing } from "../host/store.ts";
import { type Database, StorageError } from "./database.ts";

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

export class SqliteStore implements Store {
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

  async read(id: string): Promise<unknown> {
    const sql = "SELECT head, setting FROM games JOIN settings ON game = id WHERE id = ?";
    const [game] = this.database.rows<{ head: string; setting: string }>(sql, id);
    if (!game) return null;
    const entries = this.database.rows<{ entry: string }>(
      "SELECT entry FROM entries WHERE game = ? ORDER BY number",
      id,
    );
    return {
      ...JSON.parse(game.head),
      ...JSON.parse(game.setting),
      journal: entries.map(({ entry }) => JSON.parse(entry)),
    };
  }

  async write({ summary, setting, head, kept, added }: Writing): Promise<void> {
    const { database } = this;
    const { id } = summary;
    database.transaction(() => {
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
    });
  }

  async remove(id: string): Promise<void> {
    this.database.run("DELETE FROM games WHERE id = ?", id);
  }
}
