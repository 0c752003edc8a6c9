import { rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { playBots } from "../src/catalogue/bot-turns.ts";
import { startSave } from "../src/catalogue/saves.ts";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { client } from "./client.testing.ts";

// The whole of this file goes through a reverse proxy that serves Chamade under a sub-path.

const data = scratchFolder();
let server;
let base;
let keeper;

const proxy = createServer((incoming, outgoing) => {
  const headers = { ...incoming.headers, "x-forwarded-for": incoming.socket.remoteAddress };
  const onward = request(
    server.url + incoming.url.replace("/club/", ""),
    { method: incoming.method, headers },
    (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    },
  );
  incoming.pipe(onward.on("error", () => outgoing.destroy()));
  outgoing.on("close", () => outgoing.writableFinished || onward.destroy());
});

beforeAll(async () => {
  proxy.keepAliveTimeout = 120_000;
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  base = `http://127.0.0.1:${proxy.address().port}/club/`;
  server = await startServer(data, "--public-url", base);
  keeper = client(() => base, server.key);
});
afterAll(async () => {
  proxy.close().closeAllConnections();
  await server.stop();
  rmSync(data, { recursive: true });
});

async function campaign(more = {}) {
  const { id } = await keeper.post("games", { scenario: "forty-five", seed: 1, ...more });
  const keys = await keeper.get(`games/${id}/links`);
  const numbers = {};
  const as = (seat) => client(() => base, keys[seat]);
  const send = async (seat, command) => {
    numbers[seat] = (numbers[seat] ?? 0) + 1;
    const answer = await as(seat).post(`games/${id}/seats/${seat}`, { number: numbers[seat], command });
    expect(answer.error).toBeUndefined();
    return answer;
  };
  return { id, keys, as, send, watch: (seat) => as(seat).listen(`games/${id}/seats/${seat}/live`) };
}

describe("seats behind a reverse proxy", () => {
  test("the app is served, and links are made for the public address", async () => {
    expect(await (await fetch(base)).text()).toContain('src="./assets/');
    expect(await keeper.get("whoami")).toMatchObject({ publicUrl: base });
  });

  test("a link opens its own seat and nothing else", async () => {
    const [{ id, as }, other] = [await campaign(), await campaign()];
    expect((await as("jacobite").get(`games/${id}/seats/jacobite`)).seat).toBe("jacobite");
    const paths = [
      "government",
      "government/log",
      "government/replay/0",
      "government/live",
      "umpire",
      "umpire/export",
      "jacobite/export",
    ].map((path) => `games/${id}/seats/${path}`);
    for (const path of [...paths, `games/${id}/links`, `games/${other.id}/seats/jacobite`, "games"]) {
      expect((await as("jacobite").get(path)).status, path).toBe(403);
    }
    expect((await as("nobody").get(`games/${id}/seats/spectator`)).status).toBe(403);
    expect((await as("jacobite").remove(`games/${id}`)).status).toBe(403);
    expect(
      (await as("spectator").post(`games/${id}/seats/spectator`, { number: 1, command: { type: "undo" } })).error,
    ).toBe("A spectator cannot act.");
    expect((await as("umpire").get(`games/${id}/seats/government`)).seat).toBe("government");
  });

  test("a revoked link is shut out at once, and replaced", async () => {
    const { id, keys, as, watch } = await campaign();
    const stream = await watch("government");
    await stream.until(({ seat }) => seat);
    await as("umpire").remove(`games/${id}/links/government`);
    expect((await stream.until(({ refused }) => refused)).refused).toContain("withdrawn");
    expect((await as("government").get(`games/${id}/seats/government`)).status).toBe(403);
    const renewed = await as("umpire").get(`games/${id}/links`);
    expect([renewed.government === keys.government, renewed.jacobite === keys.jacobite]).toEqual([false, true]);
  });

  test("with no umpire there is no umpire's link", async () => {
    expect(Object.keys((await campaign({ umpired: false })).keys)).toEqual(["jacobite", "government", "spectator"]);
  });
});

/** Orders that a side gives and then thinks better of, which leave the game as it was. Returns how many. */
async function secondThoughts(game, side, { view }) {
  const force = view.forces.find(({ passage, voyage }) => !passage && !voyage);
  if (!force) return 0;
  const stance = force.stance === "avoid" ? "stand" : "avoid";
  await game.send(side, { type: "act", action: { type: "stance", force: force.id, stance } });
  await game.send(side, { type: "undo" });
  await game.send(side, { type: "typed", rolls: [] });
  return 1;
}

test("a march that is really made shows to the enemy only when news of it has ridden to him", async () => {
  const days = async (to) => {
    const game = await campaign();
    const { forces } = (await game.as("jacobite").get(`games/${game.id}/seats/jacobite`)).view;
    const force = forces.find(({ name }) => name.includes("Gordon")).id;
    await game.send("jacobite", { type: "act", action: { type: "march", force, to } });
    const shown = [];
    for (let day = 0; day < 24; day++) {
      await game.send("umpire", { type: "act", action: { type: "wait" } });
      shown.push(await game.as("government").get(`games/${game.id}/seats/government`));
    }
    return shown;
  };
  const [north, south] = [await days("Banff"), await days("Dundee")];
  const revealed = north.findIndex((shown, day) => JSON.stringify(shown) !== JSON.stringify(south[day]));
  // Aberdeen is more than 400 miles from London, and news rides 60 a day.
  expect(revealed).toBeGreaterThanOrEqual(7);
  expect(north[revealed].view.reports).not.toEqual(south[revealed].view.reports);
});

describe.each([
  ["jacobite", "government", 1, ["slow"]],
  ["government", "jacobite", 2, []],
])("the secrets of the %s side", (side, enemy, seed, tags) => {
  test("change no byte that is sent to the enemy or to spectators through a whole campaign", { tags }, async () => {
    const { journal } = playBots(
      startSave({ scenario: "forty-five", seed, players: { jacobite: "drilled", government: "drilled" } }, ""),
    );
    const deeds = journal.map(({ deed }) => deed).filter(({ kind }) => kind === "action");

    const sentIn = async (dithering) => {
      const game = await campaign({ seed });
      const streams = [await game.watch(enemy), await game.watch("spectator")];
      const listening = streams.map((stream) => stream.until(({ result }) => result));
      const answers = [];
      let secrets = 0;
      for (const { seat, action } of deeds) {
        if (dithering && seat === side && action.type === "advance" && secrets < 12)
          secrets += await secondThoughts(game, side, await game.as(side).get(`games/${game.id}/seats/${side}`));
        const answer = await game.send(seat, { type: "act", action });
        if (seat === enemy) answers.push(JSON.stringify(answer));
      }
      await Promise.all(listening);
      for (const stream of streams) stream.close();
      const log = await game.as(enemy).get(`games/${game.id}/seats/${enemy}/log`);
      // Now that it is over, the enemy may read everything.
      expect((await game.as(enemy).get(`games/${game.id}/seats/umpire/log`)).length).toBeGreaterThan(log.length);
      return { secrets, sent: [...answers, ...streams.flatMap(({ heard }) => heard), JSON.stringify(log)] };
    };

    const [plain, dithered] = [await sentIn(false), await sentIn(true)];
    expect(dithered.secrets).toBeGreaterThan(3);
    expect(dithered.sent.length).toBe(plain.sent.length);
    expect(dithered.sent.findIndex((bytes, at) => bytes !== plain.sent[at])).toBe(-1);
  });
});
