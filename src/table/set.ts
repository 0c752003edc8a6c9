import type { RuleSet } from "../engine/rule.ts";

export const tableSet = { id: "table", title: "The table", pages: {}, rules: [] } as const satisfies RuleSet;
