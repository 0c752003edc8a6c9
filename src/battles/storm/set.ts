import type { RuleSet } from "../../engine/rule.ts";
import { stormPages } from "./book.ts";
import { bombardRule, gateRule, petardRule } from "./rules/battering.ts";
import { shootRule, strikeRule } from "./rules/hits.ts";

export const stormSet = {
  id: "storm",
  title: "Storming the walls",
  pages: stormPages,
  rules: [shootRule, strikeRule, petardRule, gateRule, bombardRule],
} as const satisfies RuleSet;
