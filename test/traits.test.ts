import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PRINCE } from "../src/campaign/campaign.testing.ts";
import { readSave } from "../src/catalogue/saves.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import { positionAfter } from "../src/engine/undo.ts";
import { loadGame, startGame } from "../src/library/games.ts";
import { army, fightIn, forceIn, G, J, order, settled, tableOf, untilFight, war } from "./fights.testing.ts";

const FORTY_FIVE = scenarioFrom("forty-five");
const listed = (name) =>
  [...FORTY_FIVE.forces, ...FORTY_FIVE.arrivals].flatMap(({ units }) => units).find((unit) => unit.name === name);

function battle(jacobites, redcoats, more = {}) {
  const game = war(
    [army(J, "Stone", 2, jacobites), army(G, "Stone", 2, redcoats)].map((each) => ({ ...each, place: "Derby" })),
    more,
  );
  order(game, J, "stance", { stance: "attack" });
  return untilFight(game, "attack", "stand");
}

const typesOn = (game) =>
  Object.fromEntries(
    tableOf(game, "cls")
      .battle.view("umpire")
      .view.units.map(({ name, troops }) => [name, troops]),
  );

describe("a campaign's regiments on a Column, Line and Square table", () => {
  const recruit = (side, region, name) => ({
    ...FORTY_FIVE.recruiting[side].levies
      .find((levy) => levy.region === region)
      .names.find((each) => each.name === name),
  });

  test.each(["raw", "trained"])("[fight.staging] have their printed types when %s", (grade) => {
    const jacobites = [
      listed("Gordon of Avochie"),
      recruit(J, "Lowlands", "Lord Ogilvy's"),
      recruit(J, "Lowlands", "Lord Nairne's"),
      recruit(J, "Northern England", "Manchester Regiment"),
    ];
    const redcoats = [listed("Campbell's"), { ...recruit(G, "Highlands", "Argyll Militia"), arm: "highland" }];
    const graded = (units) => ({ units: units.map((unit) => ({ ...unit, grade })) });
    expect(typesOn(battle(graded(jacobites), graded(redcoats)))).toEqual({
      "Gordon of Avochie": "highlanders",
      "Lord Ogilvy's": "highlanders",
      "Lord Nairne's": "atholl",
      "Manchester Regiment": "manchester",
      "Campbell's": "government-highlanders",
      "Argyll Militia": "highland-militia",
    });
  });

  test("[campaign.recruits] are raised with their types", () => {
    const game = war(
      [army(J, "Perth", 2), army(G, "Inveraray", 2)],
      { start: "1745-09-30" },
      { house: { "campaign.recruits.small": 1 } },
    );
    for (let days = 0; days < 4; days++) game.act("umpire", { type: "wait" });
    const units = game.view("umpire").view.forces.flatMap(({ troops }) => troops.units);
    expect(units.find(({ name }) => name === "Lord Ogilvy's").fightsAs).toBe("highlanders");
    expect(units.find(({ name }) => name === "Argyll Militia").fightsAs).toBe("highland-militia");
  });

  test("refuse a type of the wrong arm", () => {
    expect(() => battle({ units: [{ name: "Elcho's", fightsAs: "lifeguard" }] }, {})).toThrow(
      "a type of foot for foot",
    );
  });
});

const FAMOUS = {
  units: [{ name: "Atholl Brigade" }, { name: "Life Guards", arm: "horse" }, { name: "Royal Ecossais", foreign: true }],
  commanders: [{ name: "Lord George Murray" }],
};

describe("a name", () => {
  test("[fight.staging] gives no trait", () => {
    expect(Object.values(typesOn(battle(FAMOUS, {}))).sort()).toEqual([
      "highlanders",
      "irish-picquets",
      "jacobite-horse",
      "line",
    ]);
  });

  test.each([
    ["Fort Augustus", "Kilcumein", 4],
    ["Fort William", "Fort Augustus II", 0],
  ])("[fight.staging] changes neither the magazines nor the ground of %s", (place, name, magazines) => {
    const stormed = (at, map) => {
      const game = war([army(J, at, 6, { mortars: 1 }), army(G, at, 1, { garrison: true })], map);
      order(game, J, "storm");
      const { works, terrain } = tableOf(untilFight(game), "storm").scenario;
      return { works, terrain };
    };
    const { places, roads } = renamed(FORTY_FIVE, new Map([[place, name]]));
    const table = stormed(name, { places, roads });
    expect(table.works.filter(({ magazine }) => magazine)).toHaveLength(magazines);
    expect(table).toEqual(stormed(place, {}));
  });

  /** Every name that is listed, wherever it is used, but for the identities. */
  function renamed(value, names, key) {
    if (typeof value === "string") return key === "id" || key === "placeId" ? value : (names.get(value) ?? value);
    if (Array.isArray(value)) return value.map((each) => renamed(each, names));
    if (!value || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([field, each]) => [field, renamed(each, names, field)]));
  }

  function playedUnderOtherNames(id, rulings, more = {}) {
    const scenario = { ...scenarioFrom(id), ...more };
    const names = [...JSON.stringify(scenario).matchAll(/"(?:name|place)":"([^"]+)"/g)]
      .map(([, name]) => name)
      .filter((name) => !scenario.areas?.[name]);
    const others = new Map([...new Set(names)].map((name, at) => [name, `Prince ${999 - at} of Atholl`]));
    const dice = (given) => {
      const game = startGame(given, { seed: 3, rulings, players: { jacobite: "drilled", government: "drilled" } });
      const faces = game.log("umpire").flatMap(({ rolls }) => rolls.map(({ rule, faces }) => `${rule} ${faces}`));
      return { faces, winner: game.view("umpire").result.winner };
    };
    const usual = dice(scenario);
    expect(usual.faces.length).toBeGreaterThan(0);
    expect(dice(renamed(scenario, others))).toEqual(usual);
  }

  test.each(["edinburgh", "carlisle", "berwick", "chester", "newcastle", "carlisle-retaken"])(
    "changes no die of the siege %s",
    (id) => playedUnderOtherNames(id, {}),
  );

  test.each(["quick", "onehour", "cls"])(
    "changes no die of a campaign with %s battles",
    { tags: ["slow"] },
    (battles) => playedUnderOtherNames("forty-five", { battles }, battles === "quick" ? {} : { end: "1745-11-30" }),
  );
});

