import { expect, test } from "vitest";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { chartOf, pointAt, routeLine } from "./chart.ts";
import { HILLS, hillsClearOf } from "./hills.ts";
import { shores } from "./landscape.ts";
import { encloses, lengthOf } from "./lines.ts";
import { BRITAIN } from "./projections.ts";
import { apart } from "./sheet.ts";

const { pointOf } = BRITAIN;

const edinburgh = { name: "Edinburgh", latitude: 55.95, longitude: -3.2, fortress: "castle", port: true };
const moffat = { name: "Moffat", latitude: 55.34, longitude: -3.44, fortress: null, port: false };
const peebles = { latitude: 55.65, longitude: -3.19 };
const track = { from: "Edinburgh", to: "Moffat", miles: 45, kind: "track", waypoints: [peebles] };
const chart = chartOf({ places: [edinburgh, moffat], roads: [track], map: scenarioFrom("forty-five").map });

test("the sheet is measured in miles", () => {
  expect(apart(pointOf(edinburgh), pointOf({ latitude: 51.51, longitude: -0.13 }))).toBeCloseTo(331, -1);
});

test("a force part-way along a road is drawn on it, from whichever end it is measured", () => {
  const south = pointAt(chart, { at: "Edinburgh", toward: "Moffat", miles: 21.5 });
  expect(apart(south, pointOf(peebles))).toBeLessThan(1);
  expect(apart(south, pointAt(chart, { at: "Moffat", toward: "Edinburgh", miles: 23.5 }))).toBeCloseTo(0);
});

test("a route runs from the force to its goal, even when it turns back", () => {
  const spot = { at: "Edinburgh", toward: "Moffat", miles: 10 };
  for (const [goal, miles] of [
    [moffat, 35],
    [edinburgh, 10],
  ]) {
    const line = routeLine(chart, spot, [goal.name]);
    expect(apart(line[0], pointAt(chart, spot))).toBeCloseTo(0);
    expect(line.at(-1)).toEqual(pointOf(goal));
    expect(lengthOf(line)).toBeCloseTo(miles, -1);
  }
});

test("the baked coast parts land from sea", () => {
  const dry = (spot) => shores.some((shore) => encloses(shore, pointOf(spot)));
  expect(dry(moffat)).toBe(true);
  expect(dry({ latitude: 54, longitude: -3.8 })).toBe(false);
});

test("hills make way for a club's new road", () => {
  const [x, y] = hillsClearOf(HILLS, [])[0].foot;
  const road = [
    [x - 9, y - 1],
    [x + 9, y - 1],
  ];
  expect(HILLS.length).toBeGreaterThan(300);
  expect(hillsClearOf(HILLS, [road]).map(({ foot }) => foot)).not.toContainEqual([x, y]);
});
