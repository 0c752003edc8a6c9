import { expect, test } from "vitest";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { findingsOf } from "./findings.ts";
import { gamesUnpaired, playToMargin } from "./margin.ts";
import { runStudy } from "./study.ts";

const variant = (houseRules = {}) => ({ label: "", scenario: scenarioFrom("carlisle"), houseRules });
const studyOf = (games, ...variants) => ({ variants, bots: { jacobite: "random" }, firstSeed: 1, games });
const play = async (round) => runStudy(round);

test("a study stops soon after its shares are as sharp as was asked, on an unbroken run of seeds", async () => {
  const study = studyOf(100_000, variant());
  const tally = await playToMargin(study, 0.03, play);
  const [low, high] = findingsOf(study, tally)[0].shares.jacobite.interval;
  expect((high - low) / 2).toBeLessThanOrEqual(0.03);
  expect((high - low) / 2).toBeGreaterThan(0.025);
  expect(tally).toEqual(runStudy({ ...study, games: tally.games }));
});

test("a study plays no more than its games, whatever the margin", async () => {
  expect((await playToMargin(studyOf(130, variant()), 0.001, play)).games).toBe(130);
});

test("variants that have not yet differed are not taken to be the same", async () => {
  expect((await playToMargin(studyOf(100_000, variant(), variant()), 0.01, play)).games).toBeGreaterThanOrEqual(300);
});

test("shared seeds save games", async () => {
  const study = studyOf(100_000, variant(), variant({ house: { "siege.town.trenchDays": 12 } }));
  const tally = await playToMargin(study, 0.02, play);
  const [first, other] = findingsOf(study, tally);
  expect(other.change.margin).toBeLessThanOrEqual(0.02);
  expect(gamesUnpaired(first, other)).toBeGreaterThan(2 * tally.games);
});
