import { describe, expect, test } from "vitest";
import { readScenario } from "../../catalogue/scenario-file.ts";
import { sitting } from "../../engine/sitting.testing.ts";
import { across, area, jacobite, redcoat, skirmish } from "./geometry/skirmish.testing.ts";

const firer = jacobite("a", "infantry", 20, 30);
const doomed = redcoat("b", "infantry", 20, 22, { hits: 18 });

test("a turn is movement, shooting, melee and elimination, and then the other side's", () => {
  const game = skirmish([firer, doomed, jacobite("c", "cavalry", 50, 30), redcoat("d", "infantry", 50, 22)]);
  expect(() => game.table.act("government", { type: "end", phase: "movement" })).toThrow(/for the Jacobites/);
  expect(() => game.order({ type: "shoot", unit: "a", target: "b" })).toThrow(/after movement/);
  game.charge("c", "d").order({ type: "end", phase: "movement" });
  expect(() => game.move("a", 20, 29)).toThrow(/Movement is over/);
  expect(game.shoot("a", "b").table.story()).toMatch(/C charge d.*A fire at b.*C strike.*D strike.*B break/s);
  expect(game.table.due).toEqual(["government"]);
});

describe("elimination", () => {
  test.each([
    ["infantry", "seasoned", "R", 19],
    ["infantry", "raw", "R", 13],
    ["highlanders", "seasoned", "R", 19],
    ["highlanders", "militia", "R", 13],
    ["cavalry", "seasoned", "R", 13],
    ["cavalry", "militia", "R", 7],
    ["skirmishers", "raw", "R", 6],
    ["artillery", "seasoned", "R", 6],
    ["mortars", "militia", "R", 6],
    ["infantry", "seasoned", "S", 13],
    ["cavalry", "raw", "S", 5],
  ])("%s, %s, %s, go at %d hits", (type, grade, size, limit) => {
    const after = (hits) =>
      skirmish([firer, redcoat("b", type, 20, 22, { grade, size, hits: hits - 4, regiment: "r1" })])
        .shoot("a", "b")
        .unit("b");
    expect(after(limit - 1).status).toBe("standing");
    expect(after(limit)).toMatchObject({ status: "removed", regiment: "r1" });
  });

  test("panic gives D3 hits to friends within 12 inches who can see it", () => {
    const friends = [
      redcoat("near", "cavalry", 36, 22),
      redcoat("far", "cavalry", 20, 7.9),
      redcoat("hidden", "cavalry", 8, 22),
    ];
    const after = (more) => {
      const game = skirmish([firer, doomed, ...friends], { terrain: [area("building", 12, 18, 14, 26)], ...more });
      return ["near", "far", "hidden", "a"].map(game.shoot("a", "b").hits);
    };
    expect(after()).toEqual([2, 0, 0, 0]);
    expect(after({ rulings: { panic: "all" } })).toEqual([2, 0, 0, 2]);
    expect(after({ weather: "fog" })).toEqual([0, 0, 0, 0]);
  });

  test("it spreads from each unit that it removes", () => {
    const friends = [
      redcoat("c", "cavalry", 32, 22, { hits: 11 }),
      redcoat("d", "cavalry", 44, 22),
      redcoat("e", "cavalry", 26, 15),
    ];
    const game = skirmish([firer, doomed, ...friends]).shoot("a", "b");
    expect([game.unit("c").status, game.hits("d"), game.hits("e")]).toEqual(["removed", 2, 4]);
  });
});

