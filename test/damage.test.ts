import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { copy } from "../src/base/json.ts";
import { booksWith } from "../src/catalogue/books.ts";
import { problemIn, think } from "../src/catalogue/bot-turns.ts";
import { readHouseRules } from "../src/catalogue/house-file.ts";
import { gameOf, readSave, startSave, writeSave } from "../src/catalogue/saves.ts";
import { readScenario } from "../src/catalogue/scenario-file.ts";
import { builtInScenarios } from "../src/catalogue/scenarios.ts";
import { put } from "../src/engine/patch.ts";
import { followPlan } from "../src/engine/play.ts";
import { snapshotOf } from "../src/engine/snapshot.ts";
import { RuleError } from "../src/index.ts";

// Whatever is done to a user's file, it either opens and works or is refused in plain words.

const RUNS = { seed: 1745, numRuns: 60 };
const JUNK = [
  undefined,
  null,
  "",
  "nowhere",
  "__proto__",
  "constructor",
  -1,
  0,
  0.5,
  1e9,
  true,
  [],
  [[]],
  {},
  { id: 1 },
];

function pathsIn(value, above = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => {
    const path = [...above, Array.isArray(value) ? Number(key) : key];
    return [path, ...pathsIn(part, path)];
  });
}

/** The content with one value replaced, or its text cut short or with a stretch missing. */
function damaged(content, write, paths = pathsIn(content)) {
  const text = write(content);
  const edited = fc.tuple(fc.nat(paths.length - 1), fc.constantFrom(...JUNK)).map(([at, junk]) => {
    const twin = copy(content);
    put(twin, paths[at], junk);
    return write(twin);
  });
  const torn = fc
    .tuple(fc.nat(text.length), fc.constantFrom(1, 40, text.length))
    .map(([at, gone]) => text.slice(0, at) + text.slice(at + gone));
  return fc.noBias(fc.oneof(edited, edited, edited, torn));
}

function opensOrIsRefused(open, use) {
  return (text) => {
    let opened;
    try {
      opened = open(text);
    } catch (error) {
      expect(error, error.stack).toBeInstanceOf(RuleError);
      expect(error.message).not.toMatch(/Cannot read|is not a function|is not iterable|\[object|to be there/);
      return;
    }
    use(opened);
  };
}

function playOn(from, decisions) {
  let save = from;
  for (let made = 0, problem = problemIn(save); problem && made < decisions; made++, problem = problemIn(save)) {
    save = followPlan(gameOf(save), save, problem.side, think(problem));
  }
  expect(snapshotOf(gameOf(save), save, "umpire").prompt).not.toBe("");
  return save;
}

const start = (scenario, more) =>
  startSave({ scenario, players: Object.fromEntries(scenario.sides.map((side) => [side, "rash"])), ...more }, "seed");
const oneOfEachSystem = [...new Map(builtInScenarios().map((scenario) => [scenario.system, scenario])).values()];

describe.each(oneOfEachSystem.map((scenario) => [scenario.id, scenario]))("%s", (id, scenario) => {
  test("a damaged scenario file", () => {
    const content = parse(readFileSync(`data/scenarios/${id}.yaml`, "utf8"));
    const check = opensOrIsRefused(
      (text) => start(readScenario(text, "file")),
      (save) => playOn(save, 2),
    );
    fc.assert(fc.property(damaged(content, stringify), check), RUNS);
  });

  test("a damaged save", () => {
    const content = JSON.parse(writeSave(playOn(start(scenario), 3)));
    // Most of a save is its books and its map, and damage there would crowd out the rest.
    const paths = pathsIn(content).filter(([part], at) => (part !== "books" && part !== "scenario") || at % 20 === 0);
    fc.assert(
      fc.property(
        damaged(content, JSON.stringify, paths),
        opensOrIsRefused(readSave, (save) => playOn(save, 2)),
      ),
      RUNS,
    );
  });
});

test("a damaged file of house rules", () => {
  const content = { format: 1, rulings: { attrition: "bombardment" }, house: copy(booksWith()) };

  const check = opensOrIsRefused(
    (text) => booksWith(readHouseRules(text, "file")),
    (books) => expect(books.siege.castle.trenchDays).toBeGreaterThan(0),
  );
  fc.assert(fc.property(damaged(content, stringify), check), RUNS);
});

test.each([
  [
    "a save",
    () => readSave(`{"product":"chamade","journal":${"[".repeat(50_000)}${"]".repeat(50_000)}}`),
    /nested more than 64 deep/,
  ],
  ["a scenario", () => readScenario(`units: ${"[".repeat(100)}${"]".repeat(100)}`, "file"), /nested more than 64 deep/],
  ["a long scenario", () => readScenario("#".repeat(2_000_001), "file"), /the limit is 2 MB/],
  ["a scenario that refers to itself", () => readScenario("units: &a [*a]", "file"), /nested more than 64 deep/],
])("%s past the limits is refused", (_what, open, message) => expect(open).toThrow(message));
