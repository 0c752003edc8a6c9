import { describe, expect, test } from "vitest";
import { ADVANCE, charge, form, position, redcoat, scot, terrain } from "../geometry/position.testing.ts";

const gun = (more) => redcoat("gun", "government-artillery", 4, [30, 4], more);
const picquets = (y, more) => scot("target", "irish-picquets", 24, [30, y], more);

describe("artillery", () => {
  test.each([
    [3, 0],
    [4, 1],
    [5, 2],
    [6, 3],
  ])("ball on a %i kills %i", (face, kills) => {
    expect(
      position([gun(), picquets(20)])
        .rolling({ "cls.artillery": face })
        .turn()
        .unit("target").figures,
    ).toBe(24 - kills);
  });

  test.each([
    ["ball at 24 inches", [gun(), picquets(29.5)], {}, {}],
    ["canister at 8", [gun(), picquets(13.5)], {}, { canister: 1 }],
    ["point blank", [gun(), picquets(6.5)], {}, { canister: 1, "point blank": 1 }],
    ["Jacobite foot", [gun(), scot("target", "manchester", 15, [30, 20])], {}, { "loose ranks": -1 }],
    ["a column", [gun(), picquets(20, { formation: "column" })], {}, { "column or enfilade": 1 }],
    ["an enfiladed line", [gun(), picquets(20, { facing: 90 })], {}, { "column or enfilade": 1 }],
    ["a wood", [gun(), picquets(20)], terrain("woods", 25, 18, 35, 22), { "target in cover": -1 }],
    ["a house", [gun(), picquets(20)], terrain("building", 25, 18, 35, 22), { "target in a house": -2 }],
    ["a coehorn over a house", [gun({ mortar: true }), picquets(23.5)], terrain("building", 25, 10, 35, 12), {}],
  ])("%s", (_name, units, more, expected) => {
    expect(position(units, more).turn().modifiers("cls.artillery", "gun")).toEqual(expected);
  });

  test.each([
    ["beyond 24 inches", [gun(), picquets(29.6)], {}],
    ["with a coehorn beyond 18", [gun({ mortar: true }), picquets(23.6)], {}],
    ["through a house", [gun(), picquets(20)], terrain("building", 25, 10, 35, 12)],
    ["while limbered", [gun({ formation: "limbered" }), picquets(20)], {}],
  ])("does not fire %s", (_name, units, more) => {
    expect(position(units, more).turn().rolls("cls.artillery", "gun")).toEqual([]);
  });

  test("does not fire in the turn that it unlimbers", () => {
    const game = position([gun({ formation: "limbered" }), picquets(20)]).turn({ gun: form("unlimbered") });
    expect(game.rolls("cls.artillery", "gun")).toHaveLength(0);
    expect(game.turn().rolls("cls.artillery", "gun")).toHaveLength(1);
  });

  const duel = (faces, troops = "french-artillery") =>
    position([gun(), scot("target", troops, 4, [30, 20])]).rolling({
      "cls.artillery": [4, 1, 1, 1, 1, 1, 1],
      "cls.gun-hit": faces,
    });

  test("a damaged gun is silent for two turns", () => {
    const game = duel([4, 5]).turn();
    expect([1, 2, 3].map(() => game.turn().rolls("cls.artillery", "target").length)).toEqual([1, 1, 2]);
  });

  test("11 destroys the piece, and 12 its crew as well", () => {
    expect(duel([5, 6]).turn().unit("target")).toMatchObject({ removed: true, figures: 3 });
    expect(duel([6, 6]).turn().unit("target")).toMatchObject({ removed: true, figures: 0 });
    expect(duel([4, 4]).turn().unit("target")).toMatchObject({ removed: false, silentUntil: 0 });
  });

  test("Highland gunners have militia CE, and French gunners do not", () => {
    const after = (troops) => duel([1, 1], troops).set("target", { figures: 3 }).turn().unit("target").removed;
    expect([after("highland-artillery"), after("french-artillery")]).toEqual([true, false]);
  });
});

describe("small arms", () => {
  const foot = (more) => redcoat("foot", "line", 24, [30, 10], more);
  const clan = (y = 17) => scot("clan", "highlanders", 30, [30, y]);

  test("Government foot volleys at +1, to 6 inches", () => {
    expect(position([foot(), clan()]).rolling({ "cls.volley": 4 }).turn().unit("clan").figures).toBe(25);
    expect(
      position([foot(), clan(17.1)])
        .turn()
        .unit("clan").figures,
    ).toBe(30);
  });

  test("the foreign units volley without it, and both sides fire at once", () => {
    const game = position([foot(), picquets(16)])
      .rolling({ "cls.volley": 4 })
      .turn();
    expect([game.unit("foot").figures, game.unit("target").figures]).toEqual([20, 19]);
  });

  test("a third of a clan has muskets, which are lost as it falls, and every third hit kills", () => {
    const game = position([foot(), clan()]).rolling({ "cls.skirmish": 4 }).turn();
    expect(game.unit("foot")).toMatchObject({ figures: 21, hits: 1 });
    expect(
      game
        .turn()
        .rolls("cls.skirmish", "clan")
        .map(({ count, need }) => [count / 2, need]),
    ).toEqual([
      [10, 7],
      [9, 7],
    ]);
  });

  test("a unit that moved is at -1, and a column fires only its front", () => {
    expect(position([foot(), clan()]).turn({ foot: ADVANCE }).modifiers("cls.volley", "foot").moved).toBe(-1);
    expect(
      position([foot({ formation: "column" }), clan()])
        .turn()
        .rolls("cls.volley", "foot")[0].label,
    ).toMatch(/4 figures/);
  });

  test("a unit charged in front fires at the charger, and one charged in flank does not", () => {
    expect(
      position([foot(), clan(14)])
        .turn({ clan: charge("foot") })
        .rolls("cls.volley", "foot"),
    ).toHaveLength(1);
    const flanked = position([foot({ facing: 90 }), clan(16)]).turn({ clan: charge("foot") });
    expect(flanked.rolls("cls.volley", "foot")).toEqual([]);
    expect(flanked.modifiers("cls.morale", "foot")["flank or rear"]).toBe(-2);
  });

  test("horse cannot fire from the saddle", () => {
    const game = position([redcoat("horse", "dragoons", 10, [30, 12]), clan()]);
    expect(() => game.order("horse", { kind: "hold", target: "clan" })).toThrow(/saddle/);
    expect(game.turn().unit("clan").figures).toBe(30);
  });

  test("losing a quarter in a turn brings a test, and half removes the unit", () => {
    const volley = (figures) =>
      position([foot(), scot("clan", "highlanders", figures, [30, 16])])
        .rolling({ "cls.volley": 4 })
        .turn();
    expect([21, 20].map((figures) => volley(figures).rolls("cls.morale", "clan").length)).toEqual([0, 1]);
    expect([11, 10].map((figures) => volley(figures).unit("clan").removed)).toEqual([false, true]);
  });
});
