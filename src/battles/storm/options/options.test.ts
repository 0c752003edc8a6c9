import { describe, expect, test } from "vitest";
import { towerPlan, townPlan } from "../geometry/plans.ts";
import {
  charge,
  FORT,
  jacobite,
  move,
  ONE_MOVE,
  occupy,
  POSTS,
  position,
  redcoat,
  shoot,
} from "../geometry/position.testing.ts";
import { prospectOfShot } from "../geometry/prospects.ts";
import { coverOf, shotAt } from "../geometry/shots.ts";

const task = (unit, name) => ({ type: "task", unit, task: name });
const atGate = (unit) => ({ type: "petard", unit, gate: "gate" });
const fortWith = (id, more) => FORT.map((work) => (work.id === id ? { ...work, ...more } : work));
const orders = (units, rulings, more) => position(units, { rulings, ...more }).at("orders");
const shooting = (units, rulings, more) => position(units, { rulings, ...more }).at("shooting");
const TOWER = towerPlan([24, 15]).works;
const guard = redcoat("guard", POSTS.east);

describe("ladder contests", () => {
  test.each([
    [[4, 3], {}, 1],
    [[3, 3], {}, 0],
    [[3, 3], { "ladder-ties": "attacker" }, 1],
  ])("dice of %j with %j leave %i on the ladders", (faces, ties, contacts) => {
    const table = orders([jacobite("clan", [40, 15]), guard], { "ladder-contests": "on", ...ties });
    table.rolling({ "works.ladder-contest": faces }).do(charge("clan", "guard"));
    expect(table.state.contacts).toHaveLength(contacts);
    expect(table.story()).toMatch(contacts ? /stand firm against/ : /thrown down/);
  });
});

describe("battering", () => {
  const ON = { "gate-battering": "on" };

  test("foot break a gate on a 6, with 1 for each sapper, and have one try a turn", () => {
    const units = (sappers) => [jacobite("clan", [24, 30], { sappers }), jacobite("more", [34, 32]), guard];
    const held = orders(units(0), ON).rolling({ "works.batter": 5 });
    held.do(atGate("clan"));
    expect(held.state.ruins).toEqual([]);
    expect(held.refusal(atGate("more"))).toMatch(/one try/);
    const broken = orders(units(1), ON).rolling({ "works.batter": 5 });
    broken.do(atGate("clan"));
    expect(broken.state.ruins).toEqual([{ work: "gate", by: "battering" }]);
    expect(broken.rolls("storm.petard")).toEqual([]);
  });

  test("a gate needs four men", () => {
    const table = orders([jacobite("clan", [24, 30]), guard], ON).set("clan", { casualties: 2 });
    expect(table.refusal(atGate("clan"))).toMatch(/too few men/);
  });

  test.each([
    ["gun", 2 / 3],
    ["light-gun", 1 / 2],
  ])("a %s breaks it in one throw", (arm, chance) => {
    const table = shooting([jacobite("piece", [24, 40], { arm }), guard], ON);
    const field = table.field();
    expect(prospectOfShot(field, shotAt(field, table.unit("piece"), "gate")).ruins).toBeCloseTo(chance);
  });

  test("nobody enters a building until its door is broken", () => {
    const table = orders([jacobite("clan", [17, 24]), redcoat("guard", [24, 15])], ON, { works: TOWER });
    table.rolling({ "works.batter": 6 }).do(occupy("clan", "west-range"));
    expect(table.unit("clan").post).toBeNull();
    expect(table.story()).toMatch(/the door of the west range, and it gives way/);
    table.set("clan", { moved: false }).do(occupy("clan", "west-range"));
    expect(table.unit("clan").post).toBe("west-range");
  });

  test("a vacant gun is crewed on a 6, with 1 for an officer, and turned on the gate", () => {
    const units = [jacobite("clan", [40, 30]), guard, redcoat("gun", POSTS.southEast, { arm: "gun" })];
    const table = orders(units, ON);
    expect(table.refusal(task("clan", "crew"))).toMatch(/no vacant gun/);
    const { x, y, post } = table.unit("gun");
    table.set("gun", { removed: true }).set("clan", { x, y, post });
    table.rolling({ "works.crew-gun": 5, "works.batter": 3 }).do(task("clan", "crew"));
    table.at("shooting").do(shoot("gun captured", "gate"));
    expect(table.state.ruins).toEqual([{ work: "gate", by: "gunfire" }]);
    expect(table.unit("gun").removed).toBe(true);
  });
});

