import { describe, expect, test } from "vitest";
import { ADVANCE, charge, position, redcoat, scot } from "../geometry/position.testing.ts";

const foot = (more) => redcoat("foot", "line", 24, [30, 12], more);
const clan = (more) => scot("clan", "highlanders", 30, [30, 16], more);
const ONE_ROUND = { house: { cls: { melee: { rounds: 1 }, smallArms: { volleyDivisor: 100 } } } };
const clash = (units, dice = {}, order = { clan: charge("foot") }) =>
  position(units, {}, ONE_ROUND).rolling(dice).turn(order);

describe("melee", () => {
  test.each([
    ["highlanders", { charge: 1 }],
    ["manchester", {}],
    ["royal-ecossais", {}],
    ["jacobite-horse", { charge: 2 }],
    ["grenadiers", { charge: 1 }],
    ["line", {}],
    ["government-highlanders", { charge: 1 }],
    ["highland-militia", { charge: 1, militia: -1 }],
  ])("%s charging throw with %j", (troops, expected) => {
    expect(clash([foot(), clan({ troops, figures: 14 })]).modifiers("cls.melee", "clan")).toEqual(expected);
  });

  test.each([
    ["line", 6],
    ["grenadiers", 3],
    ["dragoons", 3],
    ["lifeguard", 2],
    ["highlanders", 5],
  ])("six points cost %s %i figures", (troops, fallen) => {
    const game = clash([foot({ troops, figures: 20 }), clan({ troops: "manchester", figures: 21 })], {
      "cls.melee": [6, 5, 2, 3],
    });
    expect(20 - game.unit("foot").figures).toBe(fallen);
  });

  test("the standard bearer falls last, after the grenadiers, and as a line soldier", () => {
    const house = { cls: { ...ONE_ROUND.house.cls, effectiveness: { normal: 100 } } };
    const lastStand = (figures, points) =>
      position([foot({ figures: 4 }), clan({ troops: "manchester", figures: 20 })], {}, { house })
        .set("foot", { figures })
        .rolling({ "cls.melee": [1 + points, 1, 1, 2] })
        .turn({ clan: charge("foot") });
    const left = (figures, points) => lastStand(figures, points).unit("foot").figures;
    expect([left(4, 1), left(3, 1), left(3, 2), left(2, 2), left(1, 1)]).toEqual([3, 3, 2, 1, 0]);
    expect(lastStand(1, 1).rolls("cls.morale", "foot")[0].label).toContain("rating 7");
    expect(lastStand(1, 1).story()).toContain("Their standard falls with the last of them.");
  });

  test.each([
    ["line", true, 14],
    ["jacobite-horse", true, 8],
    ["dragoons", false, 8],
  ])("whether spent %s have a standard to carry off: %s", (troops, carried, figures) => {
    const game = clash([foot({ troops, figures }), clan()], { "cls.melee": [6, 5, 1, 2] });
    expect(game.unit("foot").removed).toBe(true);
    expect(game.story().includes("Their standard is carried off")).toBe(carried);
  });

  test("the face that is hit depends on where the charge began, not on which corner touched", () => {
    const game = clash([foot(), clan({ at: [35.5, 17] })]);
    expect(game.state.melees).toMatchObject([{ attacker: "clan", face: "front" }]);
  });

  test("a column is at -1 before the melee and in it", () => {
    const game = clash([foot({ formation: "column" }), clan()]);
    expect(game.modifiers("cls.morale", "foot")["in column"]).toBe(-1);
    expect(game.modifiers("cls.melee", "foot")).toEqual({ "in column": -1 });
  });

  test("a double makes the other side test, and a melee goes on next turn without the increment", () => {
    const game = clash([foot(), clan()], { "cls.melee": [3, 3, 3, 4, 3, 4, 3, 4] });
    expect(["foot", "clan"].map((id) => game.rolls("cls.morale", id).length)).toEqual([2, 1]);
    expect(() => game.order("clan", ADVANCE)).toThrow(/in melee/);
    expect(game.turn().rolls("cls.melee", "clan")[1].modifiers).toBeUndefined();
  });

  test("a charger breaks through unbidden into a unit that cannot fire, unless reined in", () => {
    const units = [foot(), redcoat("second", "line", 24, [30, 10]), clan()];
    const dice = { "cls.morale": [6, 6, 1, 2, 6, 6, 6, 6, 6, 6] };
    const game = clash(units, dice);
    expect(game.story()).toContain("Clan break through into second.");
    expect(game.rolls("cls.volley", "second")).toEqual([]);
    expect(clash(units, dice, { clan: charge("foot", { reinIn: true }) }).story()).not.toContain("break through");
  });
});

