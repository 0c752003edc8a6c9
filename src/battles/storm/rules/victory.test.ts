import { expect, test } from "vitest";
import { towerPlan } from "../geometry/plans.ts";
import { charge, jacobite, move, POSTS, position, redcoat } from "../geometry/position.testing.ts";

const inTheYard = () => position([jacobite("a", [24, 20]), redcoat("g", [24, 10])]).at("orders");

test("the flag falls to a unit that is still there after the defender's turn", () => {
  const table = inTheYard()
    .do(move("a", [24, 16]))
    .endTurn();
  expect(table.result).toBeNull();
  expect(table.endTurn().result).toMatchObject({ winner: "jacobite", reason: expect.stringMatching(/flag/) });
});

test("the garrison saves it by engaging that unit", () => {
  const table = inTheYard()
    .do(move("a", [24, 16]))
    .endTurn();
  expect(table.do(charge("g", "a")).endTurn().result).toBeNull();
});

test("a unit near the flag but not touching it takes nothing", () => {
  expect(
    inTheYard()
      .do(move("a", [24, 17]))
      .endTurn()
      .endTurn().result,
  ).toBeNull();
});

test("the attacker loses after 12 turns, and a sally after 8", () => {
  for (const [kind, turn, winner] of [
    ["storm", 12, "government"],
    ["sally", 8, "jacobite"],
  ]) {
    const table = position([], { kind });
    expect(table.state.active).not.toBe(winner);
    while (!table.result) table.endTurn();
    expect([table.state.turn, table.result.winner]).toEqual([turn, winner]);
  }
});

const lose = (table, ...ids) => {
  for (const id of ids) table.set(id, { removed: true });
  return table.do({ type: "end", phase: table.state.phase }).result?.winner;
};

test("losses end a storm: all the garrison's foot, half the attacker's, or both at once", () => {
  const storm = () =>
    position(
      [
        jacobite("a", [10, 60], { size: "R" }),
        jacobite("b", [20, 60]),
        jacobite("c", [30, 60]),
        redcoat("g", POSTS.south),
        redcoat("gun", POSTS.east, { arm: "gun" }),
      ],
      { spare: false },
    );
  expect([lose(storm(), "b"), lose(storm(), "a"), lose(storm(), "g"), lose(storm(), "a", "g")]).toEqual([
    undefined,
    "government",
    "jacobite",
    "draw",
  ]);
});

test("a sally succeeds by destroying every piece, or half the guard", () => {
  const sally = () =>
    position([jacobite("gun", [10, 60], { arm: "gun" }), jacobite("mortar", [20, 60], { arm: "mortar" })], {
      kind: "sally",
    });
  expect([lose(sally(), "gun"), lose(sally(), "gun", "mortar"), lose(sally(), "j-1")]).toEqual([
    undefined,
    "government",
    "government",
  ]);
});

test("a castle is lost when a turn ends with none of the garrison inside", () => {
  const table = position([redcoat("g", [24, 15])], towerPlan([24, 15])).endTurn();
  expect(table.do(move("g", [24, 8])).endTurn().result.reason).toMatch(/every building/);
});
