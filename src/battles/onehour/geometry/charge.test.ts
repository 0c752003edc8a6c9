import { describe, expect, test } from "vitest";
import { across, area, jacobite, redcoat, skirmish } from "./skirmish.testing.ts";

const pair = (a, b, more, target) => skirmish([jacobite("a", a, 20, 30), redcoat("b", b, 20, 22, target)], more);

/** A melee of any two types, though only chargers can begin one. */
function locked(a, b, more, face = "front") {
  const game = skirmish([jacobite("a", a, 20, 24), redcoat("b", b, 20, 22)], more);
  game.table.edit(({ melees }) => melees.push({ attacker: "a", target: "b", face }));
  return game;
}

describe("charges", () => {
  test.each(["cavalry", "highlanders"])("%s charge into contact, and fight in the melee phase", (type) => {
    const game = pair(type, "infantry").charge("a", "b");
    expect([game.unit("a").y, game.hits("b")]).toEqual([2400, 0]);
    expect(game.endTurn().hits("b")).toBe(6);
  });

  test.each(["infantry", "skirmishers", "artillery", "mortars"])("%s do not", (type) => {
    expect(() => pair(type, "infantry").charge("a", "b")).toThrow(/Only cavalry and Highlanders/);
  });

  test("a charge is straight, within 45 degrees, with no pivot before or after", () => {
    const at = (x, y) => skirmish([jacobite("a", "cavalry", 20, 30), redcoat("b", "infantry", x, y)]);
    expect(at(26, 23).charge("a", "b").table.state.melees).toHaveLength(1);
    expect(() => at(30, 30).charge("a", "b")).toThrow(/cannot turn/);
    expect(() => at(20, 22).move("a", 20, 30, 5).charge("a", "b")).toThrow(/pivoted/);
    expect(() => at(20, 22).charge("a", "b").move("a", 20, 24, 5)).toThrow(/cannot move again/);
  });

  test("it needs reach, open ground, a free face and, in fog, a target that can be seen", () => {
    const at = (y, more) => skirmish([jacobite("a", "highlanders", 20, 30), redcoat("b", "infantry", 20, y)], more);
    expect(at(19).charge("a", "b").unit("a").y).toBe(2100);
    expect(() => at(18.9).charge("a", "b")).toThrow(/Out of reach/);
    expect(() => at(20, { terrain: [across("river", 25)] }).charge("a", "b")).toThrow(/ford or bridge/);
    expect(() => at(20, { weather: "fog" }).charge("a", "b")).toThrow(/cannot be seen/);
    const two = skirmish([
      jacobite("a", "cavalry", 18, 30),
      jacobite("c", "cavalry", 23, 30),
      redcoat("b", "infantry", 20, 22),
    ]);
    expect(() => two.charge("a", "b").charge("c", "b")).toThrow(/already engaged/);
  });

  test.each(["artillery", "mortars"])("%s touching Infantry or Highlanders cannot be charged", (piece) => {
    const beside = (type, x) =>
      skirmish([jacobite("a", "cavalry", 19, 30), redcoat("b", piece, 20, 22), redcoat("c", type, x, 21)]).charge(
        "a",
        "b",
      );
    for (const type of ["infantry", "highlanders"]) expect(() => beside(type, 23)).toThrow(/cannot be charged/);
    for (const game of [beside("cavalry", 23), beside("infantry", 23.5)])
      expect(game.table.state.melees).toHaveLength(1);
  });

  test("a piece that gains a guard in melee cannot be struck", () => {
    const game = skirmish([
      jacobite("a", "cavalry", 20, 24),
      redcoat("b", "mortars", 20, 22),
      redcoat("c", "infantry", 20, 20),
    ]);
    game.table.edit(({ melees }) => melees.push({ attacker: "a", target: "b", face: "front" }));
    expect(game.endTurn().hits("b")).toBe(0);
  });
});

