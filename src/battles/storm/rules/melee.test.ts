import { describe, expect, test } from "vitest";
import { towerPlan, townPlan } from "../geometry/plans.ts";
import {
  charge,
  jacobite,
  move,
  ONE_MOVE,
  occupy,
  POSTS,
  position,
  redcoat,
  TWO_MOVES,
} from "../geometry/position.testing.ts";

const blows = (table) => table.rolls("storm.strike").filter(({ label }) => label !== "Saves");
const fought = (table, action = charge("a", "g")) => table.at("orders").do(action).endTurn();
const open = (...more) => position([jacobite("a", [20, 40]), redcoat("g", [20, 30]), ...more], { works: [] });
/** The charger causes so many casualties and takes none. */
const hitting = (count) => ({ "storm.strike": [...[6, 6, 6, 6].fill(1, count), ...Array(count + 4).fill(1)] });

describe("on the ground", () => {
  test("a charge in front meets closing fire and hits on 3, and later rounds hit on 4", () => {
    const table = fought(open()).endTurn();
    expect(table.story()).toMatch(/G gives closing fire at a/);
    expect(table.rolls("storm.shoot")[0].label).toMatch(/3\+/);
    expect(
      blows(table)
        .slice(0, 4)
        .map(({ need }) => need),
    ).toEqual([3, 4, 4, 4]);
  });

  test("a flank gives no closing fire, takes one attacker, and divides the defender's dice", () => {
    const table = open(jacobite("b", [30, 30], { facing: 270 }), jacobite("c", [34, 30], { facing: 270 })).at("orders");
    table.do(charge("b", "g"));
    expect(table.story()).not.toMatch(/closing fire/);
    expect(table.refusal(charge("c", "g"))).toMatch(/already engaged/);
    expect(
      blows(fought(table))
        .slice(0, 4)
        .map(({ count }) => count),
    ).toEqual([4, 2, 4, 2]);
  });

  test("Highlanders throw their misses again in a charge", () => {
    expect(blows(fought(open().set("a", { arm: "highland" })))[1].label).toMatch(/Misses again/);
  });

  test("steady friends support from the rear and each flank, one to a place", () => {
    const friends = [
      redcoat("r", [20, 26]),
      redcoat("r2", [20, 23]),
      redcoat("left", [26, 30]),
      redcoat("right", [14, 30]),
    ];
    expect(fought(open(...friends)).story()).toMatch(/goes to g, by 3 to 0, counting 3 supports/);
    expect(fought(open(...friends).set("left", { casualties: 2 })).story()).toMatch(/by 2 to 0/);
  });

  test.each([
    [[3, 4], { y: 3000, disordered: false, removed: false }],
    [[3, 3], { y: 1800, disordered: false, removed: false }],
    [[2, 3], { y: 1800, disordered: true, removed: false }],
    [[2, 2], { removed: true }],
  ])("a beaten unit that throws %j ends as %j", (faces, expected) => {
    const table = open().rolling({ ...hitting(1), "storm.break": faces });
    expect(fought(table).unit("g")).toMatchObject(expected);
  });

  test("casualties beyond stamina and disorder lower the test, and the excess is then dropped", () => {
    const table = fought(open().set("g", { disordered: true }).rolling(hitting(4)));
    expect(table.rolls("storm.break")[0].modifiers.map(({ by }) => by)).toEqual([-2, -1]);
    expect(table.unit("g").casualties).toBe(2);
  });

  test("a 6 holds against fire, but loses a gun", () => {
    const shotAt = (arm) =>
      open()
        .set("g", { arm, casualties: 2 })
        .at("shooting")
        .rolling({ "storm.shoot": [4, 1, 1], "storm.break": [3, 4] })
        .do({ type: "fire-at-will" })
        .unit("g");
    expect(shotAt("foot")).toMatchObject({ y: 3000, removed: false });
    expect(shotAt("gun").removed).toBe(true);
  });

  test("a unit with nowhere to go is lost, and keeps its regiment's id", () => {
    const table = position(
      [jacobite("a", [2, 10]), jacobite("b", [5.5, 2], { facing: 270 }), redcoat("g", [2, 1], { regiment: "guise" })],
      { works: [] },
    );
    fought(table.rolling({ ...hitting(1), "storm.break": [3, 3] }));
    expect(table.story()).toMatch(/nowhere to go/);
    expect(table.unit("g")).toMatchObject({ removed: true, regiment: "guise" });
  });
});

