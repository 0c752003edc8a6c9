import { expect, test } from "vitest";
import { charge, jacobite, move, position, redcoat } from "../geometry/position.testing.ts";

const open = (units) => position(units, { works: [] });

test.each([
  [[4, 5], 0],
  [[4, 4], 12],
  [[3, 4], 12],
  [[3, 3], 24],
  [[2, 3], 36],
])("an order thrown as %j carries foot %i inches", (faces, inches) => {
  const table = open([jacobite("a", [10, 60])]).rolling({ "storm.orders": faces });
  expect(table.do(move("a", [10, 10])).unit("a").y).toBe((60 - inches) * 100);
});

test("each full 12 inches from the commander takes one from his rating", () => {
  const thrown = (x) =>
    open([jacobite("staff", [4, 60], { commander: "Murray" }), jacobite("a", [x, 60])])
      .rolling({ "storm.orders": [4, 4] })
      .do(move("a", [x, 50]));
  expect(thrown(19.9).unit("a").y).toBe(5000);
  expect(thrown(20).unit("a").y).toBe(6000);
});

test("a failure ends that commander's orders, and another takes over", () => {
  const table = open([
    jacobite("a", [4, 60], { commander: "Murray", rating: 9 }),
    jacobite("b", [10, 60], { commander: "Perth" }),
    jacobite("c", [16, 60]),
  ]).rolling({ "storm.orders": 6 });
  expect(table.do(move("a", [4, 50])).refusal(move("a", [4, 50]))).toMatch(/already acted/);
  expect(table.do(move("b", [10, 50])).story()).toMatch(
    /Murray's order to a miscarries.*Perth's order to b miscarries/s,
  );
  expect(table.state.active).toBe("government");
});

test("a group order stops at the first failure, and leaves the second commander his word", () => {
  const table = open([
    jacobite("a", [4, 60], { commander: "Murray", rating: 9 }),
    jacobite("b", [10, 60], { commander: "Perth" }),
    jacobite("c", [16, 60]),
  ]).rolling({ "storm.orders": [4, 4, 6, 6] });
  table.do({ type: "move-group", moves: [move("a", [4, 50]), move("b", [10, 50]), move("c", [16, 50])] });
  expect(["a", "b", "c"].map((id) => table.unit(id).y)).toEqual([5000, 6000, 6000]);
  expect(table.story()).not.toMatch(/Perth/);
  expect(table.refusal(move("c", [16, 50]))).toBeNull();
});

test("a rally takes off one casualty, never the last, and is the commander's final order", () => {
  const table = open([
    jacobite("a", [4, 60], { commander: "Murray" }),
    jacobite("b", [60, 50], { commander: "Perth" }),
  ]);
  table.set("a", { casualties: 2 }).set("b", { casualties: 1 });
  expect(table.refusal({ type: "rally", unit: "b" })).toMatch(/last casualty/);
  table.do({ type: "rally", unit: "a" });
  expect(table.unit("a").casualties).toBe(1);
  expect(table.state.commanders.map(({ done }) => done)).toEqual([true, false, false]);
});

test("a commander who rides to another unit has finished", () => {
  const table = open([
    jacobite("a", [4, 60], { commander: "Murray" }),
    jacobite("b", [60, 50], { commander: "Perth" }),
  ]);
  table.do({ type: "ride", commander: "Murray", unit: "b" });
  expect(table.state.commanders[0]).toMatchObject({ with: "b", done: true });
  expect(table.refusal({ type: "ride", commander: "Murray", unit: "a" })).toMatch(/finished/);
});

test("initiative gives one free move within 12 inches of an enemy, in place of an order", () => {
  const table = open([jacobite("near", [10, 44]), jacobite("far", [18, 45]), redcoat("g", [10, 30])]);
  expect(table.state.phase).toBe("initiative");
  expect(table.refusal(move("far", [18, 50]))).toMatch(/needs an order/);
  table.do(move("near", [10, 70]));
  expect(table.unit("near").y).toBe(5600);
  expect(table.rolls("storm.orders")).toEqual([]);
  expect(table.state.phase).toBe("orders");
  expect(table.refusal(move("near", [10, 60]))).toMatch(/already acted/);
});

test("a disordered unit cannot move until its own turn has ended", () => {
  const table = open([jacobite("a", [10, 60])]).set("a", { disordered: true });
  expect(table.refusal(move("a", [10, 50]))).toMatch(/disordered/);
  expect(table.endTurn().unit("a").disordered).toBe(false);
});

test("a shaken unit may move but not charge", () => {
  const table = open([jacobite("a", [10, 60]), redcoat("g", [10, 40])]).set("a", { casualties: 2 });
  expect(table.refusal(charge("a", "g"))).toMatch(/shaken/);
  expect(table.refusal(move("a", [10, 50]))).toBeNull();
});

test("a unit passes through friends, ends on nobody and keeps an inch from the enemy", () => {
  const table = open([jacobite("a", [10, 60]), jacobite("b", [10, 56]), redcoat("g", [10, 40])]);
  expect(table.refusal(move("a", [10, 55]))).toMatch(/cannot stand on b/);
  expect(table.refusal(move("a", [10, 42.5]))).toMatch(/Only a charge/);
  expect(table.do(move("a", [10, 43])).unit("a").y).toBe(4300);
});

test("horse move 18 inches and guns 6, round what they cannot cross", () => {
  const lake = {
    kind: "lake",
    points: [
      [26, 50],
      [34, 50],
      [34, 55],
      [26, 55],
    ],
  };
  const table = position(
    [jacobite("horse", [4, 60], { arm: "horse" }), jacobite("gun", [10, 60], { arm: "gun" }), jacobite("a", [30, 58])],
    { works: [], terrain: [lake] },
  );
  const free = () => table.rolling({ "storm.orders": [4, 4] });
  table.edit((state) => Object.assign(state.commanders[0], { with: "gun" }));
  expect(
    free()
      .do(move("horse", [4, 10]))
      .unit("horse").y,
  ).toBe(4200);
  expect(
    free()
      .do(move("gun", [10, 10]))
      .unit("gun").y,
  ).toBe(5400);
  table.rolling({ "storm.orders": [3, 4] }).do(move("a", [30, 47]));
  expect(table.unit("a").y).toBeGreaterThan(4700);
  expect(table.unit("a").x).not.toBe(3000);
});
