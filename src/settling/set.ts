import { ruling } from "../engine/book.ts";
import type { RuleSet } from "../engine/rule.ts";
import { fightPages } from "../fight/book.ts";
import { quickBattleRule } from "../fight/quick-battle.ts";
import { systemsFor } from "./systems.ts";

export const fightSet = {
  id: "fight",
  title: "Settling fights",
  pages: {
    battles: ruling(
      ["quick", ...systemsFor("open")],
      "house",
      "How bots fight a battle that neither side has chosen for",
    ),
    ...fightPages,
  },
  rules: [quickBattleRule],
} as const satisfies RuleSet;
