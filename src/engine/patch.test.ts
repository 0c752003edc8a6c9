import fc from "fast-check";
import { expect, test } from "vitest";
import { copy, isSame } from "../base/json.ts";
import { advance, put, revert, settle } from "./patch.ts";

const { state } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "a", true),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.array(fc.record({ id: fc.constantFrom("p", "q", "r", "s"), a: tie("value") }, { noNullPrototype: true }), {
      maxLength: 5,
    }),
    tie("state"),
  ),
  state: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
}));

test("patches take any state to any other and back, after a trip through a file", () => {
  fc.assert(
    fc.property(state, state, fc.boolean(), (before, after, splicing) => {
      const settled = settle(before, after, splicing);
      const patches = JSON.parse(JSON.stringify(settled.patches));
      expect(JSON.stringify(settled.after)).toBe(JSON.stringify(after));
      expect(isSame(before, after)).toBe(patches.length === 0);
      const moved = copy(after);
      revert(moved, patches);
      expect(moved).toEqual(before);
      advance(moved, patches);
      expect(moved).toEqual(after);
    }),
    { seed: 1745, numRuns: 500 },
  );
});

test("an item that leaves or enters a long list costs one patch, and not one for every field after it", () => {
  const forces = Array.from({ length: 50 }, (_, at) => ({ id: `force-${at}`, miles: at }));
  const couriers = forces.map(({ miles }) => ({ arrives: miles }));
  const draft = copy({ forces: forces.toSpliced(3, 0, { id: "new", miles: 0 }), couriers: couriers.slice(1) });
  draft.forces[9].miles = 100;
  expect(settle({ forces, couriers }, draft, true).patches).toEqual([
    { path: ["forces", 3], now: { id: "new", miles: 0 }, splice: true },
    { path: ["forces", 9, "miles"], was: 8, now: 100 },
    { path: ["couriers", 0], was: { arrives: 0 }, splice: true },
  ]);
});

test("a field that is there but undefined is no change", () => {
  const before = { unit: { id: "a", hits: 1 } };
  expect(settle(before, { unit: { id: "a", joined: undefined, hits: 1 } }).after.unit).toBe(before.unit);
  expect(settle(before, { unit: { id: "a", hits: undefined } }).patches).toEqual([{ path: ["unit", "hits"], was: 1 }]);
});

test("a settled draft shares what has not changed, and nothing with the draft", () => {
  const before = { still: [{ hits: 1 }], moved: { x: 1 } };
  const draft = { ...copy(before), moved: { x: 2, gone: undefined }, added: [{}] };
  const { after } = settle(before, draft);
  expect(after).toStrictEqual({ still: [{ hits: 1 }], moved: { x: 2 }, added: [{}] });
  expect(after.still).toBe(before.still);
  expect(after.added[0]).not.toBe(draft.added[0]);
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
