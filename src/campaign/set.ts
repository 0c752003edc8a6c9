import type { RuleSet } from "../engine/rule.ts";
import { campaignPages } from "./book.ts";
import { marchRule } from "./map/routes.ts";

export const campaignSet = {
  id: "campaign",
  title: "The campaign",
  pages: campaignPages,
  rules: [marchRule],
} as const satisfies RuleSet;
