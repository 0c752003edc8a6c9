import { z } from "zod";
import { isRecord } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { playerSchema } from "../engine/bot.ts";
import type { Summary } from "../host/desk.ts";
import { checkRevision, type Store, type Stored, type Writing } from "../host/store.ts";
import { asText, type Database, parsed, StorageError } from "./database.ts";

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

/** What the list says of a game whose own line in it cannot be read. */
export const DAMAGED = "Damaged";

/** A row whose id cannot be trusted goes by its number, so that it can still be seen and deleted. */
const ID = `CASE WHEN id IN (SELECT game FROM settings) OR instr(summary, '"id":"' || id || '"') AND typeof(id) = 'text'
  THEN id ELSE 'damaged-' || rowid END`;

const summarySchema = z.looseObject({
  revision: z.int().min(1),
  title: z.string(),
  system: z.string(),
  moment: z.string(),
  players: z.record(z.string(), playerSchema),
  umpired: z.boolean(),
  result: z.string().nullable(),
  updated: z.number(),
  /** How long the journal is, so that a lost entry is noticed. */
  entries: z.int().optional(),
});

type Text = string | null;

function summaryIn(text: Text | undefined): z.infer<typeof summarySchema> | undefined {
  return summarySchema.safeParse(parsed(text)).data;
}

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
    const sql = `SELECT rowid, ${asText(ID, "known")}, ${asText("summary")} FROM games`;
    return this.database
      .rows<{ rowid: number; known: string; summary: Text }>(sql)
      .map(({ rowid, known: id, summary }) => {
        const { entries: _entries, ...whole } = summaryIn(summary) ?? this.standIn(rowid);
        return { ...whole, id };
      });
  }

  async read(id: string): Promise<Stored | null> {
    // One statement, so that another program's write cannot fall between the parts.
    const [game] = this.database.rows<Record<"summary" | "head" | "setting" | "journal", Text> & { last: number }>(
      `SELECT ${asText("summary")}, ${asText("head")},
         ${asText("(SELECT setting FROM settings WHERE game = id)", "setting")},
         ${asText("(SELECT '[' || coalesce(group_concat(entry), '') || ']' FROM (SELECT entry FROM entries WHERE game = id ORDER BY number))", "journal")},
         (SELECT CAST(coalesce(max(number), -1) AS INTEGER) FROM entries WHERE game = id) AS last
       FROM games WHERE id = ? OR rowid = ?`,
      id,
      /^damaged-(\d+)$/.exec(id)?.[1] ?? null,
    );
    if (!game) return null;
    const [head, setting, journal] = [game.head, game.setting, game.journal].map(parsed);
    const { revision = 0, entries = game.last + 1 } = summaryIn(game.summary) ?? {};
    if (
      !isRecord(head) ||
      !isRecord(setting) ||
      !Array.isArray(journal) ||
      journal.length !== entries ||
      game.last + 1 !== entries
    )
      refuse("The stored game is damaged. Delete it, and import its file from a backup.");
    return { revision, save: { ...head, ...setting, journal } };
  }

  /** Writes that arrive together share one wait for the disk, so a busy server does not fall behind. */
  write(writing: Writing): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.queued.push({ writing, resolve, reject }) === 1) setImmediate(() => this.commit(this.queued.splice(0)));
    });
  }

  async remove(id: string): Promise<void> {
    this.database.run(`DELETE FROM games WHERE id = ? OR ${ID} = ?`, id, id);
  }

  /** A line for the list in place of a damaged one. The game itself may be whole, and its next move mends the line. */
  private standIn(rowid: number): z.infer<typeof summarySchema> {
    const [row] = this.database.rows<{ head: Text }>(`SELECT ${asText("head")} FROM games WHERE rowid = ?`, rowid);
    const { title } = z.object({ title: z.string() }).catch({ title: "A damaged game" }).parse(parsed(row?.head));
    return { revision: 0, title, system: "", moment: DAMAGED, players: {}, umpired: true, result: null, updated: 0 };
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
    const [stored] = database.rows<{ summary: Text }>(`SELECT ${asText("summary")} FROM games WHERE id = ?`, id);
    checkRevision(summary, summaryIn(stored?.summary));
    database.run(
      "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET summary = excluded.summary, head = excluded.head",
      id,
      JSON.stringify({ ...summary, entries: kept + added.length }),
      JSON.stringify(head),
    );
    if (setting) database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", id, JSON.stringify(setting));
    database.run("DELETE FROM entries WHERE game = ? AND number >= ?", id, kept);
    for (const [at, entry] of added.entries())
      database.run("INSERT INTO entries VALUES (?, ?, ?)", id, kept + at, JSON.stringify(entry));
  }
}
