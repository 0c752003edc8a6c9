import { describe, expect, test, vi } from "vitest";
import { think } from "../catalogue/bot-turns.ts";
import { loadGame } from "../library/games.ts";
import { Database } from "../server/database.ts";
import { ACCEPT, atBlows, gameAt, hostOn } from "./host.testing.ts";

async function act(host, id, seat, action) {
  return host.send(id, seat, (await host.look(id, seat)).next, { type: "act", action });
}

async function openTable(host) {
  const id = await host.start({ scenario: "carlisle", seed: 1 });
  await act(host, id, "government", { type: "answer", option: "fight" });
  await act(host, id, "umpire", { type: "open-table", fight: "fight-1", system: "onehour", by: "players" });
  return id;
}

/** Both sides leave it to a bot's judgement, move by move. */
async function fightOn(host, table) {
  for (let now = await host.look(table, "umpire"); !now.result; now = await host.look(table, "umpire")) {
    const [side] = now.due;
    const { view, books } = await host.look(table, side);
    const [{ action }] = think({ system: "onehour", side, level: "rash", view, books, seeds: "seeds" });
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
  expect(await second.look(`${id}.fight-1`, "government")).toEqual({ ...deployed, books: expect.any(Object) });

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

describe("a finished table and its parent", { tags: ["slow"] }, () => {
  const [J, G] = ["jacobite", "government"];
  const OPEN = { type: "open-table", fight: "fight-1", system: "onehour", by: "players" };
  const UNDO = { type: "undo" };
  let file;

  /** The umpire has sent the fight to the table, where it has been fought out. */
  async function fought() {
    const host = hostOn(new Database(":memory:"));
    if (!file) {
      const id = await openTable(host);
      await fightOn(host, `${id}.fight-1`);
      await vi.waitFor(async () => expect((await host.look(id, G)).view.fight?.table).toBeUndefined());
      file = await host.export(id, "umpire");
    }
    const game = gameAt(host, await host.import(file));
    // The lines before the last turn, which is all that going back can strike out.
    const story = await host.log(game.table().id, "umpire");
    return { game, table: game.table(), lines: story.findLast(({ when }) => when !== story.at(-1).when).number };
  }

  async function expectBattleOn({ game, table, lines }) {
    expect([(await table.look()).result, (await game.look()).view.fight.table?.by]).toEqual([null, "players"]);
    expect((await table.story()).length).toBeGreaterThanOrEqual(lines);
    await fightOn(game.host, table.id);
    await vi.waitFor(async () => expect((await game.look()).view.fight?.table).toBeUndefined());
    const { journal } = JSON.parse(await game.host.export(game.id, "umpire"));
    expect(journal.filter(({ deed }) => deed.action?.type === "table-result")).toHaveLength(1);
  }

  test("go back together from the table, once both sides agree", async () => {
    const both = await fought();
    const { table } = both;
    expect([(await table.look(J)).undo, (await table.look(G)).undo]).toEqual([null, null]);
    await table.send(G, { type: "rewind", line: both.lines });
    expect((await table.look()).result).not.toBeNull();
    await table.act(J, ACCEPT);
    await expectBattleOn(both);
  });

  test("go back together from the parent, and the battle is kept", async () => {
    const both = await fought();
    expect((await both.game.look()).undoes).toMatch(/^This takes back the battle's result.*table is kept/);
    await both.game.send("umpire", UNDO);
    await expectBattleOn(both);
  });

  test("keep the battle through a rewind to before it, and a spell under other rules", async () => {
    const both = await fought();
    const { game, table } = both;
    await game.send("umpire", { type: "rewind", line: 0 });
    await game.act(G, { type: "answer", option: "fight" });
    await expect(table.send("umpire", { type: "rewind", line: 0 })).rejects.toThrow("off the table");
    await game.act("umpire", { ...OPEN, system: "cls" });
    expect((await table.look()).system).toBe("cls");
    await game.act("umpire", { type: "close-table", fight: "fight-1" });
    await game.act("umpire", OPEN);
    await expectBattleOn(both);
  });

  test("do not go back from the table over what people have done since", async () => {
    const { game, table } = await fought();
    const [side] = (await game.look()).due;
    await game.act(side, (await game.look(side)).choices[0].action);
    await expect(table.send("umpire", { type: "rewind", line: 3 })).rejects.toThrow("has gone on since this battle");
    expect((await table.look()).result).not.toBeNull();
  });

  test("are both in the table's file, which the library keeps whole, but a side gets the table alone", async () => {
    const { game, table } = await fought();
    const { host } = game;
    const loaded = loadGame(await host.export(table.id, "umpire"));
    expect(() => loaded.rewind("umpire", 0)).toThrow("result stands in Carlisle");
    const copy = await host.import(loaded.save());
    expect(await host.look(copy, G)).toEqual(await table.look(G));
    expect(await host.look(copy.split(".")[0], G)).toEqual(await game.look(G));
    expect(Object.keys(JSON.parse(await host.export(table.id, G)))).not.toContain("parent");
  });

  test("go back together for a solo player, who is told so", async () => {
    const game = await atBlows({ players: { [J]: "rash" } });
    await game.act(G, OPEN);
    const table = game.table();
    await table.act(G, { type: "deployed" });
    await table.send(G, { type: "player", side: G, player: "rash" });
    await vi.waitFor(async () => expect((await game.look()).view.fight?.table).toBeUndefined(), 30_000);
    await table.send(G, { type: "player", side: G, player: "person" });
    expect((await table.look(G)).undoes).toContain("taken back from the siege or campaign too");
    expect((await table.send(G, UNDO)).result).toBeNull();
    expect((await game.look()).view.fight.table).toBeDefined();
  });
});
