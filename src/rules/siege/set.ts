import type { RuleSet } from "../../engine/rule.ts";
import { siegePages } from "./book.ts";
import { breachRule, holdoutRule, timelineRule } from "./forecasts.ts";
import { canBesiegeRule } from "./strength.ts";
import { termsRule } from "./terms.ts";

export const siegeSet = {
  id: "siege",
  title: "Formal sieges",
  pages: siegePages,
  rules: [canBesiegeRule, holdoutRule, breachRule, timelineRule, termsRule],
} as const satisfies RuleSet;
