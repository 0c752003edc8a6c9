import { expect, test } from "vitest";
import { Database } from "../server/database.ts";
import { hostOn } from "./host.testing.ts";

const hold = { type: "act", action: { type: "answer", option: "hold" } };

test("a full disk gives a clear error and keeps the game", async () => {
  const database = new Database(":memory:");
  const host = hostOn(database);
  const id = await host.start({ scenario: "edinburgh" });
  const before = await host.look(id, "umpire");
  const [{ page_count: pages }] = database.rows("PRAGMA page_count");
  database.script(`PRAGMA max_page_count = ${pages}`);
  const long = {
    type: "override",
    path: ["siege", "question", "text"],
    value: "?".repeat(50_000),
    note: "Needs room.",
  };
  await expect(host.send(id, "umpire", 1, long)).rejects.toThrow("the disk is full. Nothing was changed.");
  expect([await host.look(id, "umpire"), await hostOn(database).look(id, "umpire")]).toEqual([before, before]);
  database.script("PRAGMA max_page_count = 100000");
  expect((await host.send(id, "umpire", 1, long)).prompt).toHaveLength(50_000);
});

test("two hosts on one store cannot overwrite each other", async () => {
  const database = new Database(":memory:");
  const [first, second] = [hostOn(database), hostOn(database)];
  const id = await first.start({ scenario: "edinburgh" });
  await second.look(id, "jacobite");
  await first.send(id, "government", 1, hold);
  await expect(second.send(id, "jacobite", 1, { type: "act", action: { type: "withdraw" } })).rejects.toThrow(
    "moved on in another window",
  );
  expect(await second.look(id, "jacobite")).toEqual(await first.look(id, "jacobite"));
});

test("a game with no umpire has no seat that sees both sides, until it is over", async () => {
  const host = hostOn(new Database(":memory:"));
  const id = await host.start({ scenario: "edinburgh", umpired: false });
  await expect(host.look(id, "umpire")).rejects.toThrow("This game has no umpire.");
  await expect(host.export(id, "jacobite")).rejects.toThrow("only the umpire can export it");
  await host.send(id, "jacobite", 1, { type: "act", action: { type: "withdraw" } });
  expect(JSON.parse(await host.export(id, "jacobite")).journal).toHaveLength(1);
});

test("a database from a newer Chamade is left alone", () => {
  const database = new Database(":memory:");
  database.script("PRAGMA user_version = 2");
  expect(() => hostOn(database)).toThrow("written by a newer Chamade");
});
