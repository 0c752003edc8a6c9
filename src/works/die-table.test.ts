import fc from "fast-check";
import { expect, test } from "vitest";
import { readHouseRules } from "../catalogue/house-file.ts";
import { odds, roll } from "../index.ts";
import { dieTable, lookUp } from "./die-table.ts";

const houseOf = (rows) => ({
  house: { "works.palisade.damage": rows.map(([from, to, effect = "none"]) => ({ from, to, effect })) },
});
const shoot = (rows) => () => odds("works.palisade", { weapon: "gun" }, houseOf(rows));

test.each([
  [
    "no row covers 5 to 6",
    [
      [1, 4],
      [7, 10],
    ],
  ],
  ["no row covers 1.", [[2, 10]]],
  ["no row covers 9 to 10", [[1, 8]]],
  [
    "no row covers 11.",
    [
      [1, 10],
      [12, undefined],
    ],
  ],
  [
    "two rows cover 4 to 5",
    [
      [4, 10],
      [undefined, 5],
    ],
  ],
  [
    "two rows cover 3 or less",
    [
      [undefined, 3],
      [undefined, 10],
    ],
  ],
  ["runs backwards, from 10 to 1", [[10, 1]]],
  ["no row covers 1 to 10", []],
])("a faulty table is refused: %s", (message, rows) => expect(shoot(rows)).toThrow(message));

test("play and odds both follow a club's table, and a score off its end reads the nearer row", () => {
  const club = houseOf([
    [1, 2, "destroyed"],
    [3, 10, "none"],
  ]);
  expect(roll("works.palisade", { weapon: "rocket" }, { ...club, dice: [1] }).result.destroyed).toBe(true);
  expect(odds("works.palisade", { weapon: "gun" }, club).outcomes.find(({ result }) => result.destroyed).fraction).toBe(
    "3/10",
  );
});

test("a file with a gap is refused with its line", () => {
  const file = "format: 1\nhouse:\n  works:\n    ships:\n      mines:\n        - { from: 1, to: 4, effect: clear }\n";
  expect(() => readHouseRules(file, "club.yaml")).toThrow(/club.yaml, line 6.*no row covers 5 to 6/);
});

test("a table is accepted exactly when every face has one row, and then each face finds it", () => {
  const face = fc.integer({ min: 1, max: 4 });
  const band = fc.tuple(face, face).map(([a, b]) => ({ from: Math.min(a, b), to: Math.max(a, b) }));
  const property = fc.property(fc.array(band, { maxLength: 3 }), (bands) => {
    const rows = [1, 2, 3, 4].map((score) => bands.filter(({ from, to }) => from <= score && score <= to));
    const sound = rows.every((covering) => covering.length === 1);
    expect(dieTable(4, {}).safeParse(bands).success).toBe(sound);
    if (sound) expect([1, 2, 3, 4].map((score) => lookUp(bands, score))).toEqual(rows.flat());
  });
  fc.assert(property, { seed: 1745, numRuns: 400 });
});
