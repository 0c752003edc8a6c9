import type { RuleSet } from "../../engine/rule.ts";

export const stormSet = { id: "storm", title: "Storming", pages: {}, rules: [] } as const satisfies RuleSet;