describe("melee", () => {
  test.each([
    ["cavalry", 8],
    ["highlanders", 8],
    ["infantry", 5],
    ["skirmishers", 3],
    ["artillery", 2],
    ["mortars", 2],
  ])("a six from %s is %d hits", (type, hits) => {
    const game = locked(type, "infantry");
    game.table.rolling({ "onehour.strike": 6 });
    expect(game.endTurn().hits("b")).toBe(hits);
  });

  test("both sides strike in both turns, and stay in contact", () => {
    const game = locked("highlanders", "infantry").endTurn().endTurn();
    expect([game.hits("a"), game.hits("b"), game.table.state.melees.length]).toEqual([6, 12, 1]);
  });

  test("blows are simultaneous, so both can fall", () => {
    const game = skirmish([
      jacobite("a", "cavalry", 20, 30, { hits: 12 }),
      redcoat("b", "infantry", 20, 22, { hits: 18 }),
    ]);
    game.charge("a", "b").endTurn();
    expect([game.unit("a").status, game.unit("b").status, game.table.state.melees]).toEqual(["removed", "removed", []]);
  });

  test.each(["skirmishers", "artillery", "mortars"])("%s suffer double, and four times in the flank", (type) => {
    expect(locked("infantry", type).endTurn().hits("b")).toBe(6);
    expect(locked("infantry", type, {}, "left").endTurn().hits("b")).toBe(12);
  });

  test.each([
    [90, "right"],
    [270, "left"],
    [0, "rear"],
  ])("a unit facing %d is hit in the %s, and doubly", (facing, face) => {
    const game = pair("cavalry", "infantry", {}, { facing }).charge("a", "b").endTurn();
    expect([game.table.state.melees[0].face, game.hits("b"), game.hits("a")]).toEqual([face, 12, 3]);
  });

  test("a hilltop halves the hits on those who hold it, rounding up", () => {
    const hits = (edge, rulings = {}) => {
      const game = locked("infantry", "infantry", { terrain: [area("hill", 10, 10, 30, edge)], rulings }).endTurn();
      return [game.hits("a"), game.hits("b")];
    };
    const uphill = { hilltop: "uphill-only" };
    expect([hits(23), hits(30), hits(23, uphill), hits(30, uphill)]).toEqual([
      [3, 2],
      [2, 2],
      [3, 2],
      [3, 3],
    ]);
  });

  test("a wall between halves the hits, and one behind does not", () => {
    const hits = (y) =>
      pair("cavalry", "infantry", { terrain: [across("wall", y)] })
        .charge("a", "b")
        .endTurn()
        .hits("b");
    expect([hits(23), hits(20.5)]).toEqual([3, 6]);
  });

  test("at a bog's edge both sides' hits are halved, and shelters do not add up", () => {
    const terrain = [area("bog", 10, 10, 30, 23), area("hill", 10, 10, 30, 23)];
    const game = pair("cavalry", "infantry", { terrain }).charge("a", "b").endTurn();
    expect([game.hits("a"), game.hits("b")]).toEqual([2, 3]);
  });

  test("only a faster unit may disengage, and only straight back", () => {
    expect(locked("cavalry", "highlanders").move("a", 20, 30).table.state.melees).toEqual([]);
    expect(() => locked("cavalry", "highlanders").move("a", 23, 30)).toThrow(/straight back/);
    expect(() => locked("highlanders", "skirmishers").move("a", 20, 30)).toThrow(/no faster/);
    expect(() => locked("infantry", "cavalry").move("a", 20, 30)).toThrow(/no faster/);
  });

  test("a unit taken in the flank may turn to face, unless its front is engaged", () => {
    const units = [
      jacobite("a", "cavalry", 20, 30),
      jacobite("c", "cavalry", 28, 22, { facing: 270 }),
      redcoat("b", "infantry", 20, 22, { facing: 90 }),
    ];
    const game = skirmish(units, {}, { "onehour.strike": 1 }).charge("a", "b").endTurn().face("b", "a");
    expect([game.unit("b").facing, game.endTurn().hits("b")]).toEqual([180, 9]);
    const pinned = skirmish(units, {}, { "onehour.strike": 2 }).charge("a", "b").charge("c", "b").endTurn();
    expect([pinned.hits("a"), pinned.hits("c")]).toEqual([0, 1]);
    expect(() => pinned.face("b", "a")).toThrow(/engaged to their front/);
  });
});