describe("at the walls", () => {
  const escalade = (...more) => position([jacobite("a", [27, 34]), redcoat("g", POSTS.south), ...more]);

  test("ladders take a whole move after the foot of the wall is reached", () => {
    const climb = (dice) =>
      position([jacobite("a", [27, 34])])
        .rolling(dice)
        .do(occupy("a", "south-rampart"));
    expect(climb(ONE_MOVE).unit("a")).toMatchObject({ post: null, y: 2500 });
    expect(climb(TWO_MOVES).unit("a").post).toBe("south-rampart");
    expect(climb(TWO_MOVES).state.entered).toBe("ladders");
    const waiting = position([jacobite("a", [27, 25])]).rolling(ONE_MOVE);
    expect(waiting.do(occupy("a", "south-rampart")).unit("a").post).toBe("south-rampart");
  });

  test("shaken foot, horse and guns cannot climb", () => {
    const refused = (fields) =>
      position([jacobite("a", [27, 34])])
        .set("a", fields)
        .refusal(occupy("a", "south-rampart"));
    expect(refused({ casualties: 2 })).toMatch(/shaken/);
    expect([refused({ arm: "horse" }), refused({ arm: "gun" })].join()).toMatch(/Only foot.*Only foot/);
  });

  test("from ladders even Highlanders hit on 5 with no second throw, after closing fire", () => {
    const table = fought(escalade().set("a", { arm: "highland" }));
    expect(table.story()).toMatch(/closing fire/);
    expect(
      blows(table)
        .slice(0, 2)
        .map(({ need, count }) => [need, count]),
    ).toEqual([
      [5, 4],
      [4, 4],
    ]);
  });

  test("on ladders only the rear supports, for either side", () => {
    expect(fought(escalade(jacobite("flank", [20.5, 25]), redcoat("side", POSTS.southEast))).story()).toMatch(
      /drawn at 0/,
    );
    expect(fought(escalade(jacobite("rear", [27, 29]))).story()).toMatch(/goes to a, by 1 to 0/);
    expect(fought(escalade(redcoat("yard", [26, 18]))).story()).toMatch(/goes to g, by 1 to 0/);
  });

  test("a bastion's defenders strike with half their dice, and its gun gives no closing fire", () => {
    const bastion = (more) => fought(position([jacobite("a", [32, 34]), redcoat("g", POSTS.southEast, more)]));
    expect(blows(bastion({ size: "R" }))[1].count).toBe(3);
    expect(bastion({ arm: "gun" }).story()).not.toMatch(/closing fire/);
  });

  test("a unit driven off a rampart drops into the yard, and the winner takes its place", () => {
    const table = fought(escalade().rolling({ ...hitting(1), "storm.break": [3, 3] }));
    expect(table.unit("g")).toMatchObject({ post: null, y: 2050 });
    expect([table.unit("a").post, table.state.entered]).toEqual(["south-rampart", "ladders"]);
  });

  test("it takes one move to the next section, and one to get down", () => {
    const from = (dice, action) =>
      position([redcoat("g", POSTS.south), jacobite("a", [60, 60])])
        .at("orders", "government")
        .rolling(dice)
        .do(action)
        .unit("g");
    expect(from(ONE_MOVE, occupy("g", "east-rampart")).post).toBe("south-east-bastion");
    expect(from(TWO_MOVES, occupy("g", "east-rampart")).post).toBe("east-rampart");
    expect(from(ONE_MOVE, move("g", [24, 12]))).toMatchObject({ post: null, y: 2050 });
    expect(from(TWO_MOVES, move("g", [24, 12]))).toMatchObject({ post: null, y: 1200 });
  });

  test("a charge along the wall needs no ladder", () => {
    const table = fought(position([jacobite("a", POSTS.southEast), redcoat("g", POSTS.south)]));
    expect(blows(table)[0].need).toBe(3);
  });

  test("a building is entered in a whole move, and is worth 2 to its holder", () => {
    const castle = () => position([jacobite("a", [24, 28]), redcoat("g", [24, 15])], towerPlan([24, 15]));
    expect(fought(castle()).story()).toMatch(/by 2 to 0, counting the building/);
    const enter = (dice) => castle().at("orders").rolling(dice).do(occupy("a", "east-range")).unit("a").post;
    expect([enter(ONE_MOVE), enter(TWO_MOVES)]).toEqual([null, "east-range"]);
  });

  test("a town's walls and towers are climbed by ladder", () => {
    for (const x of [20, 27.5]) {
      const table = fought(position([jacobite("a", [x, 30]), redcoat("g", [x, 20])], townPlan([36, 20], 72)));
      expect(blows(table)[0].need).toBe(5);
    }
  });
});
