import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { client } from "./client.testing.ts";

test("a seat's link opens its own side of the table, and no other", async () => {
  const data = scratchFolder();
  const server = await startServer(data);
  onTestFinished(async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  });
  const keeper = server.api;
  const { id } = await keeper.post("games", { scenario: "carlisle" });
  const government = client(() => server.url, (await keeper.get(`games/${id}/links`)).government);
  const act = (game, number, action) =>
    government.post(`games/${game}/seats/government`, { number, command: { type: "act", action } });
  await act(id, 1, { type: "answer", option: "fight" });
  await act(id, 2, { type: "open-table", fight: "fight-1", system: "cls", by: "players" });
  const { next } = await keeper.get(`games/${id}/seats/jacobite`);
  await keeper.post(`games/${id}/seats/jacobite`, {
    number: next,
    command: { type: "act", action: { type: "accept-proposal" } },
  });

  const table = `${id}.fight-1`;
  expect(await act(table, 1, { type: "deployed" })).toMatchObject({ system: "cls", due: ["jacobite"] });
  for (const seat of ["jacobite", "umpire"])
    expect(await government.get(`games/${table}/seats/${seat}`)).toMatchObject({
      error: "Your link is for another seat.",
    });
});
