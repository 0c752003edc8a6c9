import type { RuleSet } from "../../engine/rule.ts";
import { siegePages } from "../../siege/book.ts";
import { termsRule } from "../../siege/terms.ts";
import { breachRule, holdoutRule, timelineRule } from "./forecasts.ts";
import { canBesiegeRule } from "./strength.ts";

export const siegeSet = {
  id: "siege",
  title: "Formal sieges",
  pages: siegePages,
  rules: [canBesiegeRule, holdoutRule, breachRule, timelineRule, termsRule],
} as const satisfies RuleSet;
