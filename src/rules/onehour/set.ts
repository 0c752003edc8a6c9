import type { RuleSet } from "../../engine/rule.ts";
import { onehourPages } from "./book.ts";
import { limitRule } from "./kinds.ts";
import { meleeRule, strikeRule } from "./melee.ts";
import { panicRule } from "./panic.ts";
import { rallyRule } from "./rally.ts";
import { shootRule } from "./shooting.ts";
import { weatherRule } from "./weather.ts";

export const onehourSet = {
  id: "onehour",
  title: "One-Hour battles",
  pages: onehourPages,
  rules: [shootRule, strikeRule, meleeRule, limitRule, rallyRule, weatherRule, panicRule],
} as const satisfies RuleSet;
