import type { RuleSet } from "../engine/rule.ts";
import { battleRule } from "./battle.ts";
import { setupPages } from "./book.ts";

export const setupSet = {
  id: "setup",
  title: "Table set-up",
  pages: setupPages,
  rules: [battleRule],
} as const satisfies RuleSet;
