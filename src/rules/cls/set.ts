import type { RuleSet } from "../../engine/rule.ts";

export const clsSet = { id: "cls", title: "Column, Line and Square", pages: {}, rules: [] } as const satisfies RuleSet;
