import { expect, test } from "vitest";
import { startSave } from "../catalogue/saves.ts";
import { Overtaken, writingOf } from "../host/store.ts";
import { Database } from "./database.ts";
import { SqliteStore } from "./sqlite-store.ts";

test("a stale write is refused alone, and the writes that came with it are kept", async () => {
  const store = new SqliteStore(new Database(":memory:"));
  const save = startSave({ scenario: "carlisle" }, "seed");
  const line = { title: "", system: "siege", moment: "", players: {}, umpired: true, result: null, updated: 0 };
  const write = (id, revision) => store.write(writingOf({ ...line, id, revision }, null, save));
  const [first, stale, last] = await Promise.allSettled([write("first", 1), write("stale", 2), write("last", 1)]);
  expect([first.status, stale.reason, last.status]).toEqual(["fulfilled", expect.any(Overtaken), "fulfilled"]);
  expect((await store.list()).map(({ id }) => id)).toEqual(["first", "last"]);
  expect(await store.read("last")).toEqual({ revision: 1, save });
});
