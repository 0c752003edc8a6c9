import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/dice/seeded.ts";
import { scratchFolder, startServer } from "../browser/harness.testing.ts";
import { hostClient, takeATurn } from "../client.testing.ts";

const KILLS = 1000;
const SCENARIOS = ["forty-five", "carlisle", "falkirk", "fort-george"];

test(`every answered action outlives ${KILLS} kills at random moments`, { timeout: 3_600_000 }, async () => {
  const data = scratchFolder();
  const random = seededRandom("kills");
  let server;
  const api = hostClient(() => server);
  /** For each game, the last answer that each seat was given. */
  const answered = new Map();
  const playing = new Map();
  let actions = 0;

  async function play(scenario) {
    for (;;) {
      if (!playing.has(scenario)) playing.set(scenario, (await api.post("games", { scenario })).id);
      const id = playing.get(scenario);
      const answer = await takeATurn(api, id);
      if (!answer) playing.delete(scenario);
      else answered.set(id, { ...answered.get(id), [answer.seat]: answer });
      if (answer) actions++;
    }
  }

  for (let kill = 0; kill <= KILLS; kill++) {
    server = await startServer(data);
    for (const [id, seats] of answered) {
      const { commands, journal } = await api.get(`games/${id}/seats/umpire/export`);
      const told = journal.flatMap(({ events }) => events.map(({ text }) => text));
      for (const { seat, next, log } of Object.values(seats)) {
        // Each kill may also leave one command that was stored but never answered.
        expect([next - 1, next]).toContain(commands[seat]);
        seats[seat].next = commands[seat] + 1;
        expect(told).toEqual(expect.arrayContaining(log.map(({ text }) => text)));
      }
      if (![...playing.values()].includes(id)) answered.delete(id);
    }
    const players = Promise.allSettled(SCENARIOS.map(play));
    await setTimeout(random.between(50, 600));
    await server.stop("SIGKILL");
    // Each player stops because the server has gone, and for no other reason.
    for (const { reason } of await players) expect(reason.message).toMatch(/fetch failed|terminated/);
  }
  rmSync(data, { recursive: true });
  console.log(`${actions} actions were answered across ${KILLS} kills, and none was lost.`);
  expect(actions).toBeGreaterThan(KILLS);
});
