import { describe, expect, test } from "vitest";
import { across, area, jacobite, redcoat, skirmish } from "./skirmish.testing.ts";

const alone = (type, more) => skirmish([jacobite("a", type, 20, 30)], more);

describe("distances", () => {
  test.each([
    ["infantry", 6],
    ["cavalry", 12],
    ["skirmishers", 9],
    ["highlanders", 9],
    ["commander", 12],
  ])("%s move %d inches and no more", (type, inches) => {
    expect(() => alone(type).move("a", 20, 29.9 - inches)).toThrow(/Too far/);
    expect(
      alone(type)
        .move("a", 20, 30 - inches)
        .unit("a").y,
    ).toBe((30 - inches) * 100);
  });

  test.each(["artillery", "mortars"])("%s pivot and never move", (type) => {
    expect(() => alone(type).move("a", 20, 29)).toThrow(/only pivot/);
    expect(alone(type).move("a", 20, 30, 90).unit("a")).toMatchObject({ x: 2000, y: 3000, facing: 90 });
  });

  test("a whole move on a road gains 3 inches, and a charge nothing", () => {
    const terrain = [
      {
        kind: "road",
        points: [
          [20, 0],
          [20, 40],
        ],
      },
    ];
    expect(alone("infantry", { terrain }).move("a", 20, 21).unit("a").y).toBe(2100);
    expect(() => alone("infantry", { terrain }).move("a", 23, 22)).toThrow(/Too far/);
    const units = [jacobite("a", "highlanders", 20, 30), redcoat("b", "infantry", 20, 18)];
    expect(() => skirmish(units, { terrain }).charge("a", "b")).toThrow(/Out of reach/);
  });
});

describe("the shape of a move", () => {
  test("the straight part keeps within 45 degrees of ahead", () => {
    expect(alone("infantry").move("a", 23, 27, 0, 0).unit("a").x).toBe(2300);
    expect(() => alone("infantry").move("a", 24, 27, 0, 0)).toThrow(/45 degrees/);
  });

  test("a unit may pivot before and after, in one order or in three", () => {
    expect(alone("infantry").move("a", 20, 36, 90).unit("a")).toMatchObject({ y: 3600, facing: 90 });
    const game = alone("infantry").move("a", 20, 30, 90).move("a", 24, 30).move("a", 24, 30, 0);
    expect(game.unit("a")).toMatchObject({ x: 2400, facing: 0 });
    expect(() => game.move("a", 24, 29)).toThrow(/cannot move again/);
  });

  test("a unit wedged in a line cannot pivot, but the line can advance as one", () => {
    const game = skirmish([16, 20, 24].map((x) => jacobite(`u${x}`, "infantry", x, 30)));
    expect(() => game.move("u20", 20, 30, 30)).toThrow(/blocked/);
    game.order({ type: "move", places: [16, 20, 24].map((x) => ({ unit: `u${x}`, x: x * 100, y: 2400, facing: 0 })) });
    expect(game.unit("u24").y).toBe(2400);
  });

  test("a unit stays on the table, an inch from the enemy, and under its own side's orders", () => {
    const game = skirmish([jacobite("a", "infantry", 3, 30), redcoat("b", "infantry", 3, 23)]);
    expect(() => game.move("a", 1, 30)).toThrow(/leave the table/);
    expect(() => game.move("a", 3, 25.5)).toThrow(/within 1″/);
    expect(() => game.move("b", 3, 22)).toThrow(/own side/);
    expect(game.move("a", 3, 26).unit("a").y).toBe(2600);
  });
});

describe("terrain", () => {
  const TROOPS = ["infantry", "cavalry", "skirmishers", "highlanders"];
  const enters = (type, more) => {
    try {
      return alone(type, more).move("a", 20, 25).unit("a").y === 2500;
    } catch (error) {
      expect(error.message).toMatch(/cannot enter|ford or bridge/);
      return false;
    }
  };

  test.each([
    ["woods", ["skirmishers"]],
    ["building", []],
    ["lake", []],
    ["bog", ["infantry", "skirmishers"]],
    ["hill", TROOPS],
  ])("%s: open to %j", (kind, types) => {
    expect(TROOPS.filter((type) => enters(type, { terrain: [area(kind, 10, 20, 30, 28)] }))).toEqual(types);
  });

  test.each([
    ["wall", TROOPS],
    ["river", []],
    ["ravine", []],
  ])("a %s is crossed by %j", (kind, types) => {
    expect(TROOPS.filter((type) => enters(type, { terrain: [across(kind, 27.5)] }))).toEqual(types);
  });

  test.each(["ford", "bridge"])("a river is crossed at a %s", (kind) => {
    const at = (x) => ({
      terrain: [
        across("river", 27.5),
        {
          kind,
          points: [
            [x, 25],
            [x, 30],
          ],
        },
      ],
    });
    expect([enters("cavalry", at(20)), enters("cavalry", at(28))]).toEqual([true, false]);
  });

  test("Highlanders enter bogs under the other reading", () => {
    const terrain = [area("bog", 10, 20, 30, 28)];
    expect(enters("highlanders", { terrain, rulings: { "highlanders-in-bogs": "yes" } })).toBe(true);
  });
});

test("only skirmishers pass through and are passed through, and nobody ends on them", () => {
  const through = (mover, other, y = 24) =>
    skirmish([jacobite("a", mover, 20, 30), jacobite("b", other, 20, 27)])
      .move("a", 20, y)
      .unit("a").y;
  expect([through("skirmishers", "infantry"), through("infantry", "skirmishers")]).toEqual([2400, 2400]);
  expect(() => through("cavalry", "infantry")).toThrow(/blocked by b/);
  expect(() => through("infantry", "skirmishers", 26)).toThrow(/blocked by b/);
});
