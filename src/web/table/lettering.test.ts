import { expect, test } from "vitest";
import { distanceTo } from "../../table/rect.ts";
import { unit } from "../../table/shapes.testing.ts";
import { letteringOf, pointSize } from "./lettering.ts";

/** Hundredths of an inch to a pixel: a ten-foot table on a phone, and a five-foot one on a desk. */
const [PHONE, DESK] = [28, 6.6];

const foot = (name, x, more = {}) => unit(name, x, 30, 0, { name, figures: "foot", width: 300, depth: 100, ...more });
const gun = (name, x) => foot(name, x, { figures: "gun", width: 150 });
const namesOf = (stands, pixel, turned = false) => letteringOf(stands, pixel, turned).map(({ name }) => name);

test.each([false, true])("a line of foot is named on a phone, and its guns give way (turned: %s)", (turned) => {
  const line = [foot("Barrell's", 10), gun("First battery", 15), foot("Munro's", 20), foot("Price's", 30)];
  expect(namesOf(line, PHONE, turned)).toEqual(["Barrell", "", "Munro's", "Price's"]);
});

test("a gun with room about it has its whole name", () => {
  expect(namesOf([gun("Eighteen-pounder", 10), foot("Bligh's", 30)], DESK)).toEqual(["Eighteen-pounder", "Bligh's"]);
});

test("one name is not written over another", () => {
  const stacked = [foot("Perth's", 10, { width: 900 }), foot("Frasers", 11, { width: 1100 })];
  const [under, over] = letteringOf(stacked, PHONE, false);
  expect(under.baseline - over.baseline).toBeGreaterThan(10);
  expect(namesOf([...stacked, foot("Ogilvy's", 10.5)], PHONE)).toEqual(["Perth's", "Frasers", ""]);
});

test.each([0, 35, 90, 125, 180, 305])("hits stay on a stand that faces %i°", (facing) => {
  const stand = foot("Sempill's", 30, { width: 800, depth: 200, facing });
  const [{ hits }] = letteringOf([stand], DESK, false);
  const point = pointSize(DESK);
  expect(distanceTo(stand, { x: stand.x + hits.x * point, y: stand.y + hits.y * point })).toBe(0);
});

test("names that would be cut in a close line stand in two rows", () => {
  const line = ["Clanranald", "Chisholms", "Farquharsons", "MacLachlans"].map((name, at) =>
    foot(name, 10 + 2.6 * at, { width: 200 }),
  );
  const lettering = letteringOf(line, DESK, false);
  expect(lettering.map(({ name }) => name)).toEqual(line.map(({ name }) => name));
  expect(new Set(lettering.map(({ baseline }) => baseline)).size).toBe(2);
});