describe("morale", () => {
  const ratingOf = (game, id) => Number(/rating (\d+)/.exec(game.rolls("cls.morale", id)[0].label)[1]);

  test("a battalion is 6 with its grenadiers or some within 3 inches, and otherwise 7", () => {
    const stripped = foot({ grenadiers: 0 });
    const near = (y) => redcoat("elite", "grenadiers", 12, [30, y]);
    const armies = [[foot()], [stripped], [stripped, near(8)], [stripped, near(7.9)]];
    expect(armies.map((units) => ratingOf(clash([...units, clan()]), "foot"))).toEqual([6, 7, 6, 7]);
  });

  test("only Jacobite Highlanders frighten, only Scots gain by charging, and two leaders count once", () => {
    const leaders = [scot("prince", "leader", undefined, [25, 14]), scot("murray", "leader", undefined, [35, 14])];
    const highland = clash([foot(), clan(), ...leaders]);
    expect(highland.modifiers("cls.morale", "foot")).toEqual({ "charged by Highlanders": -1 });
    expect(highland.modifiers("cls.morale", "clan")).toEqual({ charging: 1, "leader near": 1 });
    const english = clash([foot(), clan({ troops: "manchester" })]);
    expect(["foot", "clan"].map((id) => english.modifiers("cls.morale", id))).toEqual([{}, {}]);
  });

  const beaten = (faces, y = 12) =>
    clash(
      [foot({ at: [30, y] }), clan({ at: [30, y + 4] })],
      { "cls.morale": [6, 6, ...faces] },
      { clan: charge("foot", { reinIn: true }) },
    );

  test.each([
    [[2, 3], "fall-back-1", 900],
    [[1, 2], "fall-back-2", 600],
    [[1, 1], "rout", 300],
  ])("a throw of %j is a %s", (faces, kind, y) => {
    expect(beaten(faces).unit("foot")).toMatchObject({ retreat: { kind }, y });
  });

  test("after Fall Back 1 redcoats may only hold for a turn, but Highlanders are free at once", () => {
    const game = beaten([2, 3]);
    expect(() => game.order("foot", ADVANCE)).toThrow(/only hold and fire/);
    expect(game.turn().unit("foot").retreat).toBeNull();
    expect(clash([foot(), clan()], { "cls.morale": [2, 3] }).unit("clan")).toMatchObject({ retreat: null, y: 1600 });
    expect(clash([foot(), clan()], { "cls.morale": [1, 2] }).unit("clan").retreat.kind).toBe("fall-back-2");
  });

  test("a unit over its baseline may rally and return, but three failures remove it", () => {
    const game = beaten([1, 1], 5);
    expect(game.unit("foot")).toMatchObject({ offTable: true, removed: false });
    game.set("foot", { facing: 90, y: 225 });
    expect(game.rolling({ "cls.morale": 6 }).turn().unit("foot")).toMatchObject({
      offTable: false,
      retreat: null,
      facing: 180,
    });
    const lost = beaten([1, 1], 5).rolling({ "cls.morale": 1 });
    expect([1, 2, 3].map(() => lost.turn().unit("foot").removed)).toEqual([false, false, true]);
  });

  test("a unit driven over a side edge is destroyed", () => {
    const game = clash([foot({ at: [2, 12], facing: 90 }), clan({ at: [6, 12], facing: 270 })], {
      "cls.morale": [6, 6, 2, 3],
    });
    expect(game.story()).toContain("Foot are driven off the edge");
    expect(game.unit("foot").removed).toBe(true);
  });

  test("a routed unit that is caught is destroyed", () => {
    const game = position([foot(), clan()]).set("foot", { retreat: { kind: "rout", since: 0, failures: 0 } });
    expect(game.turn({ clan: charge("foot") }).unit("foot").removed).toBe(true);
  });
});
