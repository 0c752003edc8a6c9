import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { refuse } from "../base/rule-error.ts";
import { think } from "../catalogue/bot-turns.ts";
import { Host } from "../host/host.ts";
import { freshSeed } from "../library/seed.ts";
import { asText, Database } from "./database.ts";
import { claim, GAMES_FILE, type Opened, openFolder, PRIVATE } from "./folder.ts";
import { DAMAGED } from "./sqlite-store.ts";
import { SqliteThings } from "./things.ts";

export interface Copied {
  /** How many games were copied whole. */
  readonly games: number;
  /** A sentence on each thing that was not. */
  readonly faults: readonly string[];
}

/** After a crash the latest games are in the write-ahead log, so the two files only ever move together. */
const DATABASE_FILES = [GAMES_FILE, `${GAMES_FILE}-wal`];

function keepSafe(file: string): void {
  chmodSync(file, PRIVATE.file);
  const handle = openSync(file, "r+");
  fsyncSync(handle);
  closeSync(handle);
}

function copyFiles(from: string, to: string): void {
  mkdirSync(to, { recursive: true, mode: PRIVATE.folder });
  for (const name of DATABASE_FILES.filter((each) => existsSync(join(from, each)))) {
    copyFileSync(join(from, name), join(to, name));
    keepSafe(join(to, name));
  }
}

async function inFolder<T>(folder: string, work: (opened: Opened) => T | Promise<T>): Promise<T> {
  const opened = openFolder(folder);
  try {
    return await work(opened);
  } finally {
    opened.database.close();
  }
}

/** One file that holds all of a database, under a name that nothing takes for finished. */
function draftIn(folder: string, { database }: Opened): string {
  const draft = join(folder, `${GAMES_FILE}.part`);
  rmSync(draft, { force: true });
  try {
    database.run("VACUUM INTO ?", resolve(draft));
    keepSafe(draft);
    return draft;
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Opens every game as a server would and, given a folder, writes each there as a file that can be imported. */
async function readGames({ database, store }: Opened, folder?: string): Promise<Copied> {
  const host = new Host({
    store,
    secret: freshSeed,
    now: Date.now,
    think: async (problem) => think(problem),
    report: console.error,
  });
  const listed = await host.games();
  const faults: string[] = [];
  for (const { id, title, moment } of listed) {
    try {
      const text = await host.backUp(id);
      const name = `${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}-${id.replace(/\W/g, "-")}.chamade.json`;
      if (folder) writeFileSync(join(folder, name), text, { flush: true, mode: PRIVATE.file });
      if (moment === DAMAGED) faults.push(`${title} (${id}): Its line in the list is damaged, though the game opens.`);
    } catch (error) {
      faults.push(`${title} (${id}): ${(error as Error).message}`);
    }
  }
  const things = new SqliteThings(database, Date.now);
  const games = listed.length - faults.length;
  const damaged = things.countDamaged();
  if (damaged > 0)
    faults.push(`Among the armies, scenarios and other things that are kept, ${damaged} cannot be read.`);
  return { games, faults };
}

/** Copies the whole database, and writes each game beside it. What is damaged does not stop the rest. */
export async function backUp(data: string, folder: string): Promise<Copied> {
  if (!existsSync(join(data, GAMES_FILE))) refuse("no games are kept there.");
  if (DATABASE_FILES.some((name) => existsSync(join(folder, name))))
    refuse("that folder already holds games. Name a new one.");
  mkdirSync(folder, { recursive: true, mode: PRIVATE.folder });
  return inFolder(data, async (live) => {
    try {
      renameSync(draftIn(folder, live), join(folder, GAMES_FILE));
    } catch (error) {
      const { games, faults } = await readGames(live, folder);
      return { games, faults: [`${GAMES_FILE} could not be copied. ${(error as Error).message}`, ...faults] };
    }
    return inFolder(folder, (copy) => readGames(copy, folder));
  });
}

/** Copies what a folder holds into a new folder inside it, as a backup or, if it is too damaged, as it lies. */
async function setAside(data: string, restored: Opened): Promise<string | null> {
  if (!DATABASE_FILES.some((name) => existsSync(join(data, name)))) return null;
  const aside = mkdtempSync(join(data, `before-restore-${new Date().toISOString().slice(0, 10)}-`));
  copyFiles(data, aside);
  // SQLite throws away a log that has no database, so a lone log is kept unopened.
  if (!existsSync(join(aside, GAMES_FILE))) return aside;
  await inFolder(aside, async (old) => {
    await readGames(old, aside);
    restored.keys.follow(old.keys, await old.store.list());
  }).catch(() => {});
  return aside;
}

/** Makes `data` what the backup holds. `aside` is the folder that keeps what was there, if anything was. */
export async function restore(folder: string, data: string): Promise<Copied & { aside: string | null }> {
  if (!existsSync(join(folder, GAMES_FILE))) refuse(`it holds no ${GAMES_FILE}. Name a folder made by chamade backup.`);
  const release = claim(data);
  // The backup is only ever read: it may be the last copy, or on a disk that cannot be written to.
  const scratch = mkdtempSync(join(tmpdir(), "chamade-restore-"));
  try {
    copyFiles(folder, scratch);
    if (!holdsGames(join(scratch, GAMES_FILE)))
      refuse(`its ${GAMES_FILE} is damaged, or is not Chamade's. Nothing was changed.`);
    return await inFolder(scratch, async (backup) => {
      const copied = await readGames(backup);
      const aside = await setAside(data, backup);
      const draft = draftIn(data, backup);
      // A log left by the old database would be played over the new one.
      for (const ending of ["-wal", "-shm", "-journal"]) rmSync(join(data, GAMES_FILE + ending), { force: true });
      renameSync(draft, join(data, GAMES_FILE));
      return { ...copied, aside };
    });
  } finally {
    release();
    // libsql lets go of a file only when its statements are collected, and Windows deletes none that is held.
    await rm(scratch, { recursive: true }).catch(() => {});
  }
}

function holdsGames(file: string): boolean {
  let database: Database | undefined;
  try {
    database = new Database(file);
    database.rows("SELECT 1 FROM games, settings, entries LIMIT 1");
    return database
      .rows<{ verdict: string }>(`SELECT ${asText("quick_check", "verdict")} FROM pragma_quick_check`)
      .every(
        // A damaged row is reported with its game. Only a damaged file is refused.
        ({ verdict }) => /^(ok$|NULL value)/.test(verdict),
      );
  } catch {
    return false;
  } finally {
    database?.close();
  }
}
