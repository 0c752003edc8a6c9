import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { STORMS } from "../../scripts/storm-lessons.ts";
import { range, sumOf } from "../../src/base/numbers.ts";
import { PLANS } from "../../src/campaign/bot/appraisal.ts";
import { drawCharacter, general } from "../../src/campaign/bot/general.ts";
import { startSave } from "../../src/catalogue/saves.ts";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { systemNamed } from "../../src/catalogue/systems.ts";
import { playOut } from "../../src/engine/playout.ts";

const AN_HOUR = { timeout: 3_600_000 };

/** The per cent of so many games that each side wins, and that are drawn. */
async function sharesIn(id, games, ...flags) {
  const words = ["dist/cli.js", "simulate", id, "--games", `${games}`, "--seed", "1", "--json", ...flags];
  const { wins } = JSON.parse((await promisify(execFile)(process.execPath, words)).stdout);
  console.log(`${id} ${flags.join(" ")}: ${JSON.stringify(wins)}`);
  return Object.fromEntries(Object.entries(wins).map(([side, count]) => [side, (100 * count) / games]));
}

test.each([
  ["pitched-battle", 30],
  ["forty-five", 50],
  ["flanders", 50],
  ["culloden falkirk-cls", 25],
  [STORMS, 20],
])("over both sides of %s, in %i games each, the veteran takes 70% from drilled", AN_HOUR, async (ids, games) => {
  const shares = [];
  for (const id of ids.split(" "))
    for (const side of scenarioFrom(id).sides) {
      const { [side]: won, draw } = await sharesIn(id, games, "--bot", `${side}=veteran`);
      shares.push(won + draw / 2);
    }
  expect(sumOf(shares, (share) => share) / shares.length).toBeGreaterThanOrEqual(70);
});

test.each(["quick", "onehour", "cls"])("either side wins 30% of campaigns under battles=%s", AN_HOUR, async (how) => {
  const { jacobite, government } = await sharesIn("forty-five", 200, "--ruling", `battles=${how}`);
  expect(Math.min(jacobite, government)).toBeGreaterThanOrEqual(30);
});

test.each(PLANS)("the plan to %s takes between 35% and 65% of campaigns", (plan) => {
  const { game, bots } = systemNamed("campaign");
  const setting = startSave({ scenario: "forty-five" }, "");
  const jacobite = (view, mind) => general({ ...drawCharacter("drilled", mind.nature), plan })(view, mind);
  const winners = range(400).map(
    (at) => playOut(game, setting, `${at + 1}`, { jacobite, government: bots.drilled }).winner,
  );
  const share = sumOf(winners, (winner) => ({ jacobite: 1, draw: 0.5 })[winner] ?? 0) / 4;
  console.log(`The plan to ${plan} took ${share}% of 400 games.`);
  expect(Math.abs(share - 50)).toBeLessThanOrEqual(15);
});
