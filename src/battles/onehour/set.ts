import type { RuleSet } from "../../engine/rule.ts";
import { onehourPages } from "./book.ts";
import { weatherRule } from "./options/weather.ts";
import { meleeRule } from "./rules/duel.ts";
import { limitRule } from "./rules/elimination.ts";
import { strikeRule } from "./rules/melee.ts";
import { panicRule } from "./rules/panic.ts";
import { rallyRule } from "./rules/rally.ts";
import { shootRule } from "./rules/shooting.ts";

export const onehourSet = {
  id: "onehour",
  title: "One-Hour battles",
  pages: onehourPages,
  rules: [shootRule, strikeRule, meleeRule, limitRule, rallyRule, weatherRule, panicRule],
} as const satisfies RuleSet;
