import { expect } from "vitest";
import { think } from "../catalogue/bot-turns.ts";
import { SqliteStore } from "../server/sqlite-store.ts";
import { Host } from "./host.ts";

let secrets = 0;

export const hostOn = (database) =>
  new Host({
    store: new SqliteStore(database),
    secret: () => String(++secrets).padEnd(32, "a"),
    now: () => 0,
    think: async (problem) => think(problem),
    report: expect.unreachable,
  });
