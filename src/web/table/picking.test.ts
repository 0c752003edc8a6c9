import { expect, test } from "vitest";
import { hitName, slide } from "../../table/moves.ts";
import { among, unit } from "../../table/shapes.testing.ts";
import { dressed, gestureOf, lineOf, STILL, standAt } from "./picking.ts";
import { figuresOn } from "./ranks.ts";
import { asFarAsMayBe, forgiving, verdictOn } from "./verdict.ts";

const stand = (id, x, y, more = {}) => unit(id, x, y, 0, { figures: "foot", ready: true, ...more });
const STANDS = [
  stand("left", 10, 30),
  stand("centre", 15, 30),
  stand("right", 20, 30),
  stand("reserve", 15, 34),
  stand("detached", 30, 30),
  stand("general", 16, 30, { figures: "commander", width: 100, depth: 100 }),
  stand("enemy", 15, 20, { side: "government", ready: false }),
];
const [left, centre, right, reserve] = STANDS;
const trial = (shift, turn = 0) => ({ lead: "centre", shift, turn, pointer: null });

test("a line is the units abreast of each other, without the reserve or the commander", () => {
  expect(lineOf(left, STANDS).map(({ id }) => id)).toEqual(["left", "centre", "right"]);
});

test("a commander is picked before the unit that he stands with", () => {
  expect([1600, 1400, 2500].map((x) => standAt(STANDS, { x, y: 3000 })?.id)).toEqual(["general", "centre", undefined]);
});

test("a nearly straight drag is straightened, and a slanting one is not", () => {
  expect(dressed(centre, { x: 20, y: -600 })).toEqual({ x: 0, y: -600 });
  expect(dressed(centre, { x: 90, y: -600 })).toEqual({ x: 90, y: -600 });
});

test("a line wheels about its middle", () => {
  const { places, pivot } = gestureOf(trial(STILL, 90), [left, centre, right], STANDS);
  expect(pivot).toBe(true);
  expect(places.map(({ x, y, facing }) => [x, y, facing])).toEqual([
    [1500, 2500, 90],
    [1500, 3000, 90],
    [1500, 3500, 90],
  ]);
});

test("the foremost of a group goes first, and running into an enemy names it", () => {
  const { places, onto } = gestureOf(trial({ x: 0, y: -850 }), [reserve, centre], STANDS);
  expect([places.map((place) => place.unit), onto.id]).toEqual([["centre", "reserve"], "enemy"]);
});

test("a refused move has its reason, and the longest legal move the same way", () => {
  const refusal = ({ to }) => {
    const { hit } = slide(centre, to, { ...among([STANDS[6]]), berth: () => 100 });
    return hit && `Stopped by ${hitName(hit)}.`;
  };
  const adapter = { deploying: [], refusal, propose: ({ lead }) => ({ actions: [{ to: lead }] }) };
  const judge = (tried) => verdictOn(tried, [centre], STANDS, adapter);
  expect(judge(trial({ x: 0, y: -1500 })).refusal).toBe("Stopped by enemy.");
  expect(asFarAsMayBe(trial({ x: 0, y: -1500 }), judge)).toMatchObject({ label: "Move 7″", refusal: null });
  const dragged = (y) => forgiving({ ...trial({ x: 0, y }), pointer: { x: 1500, y: 3000 + y } }, judge).refusal;
  expect([dragged(-740), dragged(-780)]).toEqual([null, "Stopped by enemy."]);
});

test("figures fall as hits mount, but never all of them", () => {
  const counts = [0, 6, 12].map((taken) => figuresOn({ ...centre, hits: { taken, limit: 12 } }, "flag").length);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(new Set(counts).size).toBe(3);
  expect(counts[2]).toBeGreaterThan(1);
});
