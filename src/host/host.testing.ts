import { expect } from "vitest";
import { think } from "../catalogue/bot-turns.ts";
import { Database } from "../server/database.ts";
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

export const ACCEPT = { type: "accept-proposal" };

/** One game of a host, played by whoever is named, each command with the number that he is shown. */
export function gameAt(host, id) {
  const look = (seat = "umpire") => host.look(id, seat);
  const send = async (seat, command) => host.send(id, seat, (await look(seat)).next, command);
  return {
    host,
    id,
    look,
    send,
    act: (seat, action) => send(seat, { type: "act", action }),
    story: async (seat = "spectator") => (await host.log(id, seat)).map(({ text }) => text),
    table: (fight = "fight-1") => gameAt(host, `${id}.${fight}`),
  };
}

export async function started(request, host = hostOn(new Database(":memory:"))) {
  return gameAt(host, await host.start({ seed: 1, ...request }));
}

/** The garrison of Carlisle has come out to fight. */
export async function atBlows(request = {}, host = undefined) {
  const game = await started({ scenario: "carlisle", ...request }, host);
  await game.act("government", { type: "answer", option: "fight" });
  return game;
}
