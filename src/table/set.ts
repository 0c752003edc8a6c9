import type { RuleSet } from "../engine/rule.ts";
import { tablePages } from "./book.ts";

export const tableSet = { id: "table", title: "The table", pages: tablePages, rules: [] } as const satisfies RuleSet;
