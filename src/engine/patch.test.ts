import fc from "fast-check";
import { expect, test } from "vitest";
import { copy } from "../base/json.ts";
import { patchesBetween, put, revert } from "./patch.ts";

const { state } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "a", true),
    fc.array(tie("value"), { maxLength: 4 }),
    tie("state"),
  ),
  state: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
}));

test("patches take any state back to any other, after a trip through a file", () => {
  fc.assert(
    fc.property(state, state, (before, after) => {
      const undone = copy(after);
      revert(undone, JSON.parse(JSON.stringify(patchesBetween(before, after))));
      expect(undone).toEqual(before);
    }),
    { seed: 1745, numRuns: 500 },
  );
});

test("a patch cannot reach outside the state", () => {
  for (const path of [
    ["__proto__", "x"],
    ["__proto__"],
    ["constructor", "prototype", "x"],
    ["list", "length"],
    ["list", 9],
  ]) {
    expect(() => put({ list: [] }, path, 1)).toThrow(/There is no/);
  }
});
