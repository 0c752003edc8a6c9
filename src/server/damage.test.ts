import { expect, test } from "vitest";
import { RuleError } from "../base/rule-error.ts";
import { playBots } from "../catalogue/bot-turns.ts";
import { startSave, writeSave } from "../catalogue/saves.ts";
import { Host } from "../host/host.ts";
import { Database } from "./database.ts";
import { KEEPER, Keys } from "./keys.ts";
import { SqliteStore } from "./sqlite-store.ts";
import { SqliteThings } from "./things.ts";

const COLUMNS = {
  games: ["id", "summary", "head"],
  settings: ["game", "setting"],
  entries: ["game", "number", "entry"],
  keys: ["key", "game", "seat"],
  things: ["kind", "id", "thing"],
};
const RUINS = ["NULL", "''", "'{'", "'{}'", "'null'", "'a.b'", "7.5", "x'00ff'", "CAST(x'22ff22' AS TEXT)"];
const players = { jacobite: "rash", government: "rash" };
const file = writeSave(playBots(startSave({ scenario: "edinburgh", seed: 1, players }, "")));
const cells = Object.entries(COLUMNS).flatMap(([table, columns]) => columns.map((column) => [table, column]));

test.each(cells)("damage to %s.%s stops nothing else, and is never misread", async (table, column) => {
  for (const ruin of RUINS) {
    const database = new Database(":memory:");
    const [store, keys, things] = [new SqliteStore(database), new Keys(database), new SqliteThings(database, () => 1)];
    const ids = ["bad", "good"];
    const open = () => new Host({ store, secret: () => ids.shift(), now: () => 1, report: () => {} });
    const first = open();
    const links = [];
    for (const id of [...ids]) {
      await first.import(file);
      links.push(keys.keyFor({ game: id, seat: "jacobite" }));
      await things.put({ kind: "army", id, value: {}, seen: 0, by: "test" });
    }
    const whole = await first.backUp("good");
    database.script(`PRAGMA foreign_keys = OFF; UPDATE OR IGNORE ${table} SET ${column} = ${ruin} WHERE rowid = 1;
      PRAGMA foreign_keys = ON`);

    const host = open();
    const listed = await host.games();
    expect(listed, ruin).toHaveLength(2);
    expect(await host.backUp("good")).toBe(whole);
    expect(await things.list()).toContainEqual(expect.objectContaining({ id: "good" }));
    expect(keys.linkedGames()).toContain("good");
    expect(keys.holderOf(links[0])?.game, ruin).not.toBe(KEEPER.game);
    expect(keys.keyFor({ game: "good", seat: "jacobite" })).toBe(links[1]);

    const { id } = listed.find((game) => game.id !== "good");
    const read = await host.backUp(id).catch((error) => error);
    if (read !== whole)
      expect([read instanceof RuleError, read.message], ruin).toEqual([
        true,
        expect.stringContaining("The stored game is"),
      ]);
    await host.remove(id);
    expect(
      (await host.games()).map((game) => game.id),
      ruin,
    ).toEqual(["good"]);
  }
});
