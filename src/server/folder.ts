import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Database, lockFile, StorageError } from "./database.ts";
import { KEEPER, Keys } from "./keys.ts";
import { SqliteStore } from "./sqlite-store.ts";

// The data folder.

export const GAMES_FILE = "games.sqlite";

/** The files hold every key, so other accounts on the machine may not read them. */
export const PRIVATE = { folder: 0o700, file: 0o600 };

/** Keeps other servers, and `restore`, out of the folder. Returns the way to let them in again. */
export function claim(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: PRIVATE.folder });
  const release = lockFile(join(folder, "server.lock"));
  if (release) return release;
  throw new StorageError("Chamade is already running on that folder. Stop it first, or name another with --data.");
}

export interface Opened {
  readonly database: Database;
  readonly store: SqliteStore;
  readonly keys: Keys;
}

/** Makes whatever is not there yet. */
export function openFolder(folder: string, patienceMs?: number): Opened {
  const file = join(folder, GAMES_FILE);
  mkdirSync(folder, { recursive: true, mode: PRIVATE.folder });
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: PRIVATE.file });
  const database = new Database(file, patienceMs);
  return { database, store: new SqliteStore(database), keys: new Keys(database) };
}

export function hostKey(folder: string, renew: boolean): string {
  const { database, keys } = openFolder(folder);
  try {
    if (renew) keys.revoke(KEEPER);
    return keys.keyFor(KEEPER);
  } finally {
    database.close();
  }
}
