import { describe, expect, test } from "vitest";
import { planOf } from "../battles/index.ts";
import { playOut } from "../engine/playout.ts";
import { sitting } from "../engine/sitting.testing.ts";
import { resultOf } from "../fight/toll.ts";
import { deploymentOf, layoutOf, markedExits, siteSchema } from "../setup/layout.ts";
import { booksWith } from "./books.ts";
import { botFor } from "./bot-turns.ts";
import { fightOf, foot } from "./fights.testing.ts";
import { scenarioFrom } from "./scenarios.ts";
import { systemNamed } from "./systems.ts";
import { staged } from "./tables.ts";

const books = booksWith();
const PAIR = ["besieger", "garrison"];
const [FIELD, STORM] = [
  ["field", null, PAIR],
  ["storm", "direct-attack", PAIR],
];
const unitsOf = (fight, system, role, rules = books) =>
  staged(fight, system, rules).scenario.units.filter(({ party }) => party === role);

describe("in the field", () => {
  const units = [
    { name: "Camerons", size: "R", arm: "highland", grade: "trained" },
    { name: "Levies", size: "S", arm: "foot", grade: "raw" },
    { name: "Hussars", size: "S", arm: "horse", grade: "trained" },
  ];
  const army = { units, light: 1, heavy: 0, commanders: [{ name: "the Prince", grade: "C", inspiring: true }] };
  const fight = fightOf(FIELD, [army, foot(2)], { weather: "fog" });

  test("regiments come with their arm, grade and size under either system", () => {
    expect(unitsOf(fight, "onehour", "besieger")).toMatchObject([
      { type: "highlanders", grade: "raw", size: "R", regiment: "besieger-1" },
      { type: "infantry", grade: "militia", size: "S" },
      { type: "cavalry" },
      { type: "artillery" },
      { type: "commander", name: "the Prince" },
    ]);
    expect(unitsOf(fight, "cls", "besieger").map(({ troops, figures }) => [troops, figures])).toEqual([
      ["highlanders", 13],
      ["manchester", 7],
      ["jacobite-horse", 3],
      ["highland-artillery", 4],
      ["leader", undefined],
    ]);
    expect(staged(fight, "onehour", books).scenario.weather).toBe("fog");
  });

  test("Highlanders are seasoned if elite or attacked, and a house rule brings every man to the table", () => {
    const picked = fightOf(FIELD, [{ ...army, units: [{ ...units[0], grade: "elite" }] }, foot(2)]);
    expect(unitsOf(picked, "onehour", "besieger")[0].grade).toBe("seasoned");
    const attacked = { ...fight, attacker: fight.defender, defender: fight.attacker };
    expect(unitsOf(attacked, "onehour", "besieger")[0].grade).toBe("seasoned");
    const everyMan = booksWith({ house: { cls: { organisation: { inACampaign: 100 } } } });
    expect(unitsOf(fight, "cls", "besieger", everyMan).map(({ figures }) => figures)).toEqual([
      25,
      13,
      5,
      4,
      undefined,
    ]);
  });

  test("the ground belongs to the place", () => {
    const ground = (place, region = "Midlands") => planOf({ ...fight, place, region }, "onehour", books).terrain;
    expect(ground("Derby")).toEqual(ground("Derby"));
    expect(ground("Derby")).not.toEqual(ground("Lichfield"));
    expect(ground("Derby").map(({ kind }) => kind)).toContain("hedge");
    expect(ground("Dalwhinnie", "Highlands").map(({ name }) => name)).toContain("the brae");
  });

  const relief = fightOf(
    ["field", "relief-sortie", ["outsider", "garrison", "besieger"]],
    [foot(4, { light: 2 }), foot(2, { light: 2 }), foot(6, { light: 7 })],
  );

  test("a relief deploys in order, and each party only in its own zone", () => {
    const table = sitting({ scenario: staged(relief, "onehour", books).scenario });
    const put = (unit, y) => ({ type: "deploy", places: [{ unit, x: 1400, y, facing: 0 }] });
    expect(table.state.deploying.map(({ party }) => party)).toEqual(["outsider", "garrison", "besieger"]);
    expect(() => table.act("jacobite", { type: "deployed" })).toThrow();
    expect(() => table.act("government", put("garrison-1", 600))).toThrow("is not deploying now");
    expect(() => table.act("government", put("outsider-1", 600))).toThrow("inside the deployment zone");
  });

  test("a restriction on pieces leaves each side a third of them, rounded up", () => {
    const guns = (rules) =>
      ["outsider", "garrison", "besieger"].map(
        (role) => unitsOf(relief, "onehour", role, rules).filter(({ type }) => type === "artillery").length,
      );
    expect(guns(books)).toEqual([2, 0, 7]);
    expect(guns(booksWith({ rulings: { "restricted-missiles": "pieces" } }))).toEqual([1, 0, 3]);
  });

  test("the relief of Carlisle is laid out as the set-up rules say", () => {
    const layout = layoutOf(siteSchema.parse({ situation: "relief-sortie" }), books.setup);
    expect(scenarioFrom("carlisle-relief")).toMatchObject({
      table: { ...layout.table, exits: markedExits(layout) },
      deployment: deploymentOf(layout, (role) => (role === "besieger" ? "jacobite" : "government")),
    });
  });
});

