import { expect, test } from "vitest";
import { range } from "../../../base/numbers.ts";
import { startSave } from "../../../catalogue/saves.ts";
import { systemNamed } from "../../../catalogue/systems.ts";
import { playOut } from "../../../engine/playout.ts";

const { game, bots } = systemNamed("onehour");
const setting = startSave({ scenario: "pitched-battle" }, "test");

const SIDES = setting.scenario.sides;

/** How many of so many pitched battles a level wins from one side. */
function winsOf(level, opponent, side, games) {
  const seated = Object.fromEntries(SIDES.map((each) => [each, bots[each === side ? level : opponent]]));
  return range(games).filter((seed) => playOut(game, setting, `bots ${seed}`, seated).winner === side).length;
}

test.each(SIDES)("on the %s side, drilled beats random in 90% of games and rash in 65%", (side) => {
  expect(winsOf("drilled", "random", side, 20)).toBeGreaterThanOrEqual(18);
  expect(winsOf("drilled", "rash", side, 100)).toBeGreaterThanOrEqual(65);
});
