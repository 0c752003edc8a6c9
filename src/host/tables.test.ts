import { expect, test, vi } from "vitest";
import { think } from "../catalogue/bot-turns.ts";
import { Database } from "../server/database.ts";
import { hostOn } from "./host.testing.ts";

async function act(host, id, seat, action) {
  return host.send(id, seat, (await host.look(id, seat)).next, { type: "act", action });
}

async function openTable(host) {
  const id = await host.start({ scenario: "carlisle", seed: 1 });
  await act(host, id, "government", { type: "answer", option: "fight" });
  await act(host, id, "jacobite", { type: "open-table", fight: "fight-1", system: "onehour", by: "players" });
  return id;
}

/** Both sides leave it to a bot's judgement, move by move. */
async function fightOn(host, table) {
  for (let now = await host.look(table, "umpire"); !now.result; now = await host.look(table, "umpire")) {
    const [side] = now.due;
    const { view, books } = await host.look(table, side);
    const [{ action }] = think({ system: "onehour", side, level: "rash", view, books, whims: "whims" });
    await act(host, table, side, action);
  }
  return (await host.look(table, "umpire")).result;
}

test("an open table survives a restart and an export, and its result comes back once", async () => {
  const database = new Database(":memory:");
  const first = hostOn(database);
  const id = await openTable(first);
  const deployed = await act(first, `${id}.fight-1`, "government", { type: "deployed" });
  expect((await first.games()).map((game) => game.id)).toEqual([id]);
  await first.close();

  const second = hostOn(database);
  expect(await second.look(`${id}.fight-1`, "government")).toEqual(deployed);

  const elsewhere = new Database(":memory:");
  const third = hostOn(elsewhere);
  const copy = await third.import(await second.export(id, "umpire"));
  expect((await third.look(`${copy}.fight-1`, "government")).view).toEqual(deployed.view);

  expect((await fightOn(third, `${copy}.fight-1`)).winner).toBe("jacobite");
  await vi.waitFor(async () => expect((await third.look(copy, "government")).prompt).toContain("Which way?"));
  await act(third, copy, "government", { type: "fall-back", fight: "fight-1", away: [] });
  await third.close();

  const fourth = hostOn(elsewhere);
  await fourth.look(`${copy}.fight-1`, "umpire");
  await fourth.look(copy, "umpire");
  const reports = (await fourth.log(copy, "umpire")).filter(({ text }) => text.includes("fought on the table"));
  expect(reports).toHaveLength(1);
});

test("a table that is closed and opened again goes on from where it was", async () => {
  const host = hostOn(new Database(":memory:"));
  const id = await openTable(host);
  const { view } = await act(host, `${id}.fight-1`, "government", { type: "deployed" });
  await act(host, id, "umpire", { type: "close-table", fight: "fight-1" });
  await act(host, id, "umpire", { type: "open-table", fight: "fight-1", system: "onehour", by: "players" });
  expect((await host.look(`${id}.fight-1`, "government")).view).toEqual(view);
});
