import type { RuleSet } from "../../engine/rule.ts";

export const campaignSet = { id: "campaign", title: "The campaign", pages: {}, rules: [] } as const satisfies RuleSet;
