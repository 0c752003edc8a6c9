import { describe, expect, test } from "vitest";
import { buttonsFor, targetsFor } from "../../src/battles/cls/screen/commands.ts";
import { chargeOdds } from "../../src/battles/cls/screen/odds.ts";
import { planCharge } from "../../src/battles/onehour/geometry/charge.ts";
import { fieldOf as onehourField } from "../../src/battles/onehour/geometry/survey.ts";
import { chargeProspect } from "../../src/battles/onehour/rules/prospects.ts";
import { fieldOf as stormField } from "../../src/battles/storm/geometry/field.ts";
import { planOf } from "../../src/battles/storm/geometry/orders.ts";
import { deedOf, targetsOf } from "../../src/battles/storm/screen/offers.ts";
import { box } from "../../src/table/zones.ts";
import { cls, onehour, redcoat, scot, storm } from "./battles.testing.ts";
import { at } from "./played.testing.ts";

const clan = (id, place, more) => scot(id, place, { troops: "highlanders", figures: 20, ...more });
const line = (id, place, more) => redcoat(id, place, { troops: "line", ...more });

describe("Column, Line and Square", () => {
  const join = (type, ...units) => ({ type, units });

  test("[cls.organising] only neighbours join, so nobody crosses the field by it", () => {
    const game = cls(
      [clan("a", [15, 25]), clan("b", [22, 25]), clan("far", [60, 25]), line("c", [15, 5]), line("d", [60, 5])],
      { organise: true },
    );
    expect(() => game.act("jacobite", join("combine", "a", "far"))).toThrow(/Far are too far off/);
    expect(() => game.act("government", join("converge", "c", "d"))).toThrow(/D are too far off/);
    const [button] = buttonsFor([game.unit("a"), game.unit("far")], game.look("jacobite").view, game.books);
    expect(button.note).toMatch(/gaps of 4″/);
    expect(game.act("jacobite", join("combine", "a", "b")).unit("a")).toMatchObject({ figures: 40, ...at(18.5, 25) });
  });

  test("[cls.organising] units that have yet to deploy join from anywhere, within their own party", () => {
    const zone = (party, top) => ({ side: "jacobite", party, zone: box(10, top, 72, top + 5) });
    const units = [clan("a", [15, 22]), clan("b", [60, 22]), clan("c", [15, 27], { party: "rear" })];
    const game = cls(units, { organise: true, deployment: [zone(undefined, 20), zone("rear", 25)] });
    expect(() => game.act("jacobite", join("combine", "a", "c"))).toThrow(/different parties/);
    expect(game.act("jacobite", join("combine", "a", "b")).unit("a").figures).toBe(40);
  });

  test("[cls.edges] a sortie that falls back to its fort comes again, though its relief faces the other way", () => {
    const relief = [30, 40, 50].map((x) => line(`relief-${x}`, [x, 34], { party: "outsider", facing: 0 }));
    const units = [line("sortie", [30, 1.5], { party: "garrison" }), clan("clan", [30, 5]), ...relief];
    const game = cls(units, {}, { "cls.morale": [6, 6, 3, 3, 6] }).turn({ clan: { kind: "charge", target: "sortie" } });
    expect(game.story()).toMatch(/Sortie go over their baseline.*Sortie return over their baseline/s);
    expect(game.unit("sortie").removed).toBe(false);
  });

  const bog = { terrain: [{ kind: "bog", points: box(20, 16.6, 40, 25) }] };
  const stream = {
    terrain: [
      {
        kind: "river",
        width: 1,
        points: [
          [10, 18],
          [60, 18],
        ],
      },
    ],
  };
  test.each([
    ["in reach", 4, {}, /^wins ~\d+%$/],
    ["beyond its move", 6, {}, /^falls short/],
    ["slowed by a bog", 4, bog, /^falls short/],
    ["across a river", 4, stream, /^blocked by the river$/],
  ])("[cls.contact] a charge %s has odds only if it then arrives", (_, gap, ground, words) => {
    const game = cls([clan("clan", [30, 17 + gap]), line("foot", [30, 16])], ground);
    const odds = chargeOdds(game.unit("clan"), game.unit("foot"), game.look("jacobite").view, game.books);
    expect(odds).toMatch(words);
    game.turn({ clan: { kind: "charge", target: "foot" } });
    expect(game.story().includes("Clan charge foot")).toBe(odds.startsWith("wins"));
  });

  test("[cls.orders] foot that moves fires on the enemy named, and otherwise on the nearest", () => {
    const start = () => cls([line("foot", [30, 10]), clan("near", [27, 16]), clan("far", [33, 18.5])]);
    expect(
      start()
        .turn({ foot: { kind: "advance" } })
        .story(),
    ).toMatch(/Foot fire on near/);
    const game = start().order("foot", { kind: "advance" });
    const offers = targetsFor([game.unit("foot")], game.look("government").view, game.books);
    game.act("government", offers.find(({ label }) => label === "Fire on far after moving").actions[0]).turn();
    expect(game.story()).toMatch(/Foot fire on far/);
    expect(game.unit("foot").y).toBe(1300);
  });
});

