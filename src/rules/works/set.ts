import type { RuleSet } from "../../engine/rule.ts";

export const worksSet = {
  id: "works",
  title: "The fortification library",
  pages: {},
  rules: [],
} as const satisfies RuleSet;
