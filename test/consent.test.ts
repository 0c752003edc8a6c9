import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { ALREADY_DONE } from "../src/host/desk.ts";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { client } from "./client.testing.ts";

const [J, G] = ["jacobite", "government"];
const fight = "fight-1";
const act = (action) => ({ type: "act", action });
const ACCEPT = act({ type: "accept-proposal" });
const OPEN = act({ type: "open-table", fight, system: "onehour", by: "players" });

const data = scratchFolder();
let server;
beforeAll(async () => {
  server = await startServer(data);
});
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

/** A club's game, in which everybody has only his own link. */
async function club(request) {
  const { id } = await server.api.post("games", { seed: 1, ...request });
  const keys = await server.api.get(`games/${id}/links`);
  const as = (seat) => client(() => server.url, keys[seat]);
  const at = (game) => {
    const look = (seat) => as(seat).get(`games/${game}/seats/${seat}`);
    const post = (seat, number, command) => as(seat).post(`games/${game}/seats/${seat}`, { number, command });
    return { id: game, as, look, post, send: async (seat, command) => post(seat, (await look(seat)).next, command) };
  };
  return { ...at(id), table: at(`${id}.${fight}`) };
}

async function atBlows(request) {
  const game = await club({ scenario: "carlisle", ...request });
  await game.send(G, act({ type: "answer", option: "fight" }));
  return game;
}

test("a seat's link opens its own side of a table that both have agreed to, and no other", async () => {
  const { send, table } = await atBlows({ umpired: false });
  await send(G, OPEN);
  expect((await table.look(G)).status).toBe(404);
  expect((await send(G, ACCEPT)).status).toBe(400);
  await send(J, ACCEPT);
  expect(await table.send(G, act({ type: "deployed" }))).toMatchObject({ system: "onehour", due: [J] });
  for (const seat of [J, "umpire"])
    expect((await table.as(G).get(`games/${table.id}/seats/${seat}`)).error).toBe("Your link is for another seat.");
});

test("a team can neither rewind nor enter a result while the other side is lent to a bot", async () => {
  const { send } = await atBlows();
  await send(G, { type: "player", side: G, player: "drilled" });
  for (const command of [{ type: "rewind", line: 0 }, act({ type: "table-result", fight, result: { winner: J } })])
    expect(await send(J, command)).toMatchObject({ due: ["umpire"], view: { fight: { id: fight } } });
  expect((await send("umpire", ACCEPT)).view.fight).toBeNull();
});

test("typed dice are announced, until the umpire forbids them", async () => {
  const { send, look } = await atBlows();
  await send(J, { type: "typed", rolls: "all" });
  expect((await look(G)).log.at(-1).text).toBe("The Jacobites chose to roll real dice and type them in.");
  await send("umpire", { type: "allow-typed", allowed: false });
  expect((await send(J, { type: "typed", rolls: "all" })).error).toContain("forbidden");
});

test("a second tap, and a reply that the umpire has overtaken, are both refused", async () => {
  const { post, look } = await club({ scenario: "forty-five" });
  const wait = act({ type: "wait" });
  const taps = await Promise.all([post(J, 1, wait), post(J, 1, wait)]);
  expect(taps.filter(({ error }) => error)).toEqual([{ status: 409, error: ALREADY_DONE }]);
  expect((await post("umpire", 1, wait)).status).toBe(409);
  await post("umpire", (await look("umpire")).next, wait);
  expect(await post(G, 1, wait)).toMatchObject({ status: 409, error: expect.stringContaining("has moved on") });
});

test("a finished table goes back with its siege, and only the umpire's file of it holds both", {
  tags: ["slow"],
}, async () => {
  const { id, send, look, table } = await atBlows();
  await send("umpire", OPEN);
  await table.send(G, act({ type: "deployed" }));
  for (const side of [J, G]) await table.send("umpire", { type: "player", side, player: "rash" });
  await vi.waitFor(async () => expect((await look(J)).view.fight?.table).toBeUndefined(), 60_000);

  const exported = (holder, seat) => table.as(holder).get(`games/${table.id}/seats/${seat}/export`);
  for (const seat of [J, G, "umpire"]) {
    const file = await exported(J, seat);
    expect([file.scenario.system, file.parent, file.tables]).toEqual(["onehour", undefined, undefined]);
  }
  const copy = await server.api.post("imports", await exported("umpire", "umpire"));
  const siege = await server.api.get(`games/${copy.id.split(".")[0]}/seats/${J}`);
  expect([copy.id.startsWith(id), siege]).toEqual([false, await look(J)]);

  for (const side of [J, G]) await table.send("umpire", { type: "player", side, player: "person" });
  await send("umpire", { type: "undo" });
  expect([(await table.look(J)).result, (await look(J)).view.fight.table.by]).toEqual([null, "players"]);
});