describe("a file that has only names", () => {
  test("[fight.staging] is given the traits that they stood for", () => {
    const { scenario } = JSON.parse(readFileSync("test/fixtures/format-1/forty-five.chamade.json", "utf8"));
    const forces = [army(J, "Derby", 2, FAMOUS), army(G, "Derby", 2), army(J, "Perth", 1, PRINCE)];
    const game = startGame({ ...scenario, forces }, { seed: 1 });
    order(game, J, "stance", { stance: "attack" });
    expect(typesOn(untilFight(game, "attack", "stand"))).toMatchObject({
      "Atholl Brigade": "atholl",
      "Life Guards": "lifeguard",
      "Royal Ecossais": "royal-ecossais",
      "Lord George Murray": "leader",
    });
    const { format: _format, region: _region, placeId: _id, ...siege } = scenarioFrom("carlisle-retaken");
    expect(scenarioFrom({ ...siege, place: "Fort Augustus" })).toMatchObject({ region: "Highlands", magazines: true });
  });

  test("a stored campaign has them at every step of its journal, and is stored with them", () => {
    const text = readFileSync("test/fixtures/format-1/forty-five.chamade.json", "utf8");
    const save = readSave(loadGame(text).save());
    expect(save.scenario.places.filter(({ magazines }) => magazines).map(({ name }) => name)).toEqual([
      "Fort Augustus",
    ]);
    for (let entries = 0; entries <= save.journal.length; entries += 7) {
      const troops = positionAfter(save, entries)
        .state.forces.filter(({ side }) => side === J)
        .map(({ troops }) => troops);
      const units = troops.flatMap(({ units }) => units);
      expect(units.filter(({ fightsAs }) => fightsAs === "atholl")).toEqual(
        units.filter(({ name }) => /Atholl/.test(name)),
      );
      expect(
        troops.flatMap(({ commanders }) => commanders).find(({ name }) => name === "Prince Charles").inspiring,
      ).toBe(true);
    }
  });
});

describe("mortars", () => {
  test.each([
    ["onehour", { type: "mortars" }],
    ["cls", { mortar: true }],
  ])("[fight.staging] come to a %s table as mortars, and are lost as mortars", (system, fields) => {
    const game = battle({ light: 2, mortars: 1 }, {});
    expect(tableOf(game, system).scenario.units.filter(({ name }) => /Mortar/.test(name))).toMatchObject([fields]);
    const result = { winner: J, pieces: { [J]: { mortars: 2 } } };
    expect(() => settled(game, result)).toThrow("brought only 1 mortar");
    settled(game, { ...result, pieces: { [J]: { mortars: 1 } } });
    expect(forceIn(game, J).troops).toMatchObject({ light: 2, mortars: 0 });
  });

  test("[campaign.orders] are detached, left and taken up by themselves", () => {
    const game = war([army(J, "Perth", 4, { mortars: 3 }), army(G, "London", 2)]);
    order(game, J, "detach", { units: ["jacobite-1"], mortars: 1 });
    order(game, J, "leave-pieces", { mortars: 2 });
    expect(() => order(game, J, "take-pieces", { light: 1 })).toThrow("0 light pieces");
    order(game, J, "take-pieces", { mortars: 1 }, 3);
    expect([
      forceIn(game, J).troops.mortars,
      forceIn(game, J, 3).troops.mortars,
      game.view(J).view.places.Perth.mortars,
    ]).toEqual([0, 2, 1]);
  });

  test("[siege.can-besiege] are enough for a siege, and come to its assault", () => {
    const game = war([army(J, "Carlisle", 8, { mortars: 2 }), army(G, "Carlisle", 3, { garrison: true })]);
    order(game, J, "besiege");
    expect(fightIn(untilFight(game, "hold", "assault")).kind).toBe("storm");
    expect(tableOf(game, "storm").scenario.units.filter(({ arm }) => arm === "mortar")).toHaveLength(2);
  });
});
