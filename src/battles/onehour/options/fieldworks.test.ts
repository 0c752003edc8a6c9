import { describe, expect, test } from "vitest";
import { planCharge } from "../geometry/charge.ts";
import { across, area, jacobite, redcoat, skirmish } from "../geometry/skirmish.testing.ts";
import { fieldOf } from "../geometry/survey.ts";
import { chargeProspect, volleyProspect } from "../rules/prospects.ts";
import { lossesOf } from "../rules/victory.ts";

const work = (kind, x, y, more) => ({ id: kind, kind, at: [x, y], ...more });
const fieldIn = ({ table }) => fieldOf(table.look().view, table.save.books);
const volleyOdds = (game) => volleyProspect(fieldIn(game), game.unit("foot"), game.unit("line")).odds;
const chargeOdds = (game) => {
  const field = fieldIn(game);
  return Number(/\d+/.exec(chargeProspect(field, planCharge(field, game.unit("clan"), game.unit("line"))).odds));
};
const [foot, clan] = [jacobite("foot", "infantry", 20, 30), jacobite("clan", "highlanders", 20, 28)];
const line = redcoat("line", "infantry", 20, 20);

describe("a camp", () => {
  const works = [work("camp", 20, 3, { width: 8, depth: 6 })];
  const raider = jacobite("clan", "highlanders", 20, 12);
  const lost = (game) => lossesOf(fieldIn(game), "government").lost;

  test("must be on the edge, in good going", () => {
    expect(() => skirmish([foot, line], { works: [work("camp", 40, 40)] })).toThrow(/within an inch/);
    expect(() => skirmish([foot, line], { works, terrain: [area("bog", 10, 0, 18, 5)] })).toThrow(/good going/);
  });

  test("adds 2 to its defender's blows, and he has no flank", () => {
    const units = [jacobite("clan", "highlanders", 28, 3, { facing: 270 }), redcoat("line", "infantry", 20, 3)];
    const game = skirmish(units, { works }).charge("clan", "line").endTurn();
    expect([game.hits("line"), game.hits("clan")]).toEqual([6, 5]);
  });

  test("falls with its defender, and counts as two units until it is won back", () => {
    const units = [raider, redcoat("line", "infantry", 20, 4, { hits: 18 }), redcoat("horse", "cavalry", 34, 3)];
    const game = skirmish(units, { works }, { "works.camp": [6, 1] })
      .charge("clan", "line")
      .endTurn();
    expect(game.unit("clan")).toMatchObject({ x: 2000, y: 300 });
    expect(lost(game)).toBe(3);
    game.table.edit((state) => Object.assign(state.units[0], { y: 4000 }));
    expect(lost(game.move("horse", 25, 3).endTurn())).toBe(1);
  });

  test.each([
    [[3, 3], 0],
    [[4, 3], 2],
  ])("left to its followers, dice of %j lose %i", (faces, units) => {
    const game = skirmish([raider, redcoat("line", "infantry", 50, 4)], { works }, { "works.camp": faces });
    expect(lost(game.move("clan", 20, 6).endTurn())).toBe(units);
  });
});

test("a redoubt spares a unit its first 3 hits, once", () => {
  const game = skirmish([foot, line], { works: [work("redoubt", 20, 20)] });
  expect(volleyOdds(game)).toBe("1.0 hits");
  expect(game.shoot("foot", "line").hits("line")).toBe(1);
  expect(game.table.story()).toMatch(/spared 3 by the redoubt/);
  expect(game.endTurn().shoot("foot", "line").hits("line")).toBe(5);
});

describe("trenches", () => {
  const works = [work("trenches", 20, 20)];

  test("save on 4+, but not for cavalry", () => {
    const game = skirmish([foot, line], { works }, { "works.dug-in": [3, 4, 5, 6] });
    expect(volleyOdds(game)).toBe("1.8 hits");
    expect(game.shoot("foot", "line").hits("line")).toBe(1);
    expect(volleyOdds(skirmish([foot, { ...line, type: "cavalry" }], { works }))).toBe("3.5 hits");
  });

  test("count in the odds of a charge", () => {
    expect(chargeOdds(skirmish([clan, line], { works }))).toBeLessThan(chargeOdds(skirmish([clan, line])) - 20);
  });

  test("let a unit shoot after pivoting, and 3″ further unless they were captured", () => {
    const dug = (side) => skirmish([{ ...foot, at: [20, 36] }, line], { works: [work("trenches", 20, 36, { side })] });
    expect(dug("jacobite").move("foot", 20, 36, 5).shoot("foot", "line").hits("line")).toBe(4);
    expect(() => dug("government").shoot("foot", "line")).toThrow(/at most 12″/);
  });

  test("hold only so many units of an army", () => {
    const units = [foot, redcoat("first", "infantry", 26, 20), line];
    const more = { works: [work("trenches", 23, 20, { width: 12 })], house: { "works.dugIn.units": 1 } };
    expect(volleyOdds(skirmish(units, more))).toBe("3.5 hits");
  });
});

describe("positions", () => {
  const after = (inches, { rulings, ...more } = {}, unit = line) => {
    const settings = { first: "government", rulings: { "hasty-positions": "on", ...rulings }, ...more };
    const game = skirmish([foot, unit], settings, { "works.hasty": [6, 6, 6, 5, 5, 5, 5, 1, 1, 1, 1, 1] });
    return (inches > 0 ? game.move("line", 20, 20 + inches) : game).endTurn();
  };
  const hits = (game) => game.shoot("foot", "line").hits("line");

  test.each([
    [0, "improved", 2],
    [2.9, "hasty", 3],
    [3, "none", 4],
  ])("a move of %d″ earns %s, and a volley of 4 gives %i", (inches, position, taken) => {
    const game = after(inches);
    expect(game.unit("line").position).toBe(position);
    expect(hits(game)).toBe(taken);
  });

  test("count in the odds, by either reading", () => {
    expect(volleyOdds(after(1))).toBe("1.8 hits");
    expect(hits(after(1, { rulings: { hasty: "first-hit" } }))).toBe(6);
  });

  test("cannot be made on a road, though an outpost always has one", () => {
    expect(hits(after(0, { terrain: [across("road", 20)] }))).toBe(4);
    expect(hits(after(5, {}, { ...line, outpost: true }))).toBe(2);
  });
});

test("stakes take a charger's bonus, and nobody breaks off across them", () => {
  const game = skirmish([clan, line], { works: [work("stakes", 20, 21.5, { depth: 1 })] });
  expect(game.charge("clan", "line").endTurn().hits("line")).toBe(4);
  expect(() => game.endTurn().move("clan", 20, 28)).toThrow(/across the stakes/);
});

describe("pavises", () => {
  test("take 1 from a volley from the front only", () => {
    const hits = (facing) =>
      skirmish([foot, { ...line, facing, pavises: true }])
        .shoot("foot", "line")
        .hits("line");
    expect([hits(180), hits(0)]).toEqual([3, 4]);
  });

  test("hold a unit to 3″, and are dropped to charge", () => {
    const game = skirmish([{ ...clan, pavises: true }, line]);
    expect(() => game.move("clan", 20, 32)).toThrow(/pavises/);
    expect(game.charge("clan", "line").unit("clan").pavises).toBe(false);
  });
});
