import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Database } from "../src/server/database.ts";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { client, takeATurn } from "./client.testing.ts";

const slow = { tags: ["slow"] };
const servers = [];
let scratch;
let data;
const at = (...path) => join(scratch, ...path);
const chamade = (...words) => spawnSync(process.execPath, ["dist/cli.js", ...words], { encoding: "utf8" });
const titles = async ({ api }) => (await api.get("games")).map(({ title }) => title).sort();
const start = async ({ api }, title) => (await api.post("games", { scenario: "edinburgh", title })).id;

async function serve(folder) {
  servers.push(await startServer(folder));
  return servers.at(-1);
}

function tamper(folder, sql) {
  const database = new Database(join(folder, "games.sqlite"));
  database.script(sql);
  database.close();
}

async function keep({ key, url }, kind, value) {
  const body = JSON.stringify({ kind, id: "one", value, seen: 0, by: "test" });
  const { status } = await fetch(`${url}api/things`, {
    method: "PUT",
    headers: { authorization: `Bearer ${key}` },
    body,
  });
  expect(status).toBe(200);
}

beforeEach(() => {
  scratch = scratchFolder();
  data = at("data");
});
afterEach(async () => {
  await Promise.all(servers.splice(0).map((server) => server.stop("SIGKILL")));
  rmSync(scratch, { recursive: true });
});

test("everything that is backed up while the server runs is restored on another machine", async () => {
  const server = await serve(data);
  const id = await start(server, "../Club night");
  await takeATurn(server.api, id);
  for (const kind of ["army", "house", "scenario", "tracker", "study", "seat"]) await keep(server, kind, { kind });
  const paths = [`games/${id}/links`, `games/${id}/seats/umpire/export`, "games", "things", "whoami"];
  const everything = async ({ api }) => {
    const answers = [];
    for (const path of paths) answers.push(await api.get(path));
    return answers;
  };
  const before = await everything(server);
  expect(before[3]).toHaveLength(6);

  expect(chamade("backup", at("copy"), "--data", data).status).toBe(0);
  const file = `-Club-night-${id}.chamade.json`;
  expect(readdirSync(at("copy")).sort()).toEqual([file, "games.sqlite"]);
  expect(JSON.parse(readFileSync(at("copy", file), "utf8"))).toEqual(before[1]);
  expect(chamade("restore", at("copy"), "--data", at("new")).status).toBe(0);
  const restored = await serve(at("new"));
  expect([restored.key, await everything(restored)]).toEqual([server.key, before]);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("after %s the one file holds every game", slow, async (signal) => {
  const server = await serve(data);
  await start(server, "Kept");
  expect(await server.stop(signal)).toEqual([0, null]);
  expect(existsSync(join(data, "games.sqlite-wal"))).toBe(false);
  const copy = new Database(join(data, "games.sqlite"));
  expect(copy.rows("SELECT 1 FROM games")).toHaveLength(1);
  expect(copy.rows("PRAGMA fullfsync")).toEqual([{ fullfsync: 1 }]);
  copy.close();
});

test("a restore beside a stale log loses nothing, and brings back no revoked key", slow, async () => {
  const server = await serve(data);
  const id = await start(server, "Old");
  const links = await server.api.get(`games/${id}/links`);
  chamade("backup", at("copy"), "--data", data);
  await server.api.remove(`games/${id}/links/jacobite`);
  const key = chamade("key", "--new", "--data", data).stdout.trim();
  await start({ api: client(() => server.url, key) }, "New");

  for (const words of [
    ["restore", at("copy")],
    ["serve", "--port", "0"],
  ])
    expect(chamade(...words, "--data", data)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already running"),
    });
  await server.stop("SIGKILL");
  expect(readFileSync(join(data, "games.sqlite-wal")).length).toBeGreaterThan(0);

  const { status, stdout } = chamade("restore", at("copy"), "--data", data);
  const restored = await serve(data);
  expect([status, restored.key, await titles(restored)]).toEqual([0, key, ["Old"]]);
  const whoami = (seat) => client(() => restored.url, links[seat]).get("whoami");
  expect([await whoami("jacobite"), await whoami("government")]).toMatchObject([{ status: 403 }, { game: id }]);
  const [, aside] = /kept in (.+?)\. Import/.exec(stdout);
  expect(readdirSync(aside).filter((name) => name.endsWith(".json"))).toHaveLength(2);
  expect(await titles(await serve(aside))).toEqual(["New", "Old"]);
});

test("a ruined backup is refused, and a ruined folder is restored from the first release's layout", slow, async () => {
  const server = await serve(data);
  await takeATurn(server.api, await start(server, "Kept"));
  await server.stop();
  const whole = readFileSync(join(data, "games.sqlite"));
  mkdirSync(at("copy"));
  for (const ruin of ["", "not a database", whole.subarray(0, whole.length / 2)]) {
    writeFileSync(at("copy", "games.sqlite"), ruin);
    expect(chamade("restore", at("copy"), "--data", data)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("damaged"),
    });
  }
  expect(readFileSync(join(data, "games.sqlite")).equals(whole)).toBe(true);

  copyFileSync(join(data, "games.sqlite"), at("copy", "games.sqlite"));
  tamper(
    at("copy"),
    "DROP TABLE things; DELETE FROM keys; UPDATE games SET summary = json_remove(summary, '$.entries')",
  );
  writeFileSync(join(data, "games.sqlite"), "not a database");
  expect(chamade("restore", at("copy"), "--data", data).status).toBe(0);
  expect(await titles(await serve(data))).toEqual(["Kept"]);
});

test("a damaged game is seen and deleted, and fails the backup that holds the others", slow, async () => {
  const first = await serve(data);
  const [bad] = [await start(first, "Bad"), await start(first, "Good")];
  await keep(first, "army", {});
  await first.stop();
  tamper(data, `UPDATE games SET head = CAST(x'ff' AS TEXT) WHERE id = '${bad}'; UPDATE things SET thing = '{'`);

  const { status, stderr, stdout } = chamade("backup", at("copy"), "--data", data);
  expect([status, stdout]).toEqual([1, expect.stringContaining("INCOMPLETE, with 1 game whole")]);
  expect(stderr).toMatch(/^Bad .*damaged.*\n.*1 cannot be read/);
  expect(readdirSync(at("copy"))).toContainEqual(expect.stringMatching(/^Good-/));
  expect(chamade("restore", at("copy"), "--data", at("new")).status).toBe(1);

  const server = await serve(at("new"));
  expect(await titles(server)).toEqual(["Bad", "Good"]);
  expect(await server.api.get(`games/${bad}/seats/umpire`)).toEqual({
    status: 400,
    error: expect.stringContaining("damaged"),
  });
  await server.api.remove(`games/${bad}`);
  expect(await titles(server)).toEqual(["Good"]);
});

test("where libsql has no binary, serving says so in a sentence and the other commands work", slow, () => {
  writeFileSync(at("elsewhere.cjs"), 'Object.defineProperty(process, "arch", { value: "mips" });');
  const run = (...words) =>
    spawnSync(process.execPath, ["--require", at("elsewhere.cjs"), "dist/cli.js", ...words], { encoding: "utf8" });
  expect(run("serve", "--port", "0", "--data", data)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^[^\n]*libsql, has no build that loads on this machine[^\n]*\n$/),
  });
  expect(JSON.parse(run("simulate", "carlisle", "--games", "4", "--threads", "2", "--json").stdout).games).toBe(4);
});
