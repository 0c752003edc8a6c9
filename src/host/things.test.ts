import { expect, test } from "vitest";
import { writtenFor } from "./things.ts";

const change = { kind: "army", id: "a", value: "new", seen: 2, by: "phone" };
const stored = { kind: "army", id: "a", value: "old", revision: 2, by: "laptop", updated: 1 };
const written = (...given) => writtenFor(...given, 36).map(({ id, value, revision }) => [id, value, revision]);

test("a change replaces the version that its writer saw, or wrote", () => {
  expect(written(change, stored)).toEqual([["a", "new", 3]]);
  expect(written({ ...change, seen: 1, by: "laptop" }, stored)).toEqual([["a", "new", 3]]);
});

test("a version that the writer never saw is set aside", () => {
  expect(written({ ...change, seen: 1 }, stored)).toEqual([
    ["a", "new", 3],
    ["a~10", "old", 2],
  ]);
});

test("a change that is sent twice makes no second copy", () => {
  expect(written({ ...change, value: "old", seen: 0 }, stored)).toEqual([["a", "old", 2]]);
});
