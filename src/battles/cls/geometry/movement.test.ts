import { describe, expect, test } from "vitest";
import { gap } from "../../../table/rect.ts";
import { ADVANCE, charge, form, march, position, redcoat, scot, terrain } from "./position.testing.ts";

const ROAD = {
  terrain: [
    {
      kind: "road",
      points: [
        [30, 0],
        [30, 36],
      ],
    },
  ],
};
const BOG = terrain("bog", 20, 5, 40, 35);

describe("movement", () => {
  test.each([
    ["highlanders", "line", {}, 3],
    ["irish-picquets", "column", {}, 4.5],
    ["highlanders", "road", ROAD, 6],
    ["highlanders", "road", {}, 4.5],
    ["highlanders", "line", BOG, 1.5],
    ["jacobite-horse", "line", {}, 6],
    ["jacobite-horse", "column", {}, 9],
    ["jacobite-horse", "road", ROAD, 12],
    ["hussars", "skirmish", {}, 12],
    ["hussars", "road", ROAD, 18],
    ["french-artillery", "unlimbered", {}, 1],
    ["french-artillery", "unlimbered", BOG, 0.5],
    ["french-artillery", "limbered", {}, 4.5],
    ["french-artillery", "limbered", BOG, 3],
    ["french-artillery", "limbered", ROAD, 7.5],
    ["highlanders", "line", { scale: 25 }, 6],
  ])("%s in %s on %j go %d inches", (troops, formation, more, distance) => {
    const game = position(
      [scot("unit", troops, 4, [30, 30], { formation })],
      more.scale ? {} : more,
      more.scale && { rulings: { scale: "25mm" } },
    );
    const { y } = game.unit("unit");
    expect((y - game.turn({ unit: ADVANCE }).unit("unit").y) / 100).toBeCloseTo(distance, 1);
  });

  test("both sides move at once, and stop an inch apart", () => {
    const game = position([scot("clan", "highlanders", 30, [30, 16]), redcoat("foot", "line", 24, [30, 10])]);
    game.turn({ clan: ADVANCE, foot: ADVANCE });
    expect(gap(game.unit("clan"), game.unit("foot"))).toBeCloseTo(100, -1);
    expect(Math.abs(1600 - game.unit("clan").y - (game.unit("foot").y - 1000))).toBeLessThanOrEqual(100);
  });

  test("a second line keeps up with the first, and goes through its own guns", () => {
    const lines = position([scot("first", "highlanders", 20, [30, 20]), scot("second", "highlanders", 20, [30, 21])]);
    expect(lines.turn({ first: ADVANCE, second: ADVANCE }).unit("second").y).toBeCloseTo(1800, -1);
    const guns = position([scot("gun", "french-artillery", 4, [30, 20]), scot("clan", "highlanders", 20, [30, 21.5])]);
    expect(guns.turn({ clan: ADVANCE }).unit("clan").y).toBeCloseTo(1850, -1);
  });

  test("a march stands until the unit arrives, and a retirement is one half move", () => {
    const game = position([scot("clan", "highlanders", 20, [30, 30])]).turn({ clan: march(30, 23) });
    expect([1, 2, 3].map(() => game.turn().unit("clan").y)).toEqual([2400, 2300, 2300]);
    expect(game.state.orders).toEqual({});
    expect(
      game
        .turn({ clan: { kind: "retire" } })
        .turn()
        .unit("clan"),
    ).toMatchObject({ y: 2450, facing: 0 });
  });

  test("a change of face or formation is about the centre, and leaves no time to fire", () => {
    for (const order of [{ kind: "face", facing: 180 }, form("column")]) {
      const game = position([
        redcoat("foot", "line", 24, [30, 10], { facing: order.kind === "face" ? 90 : 180 }),
        scot("clan", "highlanders", 30, [30, 16]),
      ]);
      expect(game.turn({ foot: order }).unit("foot")).toMatchObject({ x: 3000, y: 1000, facing: 180 });
      expect(game.rolls("cls.volley", "foot")).toEqual([]);
    }
  });

  test("only a line can charge, and only what is near and ahead", () => {
    const attempt = (troops, at, more) => () =>
      position([scot("unit", troops, 4, at, more), redcoat("foot", "line", 24, [30, 10])]).order(
        "unit",
        charge("foot"),
      );
    expect(attempt("highlanders", [30, 14], { formation: "column" })).toThrow(/in line/);
    expect(attempt("hussars", [30, 14], { formation: "skirmish" })).toThrow(/in line/);
    expect(attempt("highlanders", [30, 20])).toThrow(/too far/);
    expect(attempt("highlanders", [30, 14], { facing: 180 })).toThrow(/arc/);
  });

  test("Jacobite horse may dismount for good, and Government horse may not", () => {
    const game = position([scot("horse", "jacobite-horse", 6, [30, 30]), redcoat("dragoons", "dragoons", 10, [30, 5])]);
    expect(() => game.order("dragoons", { kind: "dismount" })).toThrow(/Only Jacobite horse/);
    expect(game.turn({ horse: { kind: "dismount" } }).unit("horse")).toMatchObject({
      troops: "dismounted",
      width: 150,
    });
  });
});

