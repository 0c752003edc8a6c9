import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { longDate, parseDate } from "../src/base/calendar.ts";
import { botFor } from "../src/catalogue/bot-turns.ts";
import { gameOf, startSave } from "../src/catalogue/saves.ts";
import { readScenario } from "../src/catalogue/scenario-file.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import { chartOf } from "../src/chart/chart.ts";
import { isAshore, shoresOn } from "../src/chart/coasts.ts";
import { holds } from "../src/chart/sheet.ts";
import { playOut } from "../src/engine/playout.ts";
import { startGame } from "../src/index.ts";

const SIDES = /jacobite|government|hanoverian/i;
const NAMES =
  /\b(prince charles|the prince|murray|cumberland|(marshal|general) wade|john cope|hawley|edinburgh|stirling|carlisle|london|inverness|falkirk|culloden|prestonpans|scotland|forty-five|the cause (rises|falls|is))\b/i;
const hudson = readScenario(readFileSync("test/fixtures/small-war.yaml", "utf8"), "small-war.yaml");

test("the source names no side, place or person of the '45", () => {
  // The printed troop types belong to two armies, and the army lists know their regiments by name.
  const isOfTroopTypes = (file) => /^(battles\/cls\/|armies\/|fight\/troop-types)/.test(file);
  const found = readdirSync("src", { recursive: true })
    .map((entry) => String(entry).replaceAll("\\", "/"))
    .filter((file) => /\.(tsx?|css)$/.test(file) && !/\.test(ing)?\.|format-1|^armies\/(guessing|reading)/.test(file))
    .flatMap((file) => {
      const text = readFileSync(`src/${file}`, "utf8");
      const word = NAMES.exec(text) ?? (isOfTroopTypes(file) ? null : SIDES.exec(text));
      return word ? `${file}: ${word[0]}` : [];
    });
  expect(found).toEqual([]);
});

test("the New Style has Waterloo on a Sunday", () => {
  expect(longDate(parseDate("1815-06-18", "new-style"))).toBe("Sunday 18 June 1815");
});

test.each(["quick", "onehour", "cls"])(
  "the least war plays to its end under %s battles, with no word of the '45",
  (battles) => {
    const game = startGame(hudson, {
      seed: 2,
      players: { british: "drilled", american: "drilled" },
      rulings: { battles },
    });
    const { result, prompt, view } = game.view("umpire");
    expect(view.counts.sieges + view.counts.battles).toBeGreaterThan(0);
    const story = [result.reason, prompt, ...game.log("umpire").map(({ text }) => text)].join(" ");
    expect(story).not.toMatch(SIDES);
    expect(story).not.toMatch(NAMES);
    expect(story).not.toMatch(/France|Highland/);
  },
);

test("the manual's own war plays", () => {
  const [, file] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/your-own-war.md", "utf8"));
  const scenario = readScenario(file, "the manual");
  const game = startGame(scenario, {
    seed: 1,
    players: Object.fromEntries(scenario.sides.map((side) => [side, "drilled"])),
  });
  expect(game.view("umpire").result).not.toBeNull();
  expect(game.log("umpire").map(({ text }) => text)).toContain(scenario.events[0].say);
});

test.each([
  ["flanders", 0.3],
  ["forty-five", 0.3],
  ["forty-five-generals", 0.25],
])("each side wins its share of %s", { tags: ["slow"] }, (scenario, least) => {
  const save = startSave({ scenario }, "");
  const { sides } = save.scenario;
  const bots = Object.fromEntries(sides.map((side) => [side, botFor("campaign", side, "drilled")]));
  const winners = Array.from({ length: 60 }, (_, seed) => playOut(gameOf(save), save, String(seed), bots).winner);
  for (const side of sides) expect(winners.filter((each) => each === side).length / 60).toBeGreaterThanOrEqual(least);
});

test.each([
  ["the Hudson", hudson.places],
  ["Flanders", scenarioFrom("flanders").places.filter(({ port }) => !port)],
  [
    "both sides of the date line",
    [
      { name: "Anadyr", latitude: 65.2, longitude: 177.5 },
      { name: "Amguema", latitude: 67, longitude: -178.9 },
    ],
  ],
])("%s is drawn on a sheet of its own, with its towns on land", { tags: ["slow"] }, async (_, places) => {
  const { sheet, towns } = chartOf({ places, roads: [] });
  const shores = await shoresOn(sheet);
  expect(sheet.miles * sheet.width).toBeLessThan(400);
  for (const { name, at } of towns.values())
    expect([name, holds(sheet, at), isAshore(shores, at)]).toEqual([name, true, true]);
});
