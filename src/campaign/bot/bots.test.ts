import { expect, test } from "vitest";
import { booksWith } from "../../catalogue/books.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { seededRandom } from "../../dice/seeded.ts";
import { playOut } from "../../engine/playout.ts";
import { SIEGE_SYSTEMS } from "../../sieges/index.ts";
import { army, campaign, PRINCE } from "../campaign.testing.ts";
import { campaignGame } from "../index.ts";
import { ORDER_TYPES } from "../orders/actions.ts";
import { campaignBots } from "./bots.ts";
import { drawCharacter, general } from "./general.ts";

const [J, G] = ["jacobite", "government"];
const setting = { scenario: scenarioFrom("forty-five"), books: booksWith() };
const { random, drilled, rash } = campaignBots(campaignGame);

test("200 campaigns between random bots all end, and use every kind of order", () => {
  const used = new Set();
  const watched = (view, mind) => {
    const moves = random(view, mind);
    used.add(moves[0].action.type);
    return moves;
  };
  // A garrison is ordered to sally only under the library's systems.
  const fortresses = setting.scenario.places.filter(({ fortress }) => fortress);
  const blockades = {
    ...setting,
    scenario: {
      ...setting.scenario,
      siegeSystems: Object.fromEntries(fortresses.map(({ name }) => [name, "seven-steps"])),
    },
  };
  for (let seed = 0; seed < 200; seed++) {
    expect(
      playOut(campaignGame, seed % 4 ? setting : blockades, `random ${seed}`, { [J]: watched, [G]: watched }).reason,
    ).toMatch(/\.$/);
  }
  expect([...ORDER_TYPES].filter((type) => !used.has(type))).toEqual([]);
}, 120_000);

test.each(SIEGE_SYSTEMS.map(({ id }) => id))("bots finish a campaign with every fortress under %s", (id) => {
  const siegeSystems = Object.fromEntries(
    setting.scenario.places.filter(({ fortress }) => fortress).map(({ name }) => [name, id]),
  );
  const changed = { ...setting, scenario: { ...setting.scenario, siegeSystems } };
  for (const enemy of [random, rash]) {
    expect(playOut(campaignGame, changed, id, { [J]: drilled, [G]: enemy }).state.counts.sieges).toBeGreaterThan(0);
  }
});

function firstOrder(forces, side, character) {
  const { view, books } = campaign(forces).look(side);
  return general({ level: "drilled", nerve: 1.3, plan: "dash for the capital", ...character })(view, { books })[0];
}

test("a general attacks at the odds of his temperament, and says why", () => {
  const forces = [army(J, "Kendal", 12, PRINCE), army(G, "Lancaster", 10)];
  expect(firstOrder(forces, J, { nerve: 1 })).toMatchObject({
    action: { to: "Lancaster", stance: "attack" },
    why: expect.stringContaining("1.2 to 1"),
  });
  expect(firstOrder(forces, J, { nerve: 1.5 }).action.stance).not.toBe("attack");
});

test("his plan decides where he goes", () => {
  const forces = [
    army(J, "Moffat", 12, { light: 2, ...PRINCE }),
    army(J, "Edinburgh", 1),
    ...["Stirling", "Carlisle"].map((place) => army(G, place, 2, { garrison: true })),
  ];
  expect(
    ["dash for the capital", "take the castles first"].map((plan) => firstOrder(forces, J, { plan }).action.to),
  ).toEqual(["Carlisle", "Stirling"]);
});

test("he covers his capital before anything else", () => {
  const forces = [army(J, "Derby", 20, PRINCE), army(G, "Bristol", 12, { commanders: [{ name: "Ligonier" }] })];
  expect(firstOrder(forces, G).action.to).toBe("London");
});

function ordersTo(table, side, number, character) {
  const { view, books } = table.look(side);
  const moves = general({ level: "drilled", nerve: 1.3, plan: "dash for the capital", ...character })(view, { books });
  return moves.find(({ action }) => action.force === `${side}-force-${number}`);
}

const WITH_GENERAL = { commanders: [{ name: "Ligonier" }] };

test("a levy does not take a road that an enemy army bars", () => {
  const joining = (enemyAt) =>
    ordersTo(campaign([army(J, "Lancaster", 12, PRINCE), army(J, "Moffat", 2), army(G, enemyAt, 30)]), J, 2);
  expect(joining("Hull").action.type).toBe("march");
  expect(joining("Penrith")).toMatchObject({ action: { type: "hold" }, why: expect.stringContaining("barred") });
});

test("a march that nothing presses is changed only on a Sunday", () => {
  const table = campaign([army(J, "Perth", 12, PRINCE), army(J, "Aberdeen", 2), army(G, "Bristol", 1)]);
  table.order(J, "march", { to: "Inverness" }, 2);
  expect(ordersTo(table, J, 2).action.to).toBe("Perth");
  expect(ordersTo(table.pass(), J, 2)).toBeUndefined();
});

test("a small Government force goes by sea when that is quicker", () => {
  const table = campaign([army(G, "Newcastle", 12, WITH_GENERAL), army(G, "Inverness", 2)]);
  expect(ordersTo(table, G, 2).action).toMatchObject({ type: "embark", to: "Newcastle" });
});

test("Highlanders force their march to a battle", () => {
  const table = campaign([army(J, "Kendal", 8, { arm: "highland", ...PRINCE }), army(G, "Lancaster", 4)]);
  expect(ordersTo(table, J, 1).action).toMatchObject({ to: "Lancaster", forced: true });
});

test("an army in London stays there, whatever tempts it out", () => {
  const table = campaign([army(J, "London", 12, PRINCE), army(G, "St Albans", 4)]);
  expect(ordersTo(table, J, 1)).toBeUndefined();
});

test("a veteran weighs a march by the exact odds, where a drilled general counts heads", () => {
  const against = (points, level) =>
    ordersTo(campaign([army(J, "Kendal", 12, PRINCE), army(G, "Lancaster", points)]), J, 1, { level, nerve: 1 });
  expect(against(12, "drilled").action.stance).toBe("attack");
  expect(against(12, "veteran")?.action.stance).not.toBe("attack");
  expect(against(5, "veteran").why).toMatch(/with [89]\d% to win/);
});

test("a general's secret plan is any of the three, and the same for the same seed", () => {
  const plans = () => Array.from({ length: 20 }, (_, seed) => drawCharacter("drilled", seededRandom(`${seed}`)).plan);
  expect(new Set(plans()).size).toBe(3);
  expect(plans()).toEqual(plans());
});
