import type { RuleSet } from "../../engine/rule.ts";
import { artilleryRule, gunHitRule } from "./artillery.ts";
import { clsPages } from "./book.ts";
import { impetuousRule } from "./impetuous.ts";
import { moraleRule } from "./morale.ts";
import { moveRule } from "./rates.ts";
import { skirmishRule, volleyRule } from "./small-arms.ts";
import { squareRule } from "./square.ts";

export const clsSet = {
  id: "cls",
  title: "Column, Line and Square",
  pages: clsPages,
  rules: [artilleryRule, gunHitRule, moveRule, squareRule, volleyRule, skirmishRule, moraleRule, impetuousRule],
} as const satisfies RuleSet;
