import { expect, test } from "vitest";
import { atlasOf, roadLine } from "./atlas.ts";
import { HILLS, hillsClearOf } from "./hills.ts";
import { shores } from "./landscape.ts";
import { along, encloses, lengthOf } from "./lines.ts";
import { apart, pointOf } from "./sheet.ts";

const edinburgh = { name: "Edinburgh", latitude: 55.95, longitude: -3.2, walls: "castle", port: true };
const moffat = { name: "Moffat", latitude: 55.34, longitude: -3.44, walls: "open", port: false };
const peebles = { latitude: 55.65, longitude: -3.19 };
const atlas = atlasOf([edinburgh, moffat], [{ from: "Edinburgh", to: "Moffat", kind: "track", waypoints: [peebles] }]);

test("the sheet is measured in miles", () => {
  expect(apart(pointOf(edinburgh), pointOf({ latitude: 51.51, longitude: -0.13 }))).toBeCloseTo(331, -1);
});

test("a road passes its waypoints and can be followed from either end", () => {
  const north = roadLine(atlas, "Moffat", "Edinburgh");
  expect(along(north, 0)).toEqual(pointOf(moffat));
  expect(apart(along(north, 1), pointOf(edinburgh))).toBeCloseTo(0);
  expect(apart(along(north, 1 - 20.7 / lengthOf(north)), pointOf(peebles))).toBeLessThan(1);
});

test("the baked coast parts land from sea", () => {
  const dry = (spot) => shores.some((shore) => encloses(shore, pointOf(spot)));
  expect(dry(moffat)).toBe(true);
  expect(dry({ latitude: 54, longitude: -3.8 })).toBe(false);
});

test("hills make way for a club's new road", () => {
  const [x, y] = hillsClearOf([])[0].foot;
  const road = [
    [x - 9, y - 1],
    [x + 9, y - 1],
  ];
  expect(HILLS.length).toBeGreaterThan(300);
  expect(hillsClearOf([road]).map(({ foot }) => foot)).not.toContainEqual([x, y]);
});