describe("escalade", () => {
  const ON = { escalade: "on" };

  test("ladders halve a move until they are put down", () => {
    const table = orders([jacobite("a", [6, 60]), jacobite("b", [16, 60]), guard], ON);
    table.rolling(ONE_MOVE).do(move("a", [6, 40]));
    table.do(task("b", "drop"));
    table.rolling(ONE_MOVE).do(move("b", [16, 40]));
    expect([table.unit("a").y, table.unit("b").y]).toEqual([5400, 4800]);
    expect(table.set("b", { moved: false }).refusal(occupy("b", "west-rampart"))).toMatch(/no ladders/);
  });

  test("ladders are short on a 9, and stay short at that wall", () => {
    const table = orders([jacobite("clan", [38, 15]), guard], ON).rolling({ "works.escalade": 9 });
    table.do(charge("clan", "guard"));
    expect(table.state.contacts).toEqual([]);
    expect(table.set("clan", { moved: false }).refusal(charge("clan", "guard"))).toMatch(/too short/);
  });

  test.each([
    ["foot", 3],
    ["highland", 5],
  ])("%s fight from ladders with %i dice", (arm, dice) => {
    const table = orders([jacobite("clan", [38, 15], { arm, size: "R", facing: 270 }), guard], ON);
    table.rolling({ "works.escalade": 8 }).do(charge("clan", "guard"));
    expect(table.endTurn().rolls("storm.strike")[0].faces).toHaveLength(dice);
  });

  test("a ditch keeps ladders off until fascines fill it, and the rest make a barricade", () => {
    const units = [jacobite("clan", [42, 8]), jacobite("pioneers", [38, 15], { carries: "fascines" }), guard];
    const table = orders(units, ON, { works: fortWith("east-rampart", { ditch: 1 }) });
    expect(table.refusal(charge("clan", "guard"))).toMatch(/1″ of ditch/);
    table.do(charge("pioneers", "guard"));
    expect(table.refusal(charge("clan", "guard"))).toBeNull();
    expect(table.story()).toMatch(/it is filled.\nPioneers build 2″ of barricade/);
  });

  test("a barricade is cover", () => {
    const table = orders([jacobite("pioneers", [44, 15], { carries: "fascines" }), guard], ON);
    table.do(task("pioneers", "barricade"));
    expect(coverOf(table.field(), table.unit("pioneers"))).toBe("rampart");
  });

  test("fenders make a wall harder to hit", () => {
    const chance = (rulings) => {
      const units = [jacobite("clan", [44, 15], { facing: 270 }), guard];
      const table = shooting(units, rulings, { works: fortWith("east-rampart", { fenders: true }) });
      return prospectOfShot(table.field(), shotAt(table.field(), table.unit("clan"), "guard")).casualties;
    };
    expect(chance(ON)).toBeCloseTo(chance({}) / 2);
  });

  test("each tower of a town fires once a turn", () => {
    const units = [jacobite("clan", [24, 45]), redcoat("guard", [24, 10])];
    const table = orders(units, ON, { works: townPlan([24, 20]).works }).endTurn();
    expect(table.story().match(/tower's battery fires at clan/g)).toHaveLength(2);
  });
});

describe("calibre points", () => {
  const ON = { "structure-damage": "calibre" };
  const gun = jacobite("gun", [17.5, 35], { arm: "gun" });

  test("a six-pounder does 6 a hit, and may fire a house, which then burns its garrison", () => {
    const table = shooting([gun, redcoat("guard", [17.5, 15])], ON, { works: TOWER });
    table.rolling({ "storm.bombard": 4, "works.calibre": [1, 8] }).do(shoot("gun", "west-range"));
    expect(table.state.damage["west-range"]).toBe(12);
    expect(table.state.ledger.fires).toEqual(["west-range"]);
    if (table.state.active === "jacobite") table.endTurn();
    expect(table.story()).toMatch(/The fire costs guard 1 casualty/);
  });

  test("36 points open a gap of 3″ in a rampart, which troops can march through", () => {
    const table = shooting(
      [jacobite("gun", [50, 15], { arm: "gun", facing: 270 }), jacobite("clan", [44, 20]), guard],
      ON,
    );
    table.edit((state) => Object.assign(state.damage, { "east-rampart": 30 }));
    table.rolling({ "storm.bombard": [4, 1] }).do(shoot("gun", "east-rampart"));
    expect(table.field().fortress.gaps).toMatchObject([{ kind: "breach", width: 300 }]);
    expect(table.unit("guard")).toMatchObject({ removed: false, post: "east-rampart" });
    table.at("orders", "jacobite").do(move("clan", [24, 12]));
    expect(table.story()).toMatch(/in through the gap in the east rampart/);
  });

  test("only those that a building has room for fight from it", () => {
    const units = [jacobite("clan", [17.5, 22]), redcoat("guard", [17.5, 15], { size: "R" })];
    const table = orders(units, ON, { works: TOWER });
    table.do(charge("clan", "guard"));
    expect(table.endTurn().rolls("storm.strike")[1].faces).toHaveLength(4);
  });
});

describe("hits on structures", () => {
  const battery = (damage) =>
    shooting(
      [jacobite("gun", [17.5, 35], { arm: "gun" }), redcoat("guard", [17.5, 15])],
      { "structure-damage": "hits" },
      { works: TOWER },
    )
      .edit((state) => Object.assign(state.damage, { "west-range": damage }))
      .rolling({ "storm.bombard": 4 });

  test("the gunner declares the building or the troops", () => {
    expect(battery(0).do(shoot("gun", "guard")).state.damage["west-range"]).toBe(0);
    const table = battery(0).do(shoot("gun", "west-range"));
    expect([table.state.damage["west-range"], table.unit("guard").casualties]).toEqual([2, 1]);
  });

  test("the tenth hit brings a house down on everybody", () => {
    expect(battery(8).do(shoot("gun", "west-range")).unit("guard").removed).toBe(true);
  });

  test("15 hits open 6″ of a rampart, and none harm a bastion", () => {
    const table = shooting([jacobite("gun", [50, 15], { arm: "gun", facing: 270 }), guard], {
      "structure-damage": "hits",
    });
    expect(table.refusal(shoot("gun", "north-east-bastion"))).toMatch(/cannot harm/);
    table.edit((state) => Object.assign(state.damage, { "east-rampart": 14 }));
    table.rolling({ "storm.bombard": 4 }).do(shoot("gun", "east-rampart"));
    expect(table.field().fortress.gaps).toMatchObject([{ width: 600 }]);
    expect(table.unit("guard").casualties).toBe(0);
  });
});

describe("palisades", () => {
  const line = (kind) => [...FORT, { id: "pale", kind, at: [30, 45], width: 60 }];

  test.each([
    ["palisade", 4400],
    ["inner-palisade", 4100],
  ])("climbing the %s costs part of a move", (kind, y) => {
    const table = orders([jacobite("clan", [10, 50]), guard], {}, { works: line(kind) });
    table.rolling(ONE_MOVE).do(move("clan", [10, 30]));
    expect(table.unit("clan").y).toBe(y);
  });

  test("men without ladders go round, until others have left theirs", () => {
    const units = [jacobite("clan", [10, 50]), jacobite("bare", [20, 50], { carries: "nothing" }), guard];
    const cross = (table) => table.do(move("bare", [20, 40])).story();
    expect(cross(orders(units, {}, { works: line("palisade") }))).not.toMatch(/Bare climbs/);
    expect(cross(orders(units, {}, { works: line("palisade") }).do(move("clan", [10, 40])))).toMatch(/Bare climbs/);
  });

  test("it covers a defender, is proof against muskets, and falls on him", () => {
    const units = [jacobite("gun", [20, 60], { arm: "gun" }), jacobite("clan", [12, 55]), redcoat("guard", [20, 43])];
    const table = shooting(units, {}, { works: line("palisade") });
    expect(coverOf(table.field(), table.unit("guard"))).toBe("rampart");
    expect(table.refusal(shoot("clan", "pale"))).toMatch(/Muskets cannot harm/);
    table.rolling({ "works.palisade": 10 }).do(shoot("gun", "pale"));
    expect(table.field().fortress.palisades).toEqual([]);
    expect(table.unit("guard").casualties).toBe(2);
  });
});
