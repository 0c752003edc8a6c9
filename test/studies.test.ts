import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import { readHouseRules } from "../src/catalogue/house-file.ts";
import { readScenario } from "../src/catalogue/scenario-file.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import { findingsCsv } from "../src/study/csv.ts";
import { findingsOf } from "../src/study/findings.ts";
import { variantsFor } from "../src/study/questions.ts";
import { runStudy } from "../src/study/study.ts";

const folder = mkdtempSync(join(tmpdir(), "chamade-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function chamade(words) {
  const { stdout } = await promisify(execFile)(process.execPath, [resolve("dist/cli.js"), ...words], { cwd: folder });
  return JSON.parse(stdout);
}
const simulate = (id, ...flags) =>
  chamade(["simulate", id, ...flags, ..."--games 60 --seed 5 --threads 1 --json".split(" ")]);
const figures = ({ wins, length, losses }) => ({ wins, length, losses });

const bots = { jacobite: "drilled", government: "drilled" };
const planned = (question, scenario, club) => ({
  variants: variantsFor(question, scenario, club),
  bots,
  firstSeed: 5,
  games: 60,
});
const arms = (study) => findingsOf(study, runStudy(study)).map(figures);
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test("each arm equals `chamade simulate` under the same flags, whatever switch the club has saved", async () => {
  const club = { rulings: { "stout-castles": "on" } };
  const [stout, usual] = await Promise.all([
    simulate("edinburgh", "--ruling", "stout-castles=on"),
    simulate("edinburgh"),
  ]);
  expect(stout.length.mean).toBeGreaterThan(usual.length.mean + 4);

  const edinburgh = scenarioFrom("edinburgh");
  const turnedOff = { kind: "versus", changes: [{ house: { "siege.stoutCastles": "off" } }] };
  expect(arms(planned(turnedOff, edinburgh, club))).toEqual([stout, usual].map(figures));
  expect(arms(planned(turnedOff, { ...edinburgh, ...club }, {}))).toEqual([stout, usual].map(figures));
  expect(arms(planned({ kind: "printed" }, edinburgh, club))).toEqual([usual, stout].map(figures));
  const { variants } = await simulate("edinburgh", "--ruling", "stout-castles=on", "--against-printed");
  expect(variants.map(figures)).toEqual([usual, stout].map(figures));
});

test("each row of the CSV holds the command and the files that give its figures again", {
  tags: ["slow"],
}, async () => {
  const scenario = scenarioFrom({ ...scenarioFrom("newcastle"), title: "Ours;=2+2" });
  const table = [
    { to: 7, outcome: "unconditional" },
    { from: 8, outcome: "fights-on" },
  ];
  const changes = [{ house: { "works.nerve.table": table } }, { house: { "works.nerve.supplies": 1 } }];
  const study = planned({ kind: "versus", changes }, scenario, { house: { "works.nerve.hunger": -3 } });
  const expected = arms(study);
  expect(new Set(expected.map(({ length }) => length.mean)).size).toBe(3);
  for (const [at, row] of rowsOf(findingsCsv(study, runStudy(study))).entries()) {
    for (const file of ["rules.yaml", "scenario.yaml"]) writeFileSync(join(folder, file), row[file]);
    const again = await chamade([...row.command.split(" ").slice(1), "--json", "--csv", "again.csv"]);
    expect(figures(again)).toEqual(expected[at]);
    expect(rowsOf(readFileSync(join(folder, "again.csv"), "utf8"))[0].command).toBe(row.command);
  }
});

test("what looks like a formula in a scenario or its rules comes back from the CSV unchanged", () => {
  const scenario = scenarioFrom({ ...scenarioFrom("edinburgh"), title: '-a, "=b;+c', summary: "x, -1,@y" });
  const study = { ...planned({ kind: "fairness" }, scenario, { house: { "works.nerve.hunger": -3 } }), games: 1 };
  const [row] = rowsOf(findingsCsv(study, runStudy(study)));
  expect(readScenario(row["scenario.yaml"], "scenario.yaml")).toEqual(scenario);
  expect(readHouseRules(row["rules.yaml"], "rules.yaml")).toEqual(study.variants[0].houseRules);
});

test("a study says so if its games run out before its margin is reached", async () => {
  const complaint = async (margin) => {
    const words = `dist/cli.js simulate newcastle --games 120 --seed 1 --threads 1 --margin ${margin}`.split(" ");
    return (await promisify(execFile)(process.execPath, words)).stderr;
  };
  expect(await complaint(1)).toBe("The margin was not reached in 120 games. Allow more with --games.\n");
  expect(await complaint(20)).toBe("");
});
