import type { RuleSet } from "../../engine/rule.ts";

export const setupSet = { id: "setup", title: "Table set-up", pages: {}, rules: [] } as const satisfies RuleSet;