describe("commanders", () => {
  const hurt = jacobite("a", "highlanders", 20, 30, { hits: 10 });
  const chief = jacobite("chief", "commander", 20, 40);
  const sub = jacobite("sub", "sub-commander", 24, 40);

  test("an army has at most one commander and three sub-commanders", () => {
    const staff = (type, count) => skirmish(Array.from({ length: count }, (_, at) => jacobite(`c${at}`, type, 9, 9)));
    expect(staff("sub-commander", 3).table.state.commanders).toHaveLength(3);
    expect(() => staff("sub-commander", 4)).toThrow(/a side may have 3 sub-commanders/);
    expect(() => staff("commander", 2)).toThrow(/a side may have 1 commander/);
  });

  test("the commander takes off D6 hits and a sub-commander D6 − 2, once each", () => {
    const game = skirmish([hurt, chief, sub]);
    expect([game.rally("chief", "a").hits("a"), game.rally("sub", "a").hits("a")]).toEqual([6, 4]);
    game.endTurn().endTurn();
    expect(() => game.rally("chief", "a")).toThrow(/stays with it/);
    expect(() => game.move("sub", 24, 45)).toThrow(/stays with it/);
  });

  test("a rally of nothing spends him all the same", () => {
    const game = skirmish([hurt, sub], {}, { "onehour.rally": 1 }).rally("sub", "a");
    expect([game.hits("a"), game.unit("sub").joined]).toEqual([10, "a"]);
  });

  test("he must be able to ride into contact", () => {
    expect(() => skirmish([hurt, { ...chief, at: [20, 44] }]).rally("chief", "a")).toThrow(/Too far/);
    expect(() => skirmish([hurt, chief]).move("chief", 20, 38).rally("chief", "a")).toThrow(/already ridden/);
    expect(() => skirmish([hurt, chief], { terrain: [across("river", 35)] }).rally("chief", "a")).toThrow(
      /cannot cross/,
    );
  });

  test("he may rally a unit in melee, and is lost with it", () => {
    const game = skirmish([{ ...hurt, hits: 18 }, { ...chief, at: [20, 35] }, redcoat("b", "cavalry", 20, 22)]).charge(
      "a",
      "b",
    );
    expect(game.rally("chief", "a").endTurn().table.story()).toContain("Chief is lost with them.");
  });

  test("alone, he cannot be attacked and blocks nothing", () => {
    const game = skirmish([hurt, jacobite("f", "infantry", 25, 30), redcoat("b", "commander", 20, 26)]);
    expect(() => game.charge("a", "b")).toThrow(/cannot be attacked/);
    expect(game.move("a", 20, 26).unit("a").y).toBe(2600);
    expect(() => game.shoot("f", "b")).toThrow(/cannot be attacked/);
  });

  test("once all have rallied, nobody advances on the enemy", () => {
    const units = [hurt, chief, sub, redcoat("b", "infantry", 20, 22)];
    expect(skirmish(units).rally("sub", "a").move("a", 20, 28).unit("a").y).toBe(2800);
    const game = skirmish(units).rally("sub", "a").rally("chief", "a");
    expect(() => game.move("a", 20, 29)).toThrow(/no nearer/);
    expect(() => game.charge("a", "b")).toThrow(/will not charge/);
    expect(game.move("a", 20, 33).unit("a").y).toBe(3300);
  });
});

describe("victory", () => {
  const spare = redcoat("c", "cavalry", 60, 22);

  test("an army breaks when more than half is gone, and not at half", () => {
    expect(skirmish([firer, doomed], { alone: true }).shoot("a", "b").table.result.winner).toBe("jacobite");
    expect(skirmish([firer, doomed, spare], { alone: true }).shoot("a", "b").table.result).toBeNull();
  });

  test("when time runs out, fewer losses win, unless one side had only to hold", () => {
    const lastTurn = (more) => skirmish([firer, doomed, spare], { alone: true, turns: 1, ...more });
    expect(lastTurn().shoot("a", "b").endTurn().table.result.winner).toBe("jacobite");
    expect(lastTurn().endTurn().endTurn().table.result.winner).toBe("draw");
    expect(lastTurn({ holding: "government" }).shoot("a", "b").endTurn().table.result.winner).toBe("government");
  });
});

test("at Falkirk the dragoons must ride into a volley, and then charge", () => {
  const table = sitting({ scenario: "falkirk" });
  const obey = () => {
    while (table.look("government").choices[0].action.type !== "end")
      table.act("government", table.look("government").choices[0].action);
  };
  const end = { type: "end", phase: "movement" };
  const shirk = { type: "move", places: [{ unit: "u18", x: 3350, y: 800, facing: 180 }] };
  expect(() => table.act("government", { type: "charge", unit: "u18", target: "u5" })).toThrow(/Out of reach/);
  for (const action of [end, shirk]) expect(() => table.act("government", action)).toThrow(/must ride into/);
  obey();
  table
    .act("government", end)
    .act("jacobite", end)
    .rolling({ "onehour.shoot": 2 })
    .act("jacobite", { type: "fire-at-will" });
  expect(table.story()).toMatch(/Atholl Brigade fire at \w+'s Dragoons/);
  for (const action of [end, shirk]) expect(() => table.act("government", action)).toThrow(/must charge/);
  obey();
  expect(table.state.melees).toHaveLength(2);
});

test("parties deploy in their own zones, commanders and all", () => {
  const zone = (side, top) => ({ side, zone: area("", 0, top, 40, top + 8).points });
  const units = [firer, doomed, jacobite("chief", "commander", 0, 0)].map((unit) => ({ ...unit, at: undefined }));
  const game = skirmish(units, { alone: true, deployment: [zone("government", 0), zone("jacobite", 40)] });
  const place = (y) => ({ type: "deploy", places: [{ unit: "b", x: 500, y, facing: 180 }] });
  expect(() => game.order(place(2000))).toThrow(/inside the deployment zone/);
  game.order(place(400)).order({ type: "deployed" }).order({ type: "deployed" });
  expect([game.unit("b").y, game.unit("chief").y > 4000, game.table.state.phase]).toEqual([400, true, "movement"]);
});

test("a bad file is told its line, its field and what was expected", () => {
  const text =
    "id: x\nsystem: onehour\ntitle: X\nunits:\n  - { name: A, side: jacobite, type: hilanders, at: [5, 5] }\n";
  expect(() => readScenario(text, "x.yaml")).toThrow(/line 5: units\[0\]\.type must be .*Did you mean "highlanders"/);
});
