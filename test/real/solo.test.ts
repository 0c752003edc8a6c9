import { expect, test } from "vitest";
import { range } from "../../src/base/numbers.ts";
import { startSave } from "../../src/catalogue/saves.ts";
import { systemNamed } from "../../src/catalogue/systems.ts";
import { playOut } from "../../src/engine/playout.ts";
import { asked, SOLO } from "./solo.testing.ts";

/** The solo opponent's share of games against `rash`, over both sides, with draws as halves. */
function shareIn(scenario, games) {
  const setting = startSave({ scenario }, "any");
  const { sides, system } = setting.scenario;
  const { game, bots } = systemNamed(system);
  // It takes the usual deployment, as `rash` does.
  const solo = (view, mind) =>
    ((view.state ?? view).deploying.length > 0 && view.phase !== "organising" ? bots.rash : SOLO[system])(view, mind);
  const scores = sides.flatMap((side) =>
    range(games).map((seed) => {
      const seated = Object.fromEntries(sides.map((each) => [each, each === side ? solo : bots.rash]));
      const { winner } = playOut(game, setting, `solo ${seed}`, seated);
      return winner === side ? 1 : winner === "draw" ? 0.5 : 0;
    }),
  );
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

test.for([
  ["One-Hour", ["pitched-battle"], 50],
  ["storms", ["fort-george", "fort-augustus", "carlisle-escalade", "carlisle-breach", "edinburgh-sally"], 10],
  ["Column, Line and Square", ["culloden", "falkirk-cls"], 15],
])("in %s the solo opponent beats rash, on three questions a unit", { tags: ["slow"] }, ([, scenarios, games]) => {
  const shares = scenarios.map((scenario) => shareIn(scenario, games));
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThanOrEqual(0.6);
  expect(asked.most).toBeLessThanOrEqual(3);
});
