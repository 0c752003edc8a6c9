import { expect, test } from "vitest";
import { range } from "../base/numbers.ts";
import { imaginedDice, improved } from "./foresight.ts";

const [up, down] = [(plan) => [plan + 1, plan + 2], (plan) => [plan - 1]];
const depth = { futures: 8, gain: 0.5, effort: 1000 };

test("a plan takes the best change in each matter, and no change for the worse", () => {
  expect(improved(0, [up, down, up], { outcome: (plan) => plan, ...depth })).toBe(4);
});

test("luck that every plan meets alike does not hide a gain, and a gain that may be luck is not taken", () => {
  const outcome = (plan, future) => plan + 100 * (future % 3);
  expect(improved(0, [up], { outcome, ...depth })).toBe(2);
  expect(improved(0, [up], { outcome, ...depth, gain: 2 })).toBe(0);
});

test("when the effort is spent, the matters that are left stay as they were", () => {
  expect(improved(0, [up, up, up], { outcome: (plan) => plan, ...depth, effort: 1 })).toBe(2);
});

const thrownIn = (luck, sides) =>
  range(6).map((future) => imaginedDice(luck, future, () => "now").total({ rule: "test", label: "", sides }));

test("over six futures a die shows each face once, in an order that luck decides", () => {
  expect(thrownIn(1, 6).toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(thrownIn(1, 3).toSorted()).toEqual([1, 1, 2, 2, 3, 3]);
  expect(new Set(range(40).map((luck) => thrownIn(luck, 6)[0])).size).toBe(6);
  expect(new Set(range(40).flatMap((luck) => thrownIn(luck, 10)))).toEqual(new Set(range(10).map((face) => face + 1)));
});
