import { describe, expect, test } from "vitest";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { odds, startGame } from "../index.ts";
import { findingsCsv } from "./csv.ts";
import { confidence, findingsOf } from "./findings.ts";
import { sweepValues, variantsFor } from "./questions.ts";
import { emptyTally, runStudy, shareOut } from "./study.ts";
import { mergeTallies } from "./tally.ts";

const bots = { jacobite: "drilled", government: "veteran" };
const study = (id, question, more = {}) => ({
  variants: variantsFor(question, scenarioFrom(id), {}),
  bots,
  firstSeed: 1,
  games: 200,
  ...more,
});
const findings = (planned) => findingsOf(planned, runStudy(planned));

test("any number of workers gives the same tally", async () => {
  const planned = study(
    "stirling",
    { kind: "versus", changes: [{ rulings: { attrition: "bombardment" } }] },
    { bots: { jacobite: "random", government: "random" } },
  );
  for (const workers of [1, 3, 7]) {
    let tally = emptyTally(planned);
    await shareOut(
      planned,
      Array(workers).fill(async (part) => runStudy(part)),
      (part) => {
        tally = mergeTallies(part, tally);
      },
    );
    expect(tally).toEqual(runStudy(planned));
  }
});

test("parts are added in the order of their seeds, whichever is done first", async () => {
  const planned = study("edinburgh", { kind: "fairness" }, { games: 60 });
  const dawdling = (part) => new Promise((resolve) => setTimeout(() => resolve(runStudy(part)), 5));
  let tally = emptyTally(planned);
  await shareOut(planned, [dawdling, async (part) => runStudy(part)], (part) => {
    tally = mergeTallies(tally, part);
    expect(tally).toEqual(runStudy({ ...planned, games: tally.games }));
  });
  expect(tally.games).toBe(60);
});

test("a siege's sampled length agrees with its exact odds", () => {
  const [{ length }] = findings(study("edinburgh", { kind: "fairness" }, { games: 2000 }));
  const exact = odds("siege.timeline", { place: "castle" }).outcomes.reduce(
    (sum, { result, probability }) => sum + result.day * probability,
    0,
  );
  expect(Math.abs(length.mean - exact)).toBeLessThan(1.5 * length.margin);
  expect([length.unit, length.least.value]).toEqual(["days", 22]);
});

test("an outlier's seed replays that very game", () => {
  const [{ length }] = findings(study("edinburgh", { kind: "fairness" }));
  expect(startGame("edinburgh", { seed: length.most.seed, players: bots }).view("umpire").view.siege.day).toBe(
    length.most.value,
  );
});

test("variants are compared on the same seeds", () => {
  const changes = [
    { house: { "siege.slightingDays": 4 } },
    { house: { "siege.toBesiege.margin": 12 }, rulings: { attrition: "bombardment" } },
  ];
  const [, idle, ruinous] = findings(study("edinburgh", { kind: "versus", changes }));
  expect([idle.label, idle.change]).toEqual(["Days to slight a fortress: 4", { side: "jacobite", by: 0, margin: 0 }]);
  expect(ruinous.change.by).toBe(-1);
});

test("a sweep plays each value of one number", () => {
  const swept = findings(
    study("edinburgh", { kind: "sweep", entry: "siege.castle.batteryDays", values: sweepValues("1..7:3") }),
  );
  expect(swept.map(({ label, length }) => [label, length.least.value])).toEqual([
    ["1", 16],
    ["4", 19],
    ["7", 22],
  ]);
});

test("one siege is played under every siege system", () => {
  const labels = findings(study("carlisle", { kind: "systems" }, { games: 5 })).map(({ label }) => label);
  expect([labels[0], new Set(labels).size]).toEqual(["Formal siege", 5]);
});

test("Wilson's interval matches a worked example", () => {
  expect(confidence(81, 263).map((bound) => bound.toFixed(4))).toEqual(["0.2553", "0.3662"]);
});

test("a label that looks like a formula stays text in the CSV", () => {
  const planned = study("edinburgh", { kind: "fairness" });
  expect(findingsCsv({ ...planned, variants: [{ ...planned.variants[0], label: "=1+1" }] }, runStudy(planned))).toMatch(
    /^variant,games,jacobite wins,.*\r\n"'=1\+1",200,200,1,/,
  );
});

describe("a bad question is refused before any game is played", () => {
  test.each([
    [{ kind: "sweep", entry: "siege.castle.batteryDay", values: [1] }, 'Did you mean "siege.castle.batteryDays"?'],
    [{ kind: "sweep", entry: "siege.castle.batteryDays", values: [0] }, "must be at least 1"],
    [{ kind: "sweep", entry: "siege.toBesiege.pieces", values: [4, 5] }, "It takes 5 guns"],
    [{ kind: "sweep", entry: "siege.castle.batteryDays", values: sweepValues("1..1000000") }, "from 1 to 24 variants"],
    [{ kind: "sweep", entry: "siege.castle.batteryDays", values: [3, 4, 3] }, "are the same rules"],
    [{ kind: "versus", changes: [{ rulings: { "stout-castles": "off" } }] }, "are the same rules"],
    [{ kind: "printed" }, "are the same rules"],
  ])("%j", (question, message) => expect(() => study("edinburgh", question)).toThrow(message));

  test.each(["", "a,b", "9..1"])("values %j", (text) => expect(() => sweepValues(text)).toThrow("Expected values"));
});
