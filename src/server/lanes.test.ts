import { afterEach, expect, test, vi } from "vitest";
import { Lanes } from "./lanes.ts";

afterEach(() => vi.useRealTimers());

test("tasks take turns, and a long one gives up its lane once, and goes on", async () => {
  vi.useFakeTimers();
  const lanes = new Lanes(1, 1000);
  const began = Date.now();
  const taking = (ms) => lanes.run(() => new Promise((done) => setTimeout(() => done(Date.now() - began), ms)));
  const first = Promise.all([taking(23_000), taking(10), taking(10)]);
  await vi.runAllTimersAsync();
  const later = Promise.all([taking(10), taking(10)]);
  await vi.runAllTimersAsync();
  expect([await first, await later]).toEqual([
    [23_000, 1010, 1020],
    [23_010, 23_020],
  ]);
});
