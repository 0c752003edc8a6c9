import type { RuleSet } from "../../engine/rule.ts";
import { stormPages } from "./book.ts";
import { strikeRule } from "./rules/blows.ts";
import { bombardRule } from "./rules/buildings.ts";
import { gateRule, petardRule } from "./rules/gates.ts";
import { shootRule } from "./rules/shooting.ts";

export const stormSet = {
  id: "storm",
  title: "Storming the walls",
  pages: stormPages,
  rules: [shootRule, strikeRule, petardRule, gateRule, bombardRule],
} as const satisfies RuleSet;
