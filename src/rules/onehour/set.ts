import type { RuleSet } from "../../engine/rule.ts";

export const onehourSet = { id: "onehour", title: "One-Hour battles", pages: {}, rules: [] } as const satisfies RuleSet;
