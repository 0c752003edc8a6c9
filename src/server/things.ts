import { z } from "zod";
import { type Change, changeSchema, type Thing, type Things, writtenFor } from "../host/things.ts";
import { asText, type Database, parsed } from "./database.ts";

const TABLE = "CREATE TABLE IF NOT EXISTS things (kind TEXT, id TEXT, thing TEXT NOT NULL, PRIMARY KEY (kind, id))";

const wholeSchema = z.object({
  ...changeSchema.omit({ seen: true }).shape,
  id: z.string(),
  value: z.unknown(),
  revision: z.int(),
  updated: z.number(),
});

/** Things, in the same file as the games, so that one backup holds both. */
export class SqliteThings implements Things {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {
    database.script(TABLE);
  }

  async list(): Promise<Thing[]> {
    return this.select("TRUE");
  }

  ofKind(kind: string): Thing[] {
    return this.select("kind = ?", kind);
  }

  countDamaged(): number {
    return this.database.rows("SELECT 1 FROM things").length - this.select("TRUE").length;
  }

  async put(change: Change): Promise<Thing[]> {
    const { database } = this;
    const { kind, id } = change;
    const written = writtenFor(change, this.select("kind = ? AND id = ?", kind, id)[0], this.now());
    database.transaction(() => {
      database.run("DELETE FROM things WHERE kind = ? AND id = ?", kind, id);
      for (const thing of written)
        database.run("INSERT OR REPLACE INTO things VALUES (?, ?, ?)", kind, thing.id, JSON.stringify(thing));
    });
    return written;
  }

  /** A damaged row must not hide the others. */
  private select(where: string, ...values: string[]): Thing[] {
    return this.database
      .rows<{ thing: string | null }>(`SELECT ${asText("thing")} FROM things WHERE ${where}`, ...values)
      .flatMap(({ thing }) => wholeSchema.safeParse(parsed(thing)).data ?? []);
  }
}