describe("at the walls", () => {
  const atFort = fightOf(STORM, [foot(9), foot(2)], { fortress: "fort" });
  const companies = (units) => units.reduce((sum, { size }) => sum + (size === "R" ? 2 : 1), 0);

  test("a fort is fought by companies, with the attacker held to twice the garrison", () => {
    expect(PAIR.map((role) => companies(unitsOf(atFort, "storm", role)))).toEqual([12, 6]);
    expect(staged(atFort, "storm", books).scenario.briefing).toContain("keeps 5 points off the table");
  });

  test.each([
    [1, 0],
    [2, 1],
    [4, 1],
    [5, 2],
  ])("%i companies lost come back as %i points", (lost, points) => {
    const fallen = unitsOf(atFort, "storm", "garrison")
      .slice(0, lost)
      .map(({ id }) => id);
    const result = resultOf(planOf(atFort, "storm", books), "jacobite", { fallen, commanders: [] });
    expect([result.broken, result.weakened]).toEqual([[], Array(points).fill("garrison-1")]);
  });

  test("the trench guard is two points above the garrison, though that takes half a regiment", () => {
    const sally = fightOf(["sally", "sortie", ["garrison", "besieger"]], [foot(3, { light: 2 }), foot(12)]);
    expect(unitsOf(sally, "storm", "besieger").map(({ size }) => size)).toEqual(["R", "R", "S"]);
    expect(unitsOf(sally, "storm", "garrison")).toHaveLength(2);
    const toll = { fallen: ["besieger-1", "besieger-3"], commanders: [] };
    expect(resultOf(planOf(sally, "storm", books), "government", toll)).toMatchObject({
      broken: ["besieger-1"],
      weakened: ["besieger-3"],
    });
  });

  test("a garrison starts shaken only where there is a breach", () => {
    const casualties = (more) => {
      const setting = staged(fightOf(["breach", "assault", PAIR], [foot(2), foot(2)], more), "storm", books);
      return systemNamed("storm")
        .game.setUp(setting)
        .units.map((unit) => unit.casualties);
    };
    expect([casualties({}), casualties({ wallsWhole: true })]).toEqual([
      [3, 0],
      [0, 0],
    ]);
  });

  test.each([
    ["fort", "bastion"],
    ["castle", "bastion"],
    ["tower", "house"],
    ["town", "wall"],
  ])("a %s has a %s", (fortress, kind) => {
    expect(planOf({ ...atFort, fortress }, "storm", books).works.map((work) => work.kind)).toContain(kind);
  });
});

test.each(["onehour", "cls"])("bots fight a whole campaign's battles under %s", (battles) => {
  const scenario = scenarioFrom("forty-five");
  const results = [];
  const bot = (side) => (view, mind) => {
    const moves = botFor(scenario.system, side, "drilled")(view, mind);
    results.push(...moves.filter(({ action }) => action.type === "table-result"));
    return moves;
  };
  const setting = { scenario, books: booksWith(scenario, { rulings: { battles } }) };
  const { state } = playOut(
    systemNamed(scenario.system).game,
    setting,
    "1",
    Object.fromEntries(scenario.sides.map((side) => [side, bot(side)])),
  );
  expect(results.length).toBeGreaterThan(0);
  expect(results).toHaveLength(state.counts.battles + state.counts.assaults);
});
