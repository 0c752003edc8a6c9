import fc from "fast-check";
import { expect, test } from "vitest";
import { findRoom, makeRoom } from "./labels.ts";
import { overlap } from "./sheet.ts";

const pixel = fc.integer({ min: 0, max: 200 });
const crowd = fc
  .array(fc.record({ at: fc.tuple(pixel, pixel), width: fc.integer({ min: 10, max: 90 }) }), { maxLength: 30 })
  .map((labels) => labels.map((label, id) => ({ ...label, id: String(id), height: 14, clearance: 6 })));
const obstacle = { x: 80, y: 80, width: 40, height: 40 };

const collisions = (boxes) => boxes.filter((box, at) => boxes.slice(0, at).some((other) => overlap(box, other)));

test("names never cover each other or a symbol", () => {
  fc.assert(
    fc.property(crowd, (labels) => {
      expect(collisions([obstacle, ...findRoom(labels, [obstacle]).values()])).toEqual([]);
    }),
    { seed: 1745 },
  );
});

test("a name goes to the east of its town, or to the west if that is taken", () => {
  const name = { id: "Perth", at: [60, 100], width: 40, height: 14, clearance: 6 };
  expect(findRoom([name], []).get("Perth")).toMatchObject({ x: 66, y: 93 });
  expect(findRoom([name], [obstacle]).get("Perth")).toMatchObject({ x: 14, y: 93 });
});

test("every counter finds room, however crowded the map", () => {
  fc.assert(
    fc.property(crowd, (counters) => {
      const stands = makeRoom(counters, [obstacle]);
      expect(stands.size).toBe(counters.length);
      expect(collisions([obstacle, ...stands.values()])).toEqual([]);
    }),
    { seed: 1745 },
  );
});
