import { expect, test } from "vitest";
import { jacobite, move, ONE_MOVE, POSTS, position, redcoat } from "./position.testing.ts";

const PETARD = { type: "petard", unit: "a", gate: "gate" };
const atGate = (face, units = [], more = {}) =>
  position([jacobite("a", [24, 31]), ...units], more)
    .at("orders")
    .rolling({ "storm.petard": [face] })
    .do(PETARD);

test("a petard needs 6 inches to spare at the gate", () => {
  const from = (y) =>
    position([jacobite("a", [24, y])])
      .rolling(ONE_MOVE)
      .do(PETARD);
  expect(from(31).rolls("storm.petard")).toHaveLength(1);
  expect(from(31.5).rolls("storm.petard")).toHaveLength(0);
  expect(from(31.5).unit("a").y).toBe(2500);
});

test("on a 1 or 2 it fails, and can be set again only next turn", () => {
  const table = atGate(2, [jacobite("b", [30, 40])]);
  expect(table.state.ruins).toEqual([]);
  expect(table.refusal({ ...PETARD, unit: "b" })).toMatch(/next turn/);
  expect(table.endTurn().endTurn().at("orders").refusal(PETARD)).toBeNull();
});

test("the switch makes a 2 a blast", () => {
  expect(atGate(2, [], { rulings: { "petard-two": "blast" } }).unit("a").casualties).toBe(1);
});

test("a blast costs friend and foe within 12 inches a casualty, and nobody charges", () => {
  const units = [
    jacobite("near", [30, 36]),
    jacobite("far", [24, 37.1]),
    redcoat("g", [24, 15]),
    redcoat("h", POSTS.north),
  ];
  const table = atGate(3, units);
  expect(table.state.units.slice(0, 5).map(({ casualties }) => casualties)).toEqual([1, 1, 0, 1, 0]);
  expect([table.state.ruins, table.state.contacts]).toEqual([[{ work: "gate", by: "petard" }], []]);
});

test("on 4 or more the stormers charge the nearest defender at ground level", () => {
  const table = atGate(4, [redcoat("wall", POSTS.south), redcoat("far", [24, 11]), redcoat("near", [22, 16])]);
  expect(table.state.contacts).toMatchObject([{ charger: "a", target: "near" }]);
  expect(table.state.entered).toBe("petard");
});

test("they close up to fight in the gateway itself if it is blocked", () => {
  const table = atGate(4, [redcoat("g", [24, 20.5])]);
  expect(table.state.contacts).toMatchObject([{ target: "g" }]);
  expect(table.unit("a")).toMatchObject({ width: 200, y: 2250 });
});

test("with nobody in the yard they halt inside the gate", () => {
  expect(atGate(6).unit("a")).toMatchObject({ x: 2400, y: 2050, wayIn: "petard" });
});

test("an engaged unit has no petard, and nor has the garrison", () => {
  const table = position([jacobite("a", [24, 31]), redcoat("g", [24, 40], { facing: 0 }), redcoat("h", [40, 31])]);
  table.at("orders", "government");
  expect(table.refusal({ ...PETARD, unit: "h" })).toMatch(/besieger's foot/);
  table.do({ type: "charge", unit: "g", target: "a" }).endTurn();
  expect(table.at("orders", "jacobite").refusal(PETARD)).toMatch(/in a melee/);
});

test("a shut gate is opened for the garrison, and stays shut behind it", () => {
  const table = position([redcoat("g", [24, 18]), jacobite("a", [40, 50])]).at("orders", "government");
  expect(table.do(move("g", [20, 32], 180)).unit("g").y).toBe(3200);
  expect(table.at("orders", "jacobite").refusal(move("a", [24, 18]))).toMatch(/walls are in the way/);
});