describe("One-Hour", () => {
  const foot = { type: "infantry" };
  const spent = (...enemies) =>
    onehour([
      scot("a", [30, 40], { ...foot, hits: 5 }),
      scot("chief", [30, 44], { type: "commander" }),
      redcoat("main", [30, 15], foot),
      ...enemies,
    ]).rally("chief", "a");

  test("[onehour.resolve] a spent army does not advance on the main body when the closest enemy is elsewhere", () => {
    const game = spent(redcoat("behind", [30, 52], foot));
    expect(() => game.move("a", 30, 35)).toThrow(/no nearer main/);
    expect(() => game.move("a", 34, 44)).toThrow(/no nearer/);
    expect(game.move("a", 30, 44).unit("a").y).toBe(4400);
  });

  test("[onehour.resolve] nor does it creep forward by pivoting", () => {
    const game = spent().move("a", 30, 40, 90);
    expect(() => game.move("a", 29, 39.2, 0)).toThrow(/no nearer main/);
  });

  const stakes = (y) => ({ works: [{ id: "stakes", kind: "stakes", at: [30, y], width: 8, depth: 1 }] });
  const melee = (ground, faces) =>
    onehour([scot("clan", [30, 36], { type: "highlanders" }), redcoat("foot", [30, 30], foot)], ground, faces);
  const wins = (game) => {
    const field = onehourField(game.look().view, game.books);
    return chargeProspect(field, planCharge(field, game.unit("clan"), game.unit("foot")));
  };

  test("[works.stakes] a unit that is worsted with stakes at its back is eliminated, and the odds say so", () => {
    const game = melee(stakes(28));
    expect(wins(game).note).toMatch(/Stakes lie behind foot/);
    expect(wins(game).odds).not.toBe(wins(melee({})).odds);
    expect(game.charge("clan", "foot").pass().story()).toMatch(/Foot are forced back on to the stakes/);
    expect(game.unit("foot").status).toBe("removed");
  });

  test("[works.stakes] but not if it holds its own, or the stakes are further off or in front", () => {
    const games = [melee(stakes(28), { "onehour.strike": [1, 6] }), melee(stakes(26)), melee(stakes(31))];
    for (const game of games) expect(game.charge("clan", "foot").pass().unit("foot").status).toBe("standing");
  });
});

describe("storm", () => {
  const offered = (game, id) => targetsOf(stormField(game.look().view, game.books), game.unit(id));
  const castle = [
    { id: "keep", kind: "tower", name: "the keep", at: [24, 15], width: 6, depth: 6 },
    { id: "range", kind: "house", name: "the range", at: [31, 15], width: 8, depth: 4 },
  ];

  test.each([
    [1, 4, "keep"],
    [2, 3, "range"],
  ])("[storm.buildings] with %i move(s), a unit sent from the keep into the range", (_, face, post) => {
    const game = storm(
      [redcoat("guard", [24, 15], { commander: "Agnew" })],
      { works: castle },
      { "storm.orders": face },
    );
    expect(game.pass().order({ type: "occupy", unit: "guard", post: "range" }).unit("guard").post).toBe(post);
  });

  test("[storm.charge] a charge that cannot arrive this turn has no odds", () => {
    const game = storm([scot("a", [40, 68]), redcoat("b", [40, 20])], { works: [] });
    const field = stormField(game.look().view, game.books);
    const stages = planOf(field, game.unit("a"), { type: "charge", unit: "a", target: "b" });
    expect(deedOf(field, game.unit("a"), stages)).toMatchObject({
      odds: "out of reach",
      note: "4 moves: not this turn",
    });
  });

  test("[works.batter] a cannon breaks a door, and foot then go in without battering", () => {
    const units = [scot("gun", [24, 40], { arm: "gun" }), scot("foot", [16, 26])];
    const guard = redcoat("guard", [31, 15]);
    const game = storm(
      [...units, guard],
      { works: castle, rulings: { "gate-battering": "on" } },
      { "works.batter": 3 },
    );
    game.order({ type: "end", phase: "orders" });
    const door = offered(game, "gun").find(({ label }) => label === "Fire at the door of the keep");
    expect(door.odds).toBe("67% to break");
    expect(game.do(door.actions[0]).story()).toMatch(/the door of the keep, and it gives way/);
    game.until(2).order({ type: "occupy", unit: "foot", post: "keep" });
    expect(game.unit("foot").post).toBe("keep");
    expect(game.rolls("works.batter")).toHaveLength(1);
  });

  test.each([
    ["wooden", false, 5],
    ["stone", true, 8],
  ])("[works.structure-hits] a %s bridge falls with those on it, and closes the river", (_, stone, shots) => {
    const terrain = [
      {
        kind: "river",
        points: [
          [0, 40],
          [72, 40],
        ],
      },
      {
        kind: "bridge",
        stone,
        points: [
          [30, 37],
          [30, 43],
        ],
      },
    ];
    const units = [scot("gun", [30, 60], { arm: "gun" }), scot("foot", [40, 50]), redcoat("picket", [30, 40])];
    const more = { works: [], terrain, rulings: { "structure-damage": "hits" } };
    const game = storm(units, more, { "storm.bombard": 5 });
    for (let shot = 0; shot < shots; shot++) {
      expect(game.unit("picket").removed).toBe(false);
      game.order({ type: "end", phase: "orders" });
      game.do(offered(game, "gun").find(({ label }) => label === "Fire at the bridge").actions[0]);
      game.until(shot + 2);
    }
    expect(game.story()).toMatch(/the bridge, which comes down.\nPicket is lost with it/);
    expect(() => game.order({ type: "move", unit: "foot", to: { ...at(30, 30), facing: 0 } })).toThrow(/no way/);
  });

  test.each([
    ["foot", 2],
    ["highland", 3],
  ])("[works.escalade] %s stand at their ladders %i figures wide", (arm, files) => {
    const units = [scot("a", [29, 28], { arm, size: "R" }), redcoat("b", [28, 22.75])];
    const game = storm(units, { rulings: { escalade: "on" } }, { "works.escalade": 1 });
    game.order({ type: "charge", unit: "a", target: "b" });
    expect(game.story()).toMatch(`go up ${files} abreast`);
    expect(game.unit("a").width).toBe(75 * files);
  });
});
