import { range } from "../../../base/numbers.ts";
import { startSave } from "../../../catalogue/saves.ts";
import { systemNamed } from "../../../catalogue/systems.ts";
import { playOut } from "../../../engine/playout.ts";

const { game, bots } = systemNamed("onehour");
const setting = startSave({ scenario: "pitched-battle" }, "test");

export const SIDES = setting.scenario.sides;

/** How many of so many pitched battles a level wins from one side. */
export function winsOf(level, opponent, side, games) {
  const seated = Object.fromEntries(SIDES.map((each) => [each, bots[each === side ? level : opponent]]));
  return range(games).filter((seed) => playOut(game, setting, `bots ${seed}`, seated).winner === side).length;
}