describe("squares", () => {
  test.each([
    ["atholl", 11, /takes 12/],
    ["irish-picquets", 9, /takes 12/],
    ["highlanders", 30, /only the Atholl/],
  ])("%s with %i figures cannot form one", (troops, figures, why) => {
    expect(() => position([scot("unit", troops, figures, [30, 30])]).order("unit", form("square"))).toThrow(why);
  });

  const scene = () => position([redcoat("foot", "line", 24, [30, 10]), scot("horse", "jacobite-horse", 10, [30, 16])]);

  test("a unit forming square does not fire, and meets that turn's charge in line", () => {
    const game = scene().turn({ foot: form("square"), horse: charge("foot") });
    expect(game.rolls("cls.volley", "foot")).toEqual([]);
    expect(game.modifiers("cls.melee", "horse")).toEqual({ charge: 2 });
  });

  test("once formed it cannot move, and horse has no increment against it", () => {
    const game = scene().turn({ foot: form("square") });
    expect(() => game.order("foot", ADVANCE)).toThrow(/cannot move/);
    game.turn({ horse: charge("foot") });
    expect(game.modifiers("cls.melee", "horse")).toEqual({});
    expect(game.modifiers("cls.melee", "foot")).toEqual({ "square against horse": 2 });
  });
});

describe("impetuous movement", () => {
  const moor = (faces) => {
    const clans = [50, 44, 38, 20].map((x) => scot(`at-${x}`, "highlanders", 20, [x, 30]));
    const others = [scot("english", "manchester", 15, [12, 30]), redcoat("foot", "line", 100, [47, 12])];
    const game = position([...clans, ...others], { impetuous: true, organise: true });
    return game.rolling({ "cls.impetuous": faces }).turn();
  };

  test("is tested from the right, and only a 6 within 4 inches makes a 5 fail", () => {
    const game = moor([6, 5, 5, 5]);
    expect([50, 44, 38, 20].map((x) => game.unit(`at-${x}`).y)).toEqual([2700, 2700, 3000, 3000]);
    expect(game.rolls("cls.impetuous", "english")).toEqual([]);
  });

  test("a unit that fails takes no orders, tests no more, and moves twice a turn until it charges", () => {
    const game = moor([6, 1, 1, 1]).rolling({ "cls.impetuous": 1 });
    expect(() => game.order("at-50", { kind: "hold" })).toThrow(/rushing/);
    expect(game.turn().unit("at-50").y).toBe(2100);
    expect(game.turn().turn().story()).toContain("At-50 charge foot.");
    expect(game.rolls("cls.impetuous", "at-50")).toHaveLength(1);
  });
});

test("a charge that a friend blocks is told of, and one that gets home is not said to fail", () => {
  const told = (...more) =>
    position([scot("horse", "jacobite-horse", 8, [30, 24]), redcoat("foot", "line", 20, [30, 16]), ...more])
      .turn({ horse: charge("foot") })
      .save.journal.flatMap(({ events }) => events.map(({ text }) => text));
  expect(told(scot("friend", "manchester", 12, [32, 22.5]))).toContain("Horse charge, but reach no enemy.");
  expect(told().join()).toMatch(/Horse charge foot/);
  expect(told().join()).not.toMatch(/reach no enemy/);
});
