import { describe, expect, test } from "vitest";
import { towerPlan, townPlan, trenchPlan } from "../geometry/plans.ts";
import { FORT, jacobite, move, occupy, POSTS, position, redcoat, shoot } from "../geometry/position.testing.ts";
import { shotAt } from "../geometry/shots.ts";

const shotOf = (table, firer, target) => shotAt(table.field(), table.unit(firer), target);
const gun = (at, arm = "gun") => jacobite("gun", at, { arm });

describe("in the open", () => {
  const facing = (y, more) =>
    position([jacobite("a", [10, y], more), redcoat("g", [10, 10])], { works: [] }).at("shooting");

  test("a 4 hits, a 6 also disorders, and a failed save is a casualty", () => {
    const table = facing(22, { size: "R" }).rolling({ "storm.shoot": [3, 4, 6, 3, 4] });
    expect(table.do(shoot("a", "g")).unit("g")).toMatchObject({ casualties: 1, disordered: true });
  });

  test("close range is one easier, and being shaken one harder", () => {
    expect(facing(18).do(shoot("a", "g")).rolls("storm.shoot")[0].label).toMatch(/3\+/);
    const shaken = facing(22).set("a", { casualties: 2 });
    expect(shaken.do(shoot("a", "g")).rolls("storm.shoot")[0].label).toMatch(/5\+/);
  });

  test.each([
    [{ size: "R" }, 30, 3],
    [{}, 30, 2],
    [{ arm: "highland" }, 30, 1],
    [{ arm: "gun" }, 18, 3],
    [{ arm: "gun" }, 36, 2],
    [{ arm: "gun" }, 37, 1],
    [{ arm: "light-gun" }, 31, 1],
    [{ arm: "mortar" }, 36, 2],
  ])("%j at y = %i throws %i dice", (troops, y, dice) => {
    expect(shotOf(facing(y, troops), "a", "g").dice).toBe(dice);
  });

  test.each([
    [{}, 30.1, /can reach 18/],
    [{ arm: "horse" }, 20, /cannot shoot/],
    [{ arm: "mortar" }, 17, /less than 6/],
    [{ facing: 180 }, 20, /front arc/],
  ])("%j at y = %d has no shot", (troops, y, reason) => {
    expect(facing(y, troops).refusal(shoot("a", "g"))).toMatch(reason);
  });

  test("a gun past half range hits on 5, and raw troops then save on 6", () => {
    const table = facing(40, { arm: "gun" })
      .set("g", { grade: "raw" })
      .rolling({ "storm.shoot": [5, 5] });
    const [hit, save] = table.do(shoot("a", "g")).rolls("storm.shoot");
    expect([hit.label, save.need, table.unit("g").casualties]).toEqual(["Shooting, 5+ to hit", 6, 1]);
  });

  test("a unit hides what is behind it from a gun, but not from a mortar", () => {
    const behind = (arm) =>
      position([gun([10, 30], arm), jacobite("b", [10, 20]), redcoat("g", [10, 10])], { works: [] });
    expect(shotOf(behind("gun"), "gun", "g")).toBe("B hides the target.");
    expect(shotOf(behind("mortar"), "gun", "g").dice).toBe(2);
  });

  test("a trench covers like a rampart", () => {
    const table = position([jacobite("a", [20, 50]), redcoat("g", [20, 40])], trenchPlan([20, 40]));
    expect(shotOf(table, "a", "g").cover).toBe("rampart");
  });
});

