import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../base/rule-error.ts";
import { think } from "../catalogue/bot-turns.ts";
import { Host } from "../host/host.ts";
import { freshSeed } from "../library/seed.ts";
import { Database } from "./database.ts";
import { GAMES_FILE, SqliteStore } from "./sqlite-store.ts";

/** Copies the database, links and all, and writes each game beside it as a file that can be imported. */
export async function backUp(data: string, folder: string): Promise<{ games: number; unreadable: string[] }> {
  const [from, to] = [join(data, GAMES_FILE), join(folder, GAMES_FILE)];
  if (!existsSync(from)) refuse("no games are kept there.");
  if (existsSync(to)) refuse("that folder already holds games. Name a new one.");
  mkdirSync(folder, { recursive: true });
  const live = new Database(from);
  live.run("VACUUM INTO ?", to);
  live.close();

  const copy = new Database(to);
  const host = new Host({
    store: new SqliteStore(copy),
    secret: freshSeed,
    now: Date.now,
    think: async (problem) => think(problem),
    report: console.error,
  });
  const games = await host.games();
  const unreadable: string[] = [];
  for (const { id, title } of games) {
    const text = await host
      .backUp(id)
      .catch((error: Error) => void unreadable.push(`${title} is only in ${GAMES_FILE}. ${error.message}`));
    if (text)
      writeFileSync(join(folder, `${title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}-${id}.chamade.json`), text);
  }
  copy.close();
  return { games: games.length, unreadable };
}
