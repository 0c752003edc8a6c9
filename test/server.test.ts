import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { client, hostClient } from "./client.testing.ts";

const data = scratchFolder();
let server;
const api = hostClient(() => server);
const hold = { type: "act", action: { type: "answer", option: "hold" } };
const start = async (more) => `games/${(await api.post("games", { scenario: "edinburgh", ...more })).id}`;

beforeAll(async () => {
  server = await startServer(data);
});
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

test("serves the app on loopback", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(server.url)).text()).toContain("<title>Chamade</title>");
});

test("an answered action survives the server being killed", async () => {
  const game = await start({ title: "Robert'); DROP TABLE games;--" });
  const answered = await api.post(`${game}/seats/government`, { number: 1, command: hold });
  await server.stop("SIGKILL");
  server = await startServer(data);
  const { books, ...seen } = await api.get(`${game}/seats/government`);
  expect(seen).toEqual(answered);
  expect(books).toHaveProperty("siege");
  expect((await api.get("games"))[0].title).toBe("Robert'); DROP TABLE games;--");
});

test("an undo is stored too", async () => {
  const game = await start();
  await api.post(`${game}/seats/government`, { number: 1, command: hold });
  await api.post(`${game}/seats/government`, { number: 2, command: { type: "undo" } });
  await server.stop();
  server = await startServer(data);
  expect(await api.get(`${game}/seats/government`)).toMatchObject({ log: [], next: 3, due: ["government"] });
});

test("a repeated or stale command is applied once", async () => {
  const game = await start();
  const answers = await Promise.all(
    [1, 1, 1, 5].map((number) => api.post(`${game}/seats/government`, { number, command: hold })),
  );
  expect(answers.map(({ status = 200 }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect(await api.get(`${game}/seats/umpire/log`)).toHaveLength(1);
});

test("watchers hear of the bot's reply", async () => {
  const game = await start({ players: { jacobite: "drilled" } });
  const stream = await api.listen(`${game}/seats/government/live`);
  await api.post(`${game}/seats/government`, { number: 1, command: hold });
  expect((await stream.until(({ prompt }) => prompt.includes("spare the town"))).due).toEqual(["government"]);
  stream.close();
});

test("a veteran thinks on another thread, and bots finish a game by themselves", async () => {
  const game = await start({ players: { jacobite: "veteran", government: "veteran" }, seed: 1 });
  const stream = await api.listen(`${game}/seats/spectator/live`);
  expect((await stream.until(({ result }) => result)).result.winner).toBe("jacobite");
  stream.close();
});

test("a game exports to one file and imports as it was, but not from a side's seat", async () => {
  const game = await start();
  await api.post(`${game}/seats/government`, { number: 1, command: hold });
  expect(await api.get(`${game}/seats/jacobite/export`)).toMatchObject({ status: 403 });
  const { id } = await api.post("imports", await api.get(`${game}/seats/umpire/export`));
  expect(await api.get(`games/${id}/seats/jacobite`)).toEqual(await api.get(`${game}/seats/jacobite`));
  await api.remove(`games/${id}`);
  expect(await api.get(`games/${id}/seats/jacobite`)).toMatchObject({ status: 404 });
});

test("bad input names its cause and changes nothing", async () => {
  const game = await start();
  const [games, before] = [await api.get("games"), await api.get(`${game}/seats/umpire`)];
  const refusals = [
    await api.post(`${game}/seats/jacobite`, { number: 1, command: hold }),
    await api.post(`${game}/seats/government`, "{"),
    await api.post("games", { scenario: "edinbrugh" }),
    await api.post("imports", { product: "chamade", format: 7 }),
  ];
  const causes = [/garrison to answer/, /not valid JSON/, /Did you mean "edinburgh"/, /format 7/];
  expect(refusals).toEqual(causes.map((cause) => ({ status: 400, error: expect.stringMatching(cause) })));
  expect([await api.get("games"), await api.get(`${game}/seats/umpire`)]).toEqual([games, before]);
});

test("a locked database gives a clear error and keeps the game", async () => {
  const game = await start();
  const rival = new Libsql(join(data, "games.sqlite"));
  rival.exec("BEGIN IMMEDIATE");
  const send = () => api.post(`${game}/seats/government`, { number: 1, command: hold });
  expect(await send()).toEqual({ status: 503, error: expect.stringContaining("another program has locked it") });
  rival.exec("ROLLBACK");
  rival.close();
  expect((await send()).log).toHaveLength(1);
});

test("even on loopback the API needs a key, and takes it only from the header", async () => {
  const stranger = client(() => server.url);
  for (const path of ["whoami", "games", `games?key=${server.key}`, `games/x/seats/umpire/live?key=${server.key}`])
    expect(await stranger.get(path)).toEqual({ status: 403, error: expect.stringContaining("chamade key") });
});

test("`key` prints the running server's key, and `--new` shuts out the old one and its streams", async () => {
  const key = (...flags) =>
    execFileSync(process.execPath, ["dist/cli.js", "key", "--data", data, ...flags], { encoding: "utf8" });
  expect(key()).toBe(`${server.key}\n`);
  const game = await start();
  const team = client(() => server.url, (await api.get(`${game}/links`)).jacobite);
  const stream = await api.listen(`${game}/seats/umpire/live`);
  await stream.until(({ seat }) => seat);
  const renewed = key("--new").trim();
  expect(await api.get("games")).toMatchObject({ status: 403 });
  expect((await stream.until(({ refused }) => refused)).refused).toContain("withdrawn");
  server.key = renewed;
  expect(await api.get("whoami")).toMatchObject({ game: null });
  expect(await team.get("whoami")).toMatchObject({ seat: "jacobite" });
});

test("a request past its size limit is refused", async () => {
  expect(await api.post("games", " ".repeat(3_000_000))).toEqual({
    status: 413,
    error: "That is too large: the limit is 2 MB.",
  });
});

test("an asset that is missing is not cached, and one that is there is", async () => {
  const [script] = /assets\/[\w-]+\.js/.exec(await (await fetch(server.url)).text());
  const caching = async (path) => (await fetch(server.url + path, { method: "HEAD" })).headers.get("cache-control");
  expect([await caching(script), await caching("assets/gone.js")]).toEqual(["max-age=31536000, immutable", "no-store"]);
});
