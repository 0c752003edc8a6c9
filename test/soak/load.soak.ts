import { rmSync } from "node:fs";
import { get } from "node:http";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { range } from "../../src/base/numbers.ts";
import { playBots } from "../../src/catalogue/bot-turns.ts";
import { startSave } from "../../src/catalogue/saves.ts";
import { scratchFolder, startServer } from "../browser/harness.testing.ts";
import { bearer, hostClient } from "../client.testing.ts";

/** The games that are live, and the seconds between the actions of each. */
const LOADS = [
  [100, 1],
  [1000, 15],
];
const ACTIONS = 16;
const MOST_TIMES_IDLE = 5;
const SCENARIOS = ["forty-five", "falkirk", "culloden", "fort-augustus"];
const VIEWERS = ["jacobite", "government", "spectator"];

const data = scratchFolder();
let server;
const api = hostClient(() => server);
beforeAll(async () => {
  server = await startServer(data);
});
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true });
});

/** Real games between bots, worked out beforehand so that the client has nothing to do but send them. */
const scripts = SCENARIOS.map((scenario) => {
  const { journal } = playBots(
    startSave({ scenario, seed: 1, players: { jacobite: "drilled", government: "drilled" } }, ""),
  );
  return { scenario, deeds: journal.map(({ deed }) => deed).filter(({ kind }) => kind === "action") };
});

/** Starts a game, and returns the way to take its next action and time it. */
async function table(at) {
  const { scenario, deeds } = scripts[at % scripts.length];
  const { id } = await api.post("games", { scenario, seed: 1 });
  const numbers = {};
  let taken = 0;
  const next = async () => {
    const { seat, action } = deeds[taken++];
    numbers[seat] = (numbers[seat] ?? 0) + 1;
    const body = JSON.stringify({ number: numbers[seat], command: { type: "act", action } });
    const began = performance.now();
    const response = await fetch(`${server.url}api/games/${id}/seats/${seat}`, {
      method: "POST",
      headers: bearer(server.key),
      body,
    });
    await response.arrayBuffer();
    expect(response.status).toBe(200);
    return performance.now() - began;
  };
  return { id, next };
}

const percentile95 = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];

function expectBrisk(when, idle, busy) {
  console.log(
    `95th percentile: ${idle.toFixed(1)} ms idle, ${busy.toFixed(1)} ms ${when}; ratio ${(busy / idle).toFixed(2)}`,
  );
  expect(busy / idle).toBeLessThanOrEqual(MOST_TIMES_IDLE);
}

async function oneAtATime() {
  const times = [];
  for (const at of range(3 * scripts.length)) {
    const { next } = await table(at);
    for (const _action of range(ACTIONS)) times.push(await setTimeout(20).then(next));
  }
  return times;
}

test.each(LOADS)("%i games with three viewers each, and an action in each every %i s", async (games, pause) => {
  await oneAtATime();
  const idle = percentile95(await oneAtATime());
  const tables = [];
  for (const at of range(games)) tables.push(await table(at));
  const updates = new Map();
  const watch = (id, seat) =>
    new Promise((resolve) => {
      get(`${server.url}api/games/${id}/seats/${seat}/live`, { headers: bearer(server.key) }, (response) => {
        response
          .on("data", () => updates.set(response, (updates.get(response) ?? 0) + 1))
          .once("data", () => resolve(response));
      });
    });
  const viewers = await Promise.all(tables.flatMap(({ id }) => VIEWERS.map((seat) => watch(id, seat))));

  const began = performance.now();
  const play = async ({ next }, at) => {
    const times = [];
    for (const action of range(ACTIONS))
      times.push(await setTimeout(began + 1000 * pause * (action + at / games) - performance.now()).then(next));
    return times;
  };
  const loaded = percentile95((await Promise.all(tables.map(play))).flat());
  expectBrisk(`with ${games} games`, idle, loaded);
  expect(viewers.filter((viewer) => viewer.destroyed)).toEqual([]);
  expect([updates.size, server.errors().includes("Error")]).toEqual([viewers.length, false]);
  for (const viewer of viewers) viewer.on("error", () => {}).destroy();
});

test("a veteran's thinking does not hold up another game", async () => {
  const idle = percentile95(await oneAtATime());
  const { id } = await api.post("games", {
    scenario: "pitched-battle",
    seed: 1,
    players: { jacobite: "veteran", government: "veteran" },
  });
  expectBrisk("beside two veterans", idle, percentile95(await oneAtATime()));
  const { result, log } = await api.get(`games/${id}/seats/spectator`);
  expect([result, log.length > 3]).toEqual([null, true]);
});
