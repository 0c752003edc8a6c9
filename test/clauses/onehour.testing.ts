import { expect } from "vitest";
import { box } from "../../src/table/zones.ts";
import { onehour, redcoat, scot } from "./battles.testing.ts";

const a = (type, y, more) => scot("a", [30, y], { type, ...more });
const b = (type, y, more) => redcoat("b", [30, y], { type, ...more });
const chief = scot("chief", [30, 48], { type: "commander" });
const area = (kind, top, bottom) => ({ terrain: [{ kind, points: box(20, top, 40, bottom) }] });
const wall = (y) => ({
  terrain: [
    {
      kind: "wall",
      points: [
        [20, y],
        [40, y],
      ],
    },
  ],
});
const hits = (game) => game.unit("b").hits;

const volley = (type, more, faces) => onehour([a(type, 40), b("infantry", 30)], more, faces).shoot("a", "b");
const melee = (type, target, more) =>
  onehour([a(type, 36), b(target, 30)], more)
    .charge("a", "b")
    .pass();
const rout = (more) => {
  const near = [redcoat("friend", [40, 30], { type: "infantry" }), redcoat("far", [60, 30], { type: "infantry" })];
  return onehour([a("infantry", 40), b("infantry", 30, { hits: 15 }), ...near], more).shoot("a", "b");
};

export const ONEHOUR = {
  "onehour.turn"() {
    const units = [a("infantry", 40), b("infantry", 30), scot("c", [60, 36], { type: "cavalry" })];
    const game = onehour([...units, redcoat("d", [60, 30], { type: "skirmishers" })])
      .charge("c", "d")
      .shoot("a", "b");
    const order = [...new Set(game.log().map(({ rule }) => rule))].slice(1, 5);
    expect(order).toEqual(["onehour.charge", "onehour.shoot", "onehour.strike", "onehour.limit"]);
  },
  "onehour.move"() {
    const game = onehour([a("infantry", 40), scot("gun", [50, 40], { type: "artillery" })]);
    expect(() => game.move("a", 30, 33.9)).toThrow("infantry move 6″");
    expect(() => game.move("gun", 50, 39)).toThrow("only pivot");
    expect(game.move("a", 30, 34).unit("a").y).toBe(3400);
  },
  "onehour.pivots"() {
    const game = onehour([a("infantry", 40)]);
    const places = [{ unit: "a", x: 3500, y: 4000, facing: 0, pivot: 0 }];
    expect(() => game.do({ type: "move", places })).toThrow("within 45 degrees");
    expect(game.move("a", 35, 40, 180).unit("a")).toMatchObject({ x: 3500, facing: 180 });
  },
  "onehour.move-and-shoot"() {
    const after = (ruling) =>
      onehour([a("infantry", 42), b("infantry", 30)], { rulings: { "move-and-shoot": ruling } })
        .move("a", 30, 40)
        .do({ type: "end", phase: "movement" })
        .look().view.state;
    expect([after("no").side, after("yes").phase]).toEqual(["government", "shooting"]);
  },
  "onehour.terrain"() {
    const enter = (type, kind) => () => onehour([a(type, 40)], area(kind, 30, 37)).move("a", 30, 35);
    expect(enter("infantry", "woods")).toThrow("cannot enter");
    expect(enter("cavalry", "bog")).toThrow("cannot enter");
    expect(enter("skirmishers", "lake")).toThrow("cannot enter");
    expect(enter("skirmishers", "woods")().unit("a").y).toBe(3500);
  },
  "onehour.shelter"() {
    expect([hits(volley("infantry", wall(32))), hits(volley("infantry", wall(28)))]).toEqual([2, 4]);
    expect(hits(melee("highlanders", "infantry", area("hill", 25, 31)))).toBe(3);
  },
  "onehour.charge"() {
    expect(() => melee("infantry", "infantry")).toThrow("Only cavalry and Highlanders");
    expect(melee("highlanders", "infantry").cites("onehour.charge")).toBe(true);
  },
  "onehour.guarded"() {
    const game = onehour([a("cavalry", 36), b("artillery", 30), redcoat("guard", [30, 28], { type: "infantry" })]);
    expect(() => game.charge("a", "b")).toThrow("while foot stand touching them");
  },
  "onehour.shoot"() {
    expect(["infantry", "skirmishers", "artillery"].map((type) => hits(volley(type)))).toEqual([4, 2, 2]);
    expect(hits(onehour([a("mortars", 50), b("infantry", 30)], wall(32), { "onehour.shoot": 6 }).shoot("a", "b"))).toBe(
      3,
    );
  },
  "onehour.volley"() {
    expect(hits(volley("infantry", { ...wall(32), weather: "rain" }))).toBe(2);
    expect(hits(volley("skirmishers", {}, { "onehour.shoot": 1 }))).toBe(0);
  },
  "onehour.strike"() {
    const game = melee("highlanders", "infantry");
    expect([hits(game), game.unit("a").hits]).toEqual([6, 3]);
  },
  "onehour.melee"() {
    expect(hits(melee("highlanders", "infantry").pass())).toBe(12);
  },
  "onehour.disengage"() {
    const game = melee("highlanders", "infantry");
    expect(() => game.move("b", 30, 26)).toThrow("no faster");
    expect(game.pass().move("a", 30, 40).story()).toMatch("break off");
  },
  "onehour.limit"() {
    const fate = (more) =>
      onehour([a("infantry", 40), b("infantry", 30, more)])
        .shoot("a", "b")
        .unit("b").status;
    expect([{ hits: 14 }, { hits: 15 }, { hits: 9, grade: "raw" }].map(fate)).toEqual([
      "standing",
      "removed",
      "removed",
    ]);
  },
  "onehour.panic"() {
    const game = rout();
    expect([game.unit("friend").hits, game.unit("far").hits]).toEqual([2, 0]);
  },
  "onehour.witnesses"() {
    expect([rout().unit("a").hits, rout({ rulings: { panic: "all" } }).unit("a").hits]).toEqual([0, 2]);
  },
  "onehour.rally"() {
    const game = onehour([a("infantry", 40, { hits: 9 }), chief]).rally("chief", "a");
    expect(game.unit("a").hits).toBe(5);
    expect(() => game.pass().pass().rally("chief", "a")).toThrow("stays with it");
  },
  "onehour.riding"() {
    const game = onehour([a("infantry", 40, { hits: 9 }), chief]).move("chief", 30, 44);
    expect(() => game.rally("chief", "a")).toThrow("already ridden");
  },
  "onehour.resolve"() {
    const game = onehour([a("highlanders", 40, { hits: 9 }), b("infantry", 34), chief]).rally("chief", "a");
    expect(() => game.charge("a", "b")).toThrow("will not charge");
  },
  "onehour.weather"() {
    expect(hits(volley("infantry", { weather: "rain" }))).toBe(3);
    expect(onehour([a("artillery", 40)], { weather: "heavy-rain" }).unit("a").status).toBe("bogged");
  },
  "onehour.bogging"() {
    const fate = (face) =>
      onehour([a("artillery", 40)], { weather: "rain" }, { "onehour.weather": face }).unit("a").status;
    expect([fate(3), fate(4)]).toEqual(["standing", "bogged"]);
    const foggy = onehour([a("cavalry", 40), b("infantry", 30)], { weather: "fog" });
    expect(() => foggy.charge("a", "b")).toThrow("cannot be seen in the fog");
  },
};
