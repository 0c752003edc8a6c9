import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Database } from "./database.ts";
import { KEEPER, Keys } from "./keys.ts";
import { GAMES_FILE, SqliteStore } from "./sqlite-store.ts";

export function hostKey(data: string, renew: boolean): string {
  mkdirSync(data, { recursive: true });
  const database = new Database(join(data, GAMES_FILE));
  try {
    new SqliteStore(database);
    const keys = new Keys(database);
    if (renew) keys.revoke(KEEPER);
    return keys.keyFor(KEEPER);
  } finally {
    database.close();
  }
}
