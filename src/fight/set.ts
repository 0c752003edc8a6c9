import type { RuleSet } from "../engine/rule.ts";
import { fightPages } from "./book.ts";
import { quickBattleRule } from "./quick-battle.ts";

export const fightSet = {
  id: "fight",
  title: "Settling fights",
  pages: fightPages,
  rules: [quickBattleRule],
} as const satisfies RuleSet;