describe("at a fort", () => {
  test("a unit on a rampart is hit on 5 and throws failed saves again", () => {
    const table = position([jacobite("a", [24, 36], { size: "R" }), redcoat("g", POSTS.south)]).at("shooting");
    table.rolling({ "storm.shoot": [4, 5, 5, 1, 1, 1, 4] }).do(shoot("a", "g"));
    expect(table.rolls("storm.shoot").map(({ count }) => count)).toEqual([3, 2, 2]);
    expect(table.unit("g").casualties).toBe(1);
  });

  test("the walls hide the yard, and cannon cannot harm them", () => {
    const table = position([gun([20, 40]), redcoat("g", [20, 15])]).at("shooting");
    expect(table.refusal(shoot("gun", "g"))).toMatch(/south rampart hides/);
    expect(table.refusal(shoot("gun", "south-rampart"))).toMatch(/cannot harm/);
    expect(table.refusal(shoot("gun", "south-west-bastion"))).toMatch(/cannot harm/);
  });

  test("a bastion divides its dice between two faces, the first taking the odd one", () => {
    const table = position([
      jacobite("a", [32, 36]),
      jacobite("b", [45, 23]),
      redcoat("g", POSTS.southEast, { size: "R" }),
    ]);
    table.at("shooting", "government").do(shoot("g", "b"));
    expect(table.refusal(shoot("g", "b"))).toMatch(/No face/);
    expect(
      table
        .do(shoot("g", "a"))
        .rolls("storm.shoot")
        .map(({ count }) => count),
    ).toEqual([2, 1]);
  });

  test("fort guns are fixed and cannot fire at 6 inches or less, but a relieving force's may", () => {
    const table = position([
      jacobite("near", [31, 33]),
      jacobite("far", [36, 33.1]),
      redcoat("g", POSTS.southEast, { arm: "gun" }),
      redcoat("relief", [50, 40], { arm: "gun", relief: true }),
    ]);
    expect(table.at("orders", "government").refusal(move("g", [24, 15]))).toMatch(/fixed/);
    expect(table.refusal(move("relief", [50, 44]))).toBeNull();
    expect(table.at("shooting").refusal(shoot("g", "near"))).toMatch(/within 6/);
    expect(table.refusal(shoot("g", "far"))).toBeNull();
  });

  test("two unsaved hits from guns open the gate, and those who march in are noted", () => {
    const table = position([gun([24, 40]), jacobite("a", [30, 40])]);
    expect(table.refusal(move("a", [24, 18]))).toMatch(/walls are in the way/);
    expect(table.at("shooting").refusal(shoot("a", "gate"))).toMatch(/Muskets/);
    table.rolling({ "storm.gate": [4, 4, 3, 4] }).do(shoot("gun", "gate"));
    expect([table.state.damage.gate, table.state.ruins]).toEqual([1, []]);
    table
      .endTurn()
      .at("shooting")
      .rolling({ "storm.gate": [3, 4, 1] })
      .do(shoot("gun", "gate"));
    table
      .endTurn()
      .at("orders")
      .do(move("a", [24, 18]));
    expect([table.unit("a").y, table.state.entered]).toEqual([1800, "gunfire"]);
  });

  test("a mortar hit and a further 6 wreck a bastion with a magazine, and deny it to the garrison", () => {
    const shelled = (face, works = FORT) =>
      position([gun([32, 42], "mortar"), redcoat("g", POSTS.southEast), redcoat("h", POSTS.east)], { works })
        .at("shooting")
        .rolling({ "storm.shoot": [5, 1, 6], "storm.magazine": [face] })
        .do(shoot("gun", "g"));
    expect(shelled(5).unit("g").removed).toBe(false);
    expect(
      shelled(
        6,
        FORT.map(({ magazine: _, ...work }) => work),
      ).unit("g").removed,
    ).toBe(false);
    const table = shelled(6);
    expect(table.unit("g").removed).toBe(true);
    expect(table.at("orders", "government").refusal(occupy("h", "south-east-bastion"))).toMatch(/wrecked/);
  });
});

describe("at a castle", () => {
  const castle = (damage = {}, more = {}) =>
    position(
      [gun([24, 36]), jacobite("a", [30, 30]), redcoat("g", [24, 15], more), redcoat("h", [30.5, 15], { size: "R" })],
      towerPlan([24, 15]),
    )
      .at("shooting")
      .edit((state) => Object.assign(state.damage, damage));

  test("a gun hits on 3, and each hit does a die of damage whether or not it is saved", () => {
    const table = castle()
      .rolling({ "storm.bombard": [3, 3, 4, 5, 3, 2] })
      .do(shoot("gun", "g"));
    expect([table.state.damage.tower, table.unit("g").casualties]).toEqual([7, 1]);
  });

  test("a building's garrison saves on 3 against muskets", () => {
    const table = castle().rolling({ "storm.shoot": [4, 4, 3, 2] });
    expect(table.do(shoot("a", "h")).unit("h").casualties).toBe(1);
  });

  test.each([
    ["tower", "g", 24],
    ["east-range", "h", 18],
  ])("the %s falls on %s at %i points", (module, inside, value) => {
    const struck = (damage) =>
      castle({ [module]: value - 3 })
        .rolling({ "storm.bombard": [3, 1, 6, damage] })
        .do(shoot("gun", module));
    expect(struck(2).unit(inside).removed).toBe(false);
    expect(struck(3).unit(inside).removed).toBe(true);
  });

  test("its garrison divides its fire over the open faces", () => {
    const table = castle().at("shooting", "government");
    expect(table.field().fortress.posts.map(({ faces }) => faces.length)).toEqual([2, 3, 3]);
    expect([shotOf(table, "h", "a").dice, shotOf(table, "g", "a").dice]).toEqual([1, 1]);
  });

  test("it is left on initiative only within 2 points of falling, and otherwise by order", () => {
    const out = move("g", [24, 11]);
    expect(castle({ tower: 21 }).at("initiative", "government").refusal(out)).toMatch(/takes an order/);
    const tottering = castle({ tower: 22 }).at("initiative", "government").set("g", { disordered: true });
    expect(tottering.do(out).unit("g").post).toBeNull();
    const ordered = castle()
      .at("orders", "government")
      .rolling({ "storm.orders": [4, 4] });
    expect(ordered.do(move("g", [24, 2])).unit("g")).toMatchObject({ post: null, y: 1150 });
  });

  test("a length of town wall is a module of 24 points, and its fall opens a way in", () => {
    const table = position([gun([12, 40]), jacobite("a", [18, 40])], townPlan([36, 20], 72)).at("shooting");
    table.edit((state) => Object.assign(state.damage, { "west-wall-2": 20 }));
    table.rolling({ "storm.bombard": [3, 3, 3, 1] }).do(shoot("gun", "west-wall-2"));
    expect(table.rolls("storm.bombard")).toHaveLength(3);
    expect(table.at("orders", "jacobite").do(move("a", [8, 14])).state.entered).toBe("breach");
  });
});
