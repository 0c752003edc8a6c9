import { describe, expect, test } from "vitest";
import { booksWith } from "../../../catalogue/books.ts";
import { sitting } from "../../../engine/sitting.testing.ts";
import { box } from "../../../table/zones.ts";
import { companiesOf, pointsLost, stormingParty, trenchGuard } from "../rules/scale.ts";
import { fortPlan, towerPlan, townPlan } from "./plans.ts";
import { FORT, jacobite, move, POSTS, position, redcoat } from "./position.testing.ts";

test("at a breach the garrison's foot start shaken, unless elite or come to its relief", () => {
  const units = [
    redcoat("small", [10, 10]),
    redcoat("regular", [20, 10], { size: "R" }),
    redcoat("elite", [30, 10], { grade: "elite" }),
    redcoat("gun", [40, 10], { arm: "gun" }),
    redcoat("relief", [10, 60], { relief: true }),
    jacobite("a", [22, 34]),
  ];
  const table = position(units, { ...townPlan([36, 20], 72, true), kind: "breach" });
  expect(table.state.units.slice(0, 6).map(({ casualties }) => casualties)).toEqual([2, 3, 0, 0, 0, 0]);
  expect(table.do(move("a", [17, 15])).state.entered).toBe("breach");
});

describe("deployment by zones", () => {
  const zoned = (plan) =>
    position([redcoat("gun", undefined, { arm: "gun" }), ...["g", "h", "i"].map((id) => redcoat(id)), jacobite("a")], {
      ...plan,
      spare: false,
      deployment: [
        { side: "government", zone: box(0, 0, 48, 27) },
        { side: "jacobite", zone: box(0, 40, 48, 48) },
      ],
    });
  const deploy = (unit, [x, y]) => ({ type: "deploy", places: [{ unit, x: x * 100, y: y * 100, facing: 0 }] });

  test.each([
    ["fort", fortPlan([24, 15]), 3],
    ["tower", towerPlan([24, 15]), 3],
    ["town", townPlan([24, 20]), 3],
  ])("a garrison with no places mans a %s by itself", (_name, plan, posted) => {
    const table = zoned(plan);
    expect(table.state.units.filter(({ post }) => post)).toHaveLength(posted);
    expect(table.unit("a").y).toBeGreaterThan(4000);
  });

  test("the guard that it keeps back stands inside the walls", () => {
    const { x, y } = zoned(fortPlan([24, 15])).unit("i");
    expect(Math.max(Math.abs(x - 2400), Math.abs(y - 1500))).toBeLessThan(650);
  });

  test("a unit put down on a post holds it, one to a post, and nobody leaves his zone", () => {
    const table = zoned(fortPlan([24, 15]));
    expect(table.do(deploy("i", POSTS.north)).unit("i")).toMatchObject({ post: "north-rampart", facing: 0 });
    expect(table.refusal(deploy("g", POSTS.north))).toMatch(/room for one unit/);
    expect(table.refusal(deploy("g", [24, 30]))).toMatch(/zone/);
    expect(table.do({ type: "deployed" }).refusal(deploy("a", POSTS.southWest))).toMatch(/Only the garrison/);
  });
});

test.each([
  [
    { units: [redcoat("g", POSTS.south), redcoat("h", [20, 23]), jacobite("a", [24, 40])] },
    /cannot share the south rampart/,
  ],
  [
    { units: [redcoat("g", POSTS.south, { arm: "horse" }), redcoat("h", [24, 15]), jacobite("a", [24, 40])] },
    /horse cannot hold/,
  ],
  [{ units: [redcoat("g", [24, 15]), jacobite("a", [27, 24.5])] }, /clear of the south rampart/],
  [{ units: [redcoat("g", [24, 15], { arm: "gun" }), jacobite("a", [24, 40])] }, /Government foot/],
  [{ garrison: "french" }, /garrison: The garrison must be jacobite or government/],
  [{ works: [...FORT, { id: "other", kind: "flag", at: [5, 5] }] }, /only one flag/],
  [{ works: [{ id: "w", kind: "wall", at: [2, 5], width: 12 }] }, /wholly on the table/],
])("a faulty scenario is refused with its reason (%#)", (fields, reason) => {
  const scenario = {
    id: "t",
    system: "storm",
    title: "T",
    works: FORT,
    units: [redcoat("g", [24, 15]), jacobite("a", [24, 40])],
  };
  expect(() => sitting({ scenario: { ...scenario, ...fields } })).toThrow(reason);
});

test("campaign points become companies, and go back to the nearest point", () => {
  const { storm } = booksWith();
  const companies = companiesOf({ id: "guise", name: "Guise's", size: "R", arm: "foot", grade: "raw" }, storm);
  expect(companies).toHaveLength(6);
  expect(companies[5]).toMatchObject({ regiment: "guise", size: "S", grade: "raw" });
  expect([1, 2, 4, 5].map((lost) => pointsLost(lost, storm))).toEqual([0, 1, 1, 2]);
  expect([stormingParty(9, 3, storm), stormingParty(4, 3, storm)]).toEqual([6, 4]);
  expect([trenchGuard(9, 3, storm), trenchGuard(4, 3, storm)]).toEqual([5, 4]);
});
