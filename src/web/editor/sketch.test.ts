import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPoint, check } from "../../table/shapes.testing.ts";
import { TERRAIN_KINDS, terrainSchema } from "../../table/terrain.ts";
import { spotOf } from "./draft.ts";
import { sketched } from "./sketch.ts";

test("any scribble makes terrain that a file accepts", () => {
  check(fc.constantFrom(...TERRAIN_KINDS), fc.array(anyPoint, { minLength: 1, maxLength: 40 }), (kind, stroke) => {
    expect(terrainSchema.safeParse({ kind, points: sketched(kind, stroke).map(spotOf) }).error).toBeUndefined();
  });
});

test("a straight drag makes a straight wall, or a building between its ends", () => {
  const stroke = [0, 1, 2, 3, 4].map((at) => ({ x: 1000 + at * 100, y: 1000 + at * 50 + (at % 2) * 8 }));
  expect(sketched("wall", stroke).map(spotOf)).toEqual([
    [10, 10],
    [14, 12],
  ]);
  expect(sketched("building", stroke).map(spotOf)).toEqual([
    [10, 10],
    [14, 10],
    [14, 12],
    [10, 12],
  ]);
});
