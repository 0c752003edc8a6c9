import { describe, expect, test } from "vitest";
import { across, area, jacobite, redcoat, skirmish } from "./skirmish.testing.ts";

/** A firer, and a target so many inches from its front. The die shows 6. */
const at = (type, range, more, others = [], target = "infantry") =>
  skirmish([jacobite("a", type, 20, 60), redcoat("b", target, 20, 58 - range), ...others], more, {
    "onehour.shoot": 6,
  });
const hits = (game) => game.shoot("a", "b").hits("b");

describe("shooting", () => {
  test.each([
    ["infantry", 12, 6],
    ["skirmishers", 12, 4],
    ["artillery", 48, 4],
    ["mortars", 36, 3],
  ])("%s reach %d inches, and a six is %d hits", (type, range, expected) => {
    expect(hits(at(type, range))).toBe(expected);
    expect(() => hits(at(type, range + 0.1))).toThrow(/at most/);
  });

  test("mortars cannot fire at less than 12 inches", () => {
    expect(hits(at("mortars", 12))).toBe(3);
    expect(() => hits(at("mortars", 11.9))).toThrow(/at least 12/);
  });

  test.each(["cavalry", "highlanders"])("%s do not shoot", (type) => {
    expect(() => hits(at(type, 3))).toThrow(/cannot shoot/);
  });

  test("a unit fires once, at one target in its front arc", () => {
    const others = [
      redcoat("c", "infantry", 27, 54),
      redcoat("d", "infantry", 30, 59),
      jacobite("e", "infantry", 15, 60),
    ];
    const game = at("infantry", 6, {}, others);
    expect(() => game.shoot("a", "d")).toThrow(/outside the front arc/);
    expect(game.shoot("a", "c").hits("c")).toBe(6);
    expect(() => game.shoot("a", "b")).toThrow(/already fired/);
  });

  test("nobody fires into a melee, or out of one", () => {
    const game = at("infantry", 8, {}, [jacobite("c", "cavalry", 28, 50, { facing: 270 })]).charge("c", "b");
    expect(() => game.shoot("a", "b")).toThrow(/into a melee/);
    game.table.edit((state) => Object.assign(state, { side: "government" }));
    expect(() => game.shoot("b", "a")).toThrow(/in a melee cannot shoot/);
  });

  test("a move or a pivot costs the volley, unless the switch allows it", () => {
    expect(() => hits(at("infantry", 8).move("a", 20, 59))).toThrow(/has moved/);
    expect(() => hits(at("infantry", 8).move("a", 20, 60, 5))).toThrow(/has moved/);
    expect(hits(at("infantry", 8, { rulings: { "move-and-shoot": "yes" } }).move("a", 20, 59))).toBe(6);
  });

  test.each(["building", "woods", "hill"])("%s between blocks sight, even a mortar's", (kind) => {
    const terrain = [area(kind, 15, 52, 25, 54)];
    for (const type of ["infantry", "mortars"]) expect(() => hits(at(type, 12, { terrain }))).toThrow(/blocked/);
  });

  test("mortars alone fire over units", () => {
    const screen = [jacobite("c", "cavalry", 20, 54)];
    expect(() => hits(at("artillery", 12, {}, screen))).toThrow(/blocked by c/);
    expect(hits(at("mortars", 12, {}, screen))).toBe(3);
  });

  test("woods halve hits, rounding up, but not a mortar's", () => {
    const inWood = (type, weather) =>
      hits(at(type, 12, { weather, terrain: [area("woods", 10, 40, 30, 48)] }, [], "skirmishers"));
    expect([
      inWood("infantry", "clear"),
      inWood("infantry", "rain"),
      inWood("artillery", "clear"),
      inWood("mortars", "clear"),
    ]).toEqual([3, 3, 2, 3]);
  });

  test("a wall covers a unit within 3 inches behind it", () => {
    const behind = (y, type = "infantry") => hits(at(type, 12, { terrain: [across("wall", y)] }));
    expect([behind(50), behind(50.5), behind(43), behind(50, "mortars")]).toEqual([3, 6, 6, 3]);
  });
});

describe("weather", () => {
  test.each([
    ["clear", 6],
    ["fog", 6],
    ["rain", 5],
    ["heavy-rain", 5],
    ["snow", 5],
  ])("in %s a six is %d hits", (weather, expected) => expect(hits(at("infantry", 6, { weather }))).toBe(expected));

  test.each(["fog", "snow"])("%s shows 6 inches, and 3 more each turn", (weather) => {
    expect(() => hits(at("infantry", 6.1, { weather }))).toThrow(/limits the range to 6″/);
    expect(hits(at("infantry", 9, { weather }).endTurn().endTurn())).toBeGreaterThan(0);
    expect(() => hits(at("infantry", 9.1, { weather }).endTurn().endTurn())).toThrow(/9″ on turn 2/);
  });

  test("heavy rain bogs every piece, and rain each on 4 or more", () => {
    const pieces = [10, 14, 18, 22, 26, 30, 34, 38].map((x, n) =>
      jacobite(`p${x}`, n % 2 ? "mortars" : "artillery", x, 60),
    );
    const fates = ({ table }) => table.state.units.slice(0, pieces.length).map(({ status }) => status);
    expect(new Set(fates(skirmish(pieces, { weather: "heavy-rain" })))).toEqual(new Set(["bogged"]));
    expect(new Set(fates(skirmish(pieces, { weather: "snow" })))).toEqual(new Set(["standing"]));
    const game = skirmish(pieces, { weather: "rain" });
    const faces = game.table.save.journal[0].events.flatMap(({ rolls }) => rolls.flatMap((roll) => roll.faces));
    expect(fates(game)).toEqual(faces.map((face) => (face >= 4 ? "bogged" : "standing")));
    expect(new Set(fates(game)).size).toBe(2);
    expect(() => game.move(pieces[faces.findIndex((face) => face >= 4)].id, 5, 5)).toThrow(/no such unit/);
    expect(game.endTurn().table.result).toBeNull();
  });
});
