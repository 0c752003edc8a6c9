import type { RuleSet } from "../../engine/rule.ts";
import { clsPages } from "./book.ts";
import { artilleryRule, gunHitRule } from "./rules/artillery.ts";
import { squareRule } from "./rules/formations.ts";
import { impetuousRule } from "./rules/impetuous.ts";
import { moraleRule } from "./rules/morale.ts";
import { moveRule } from "./rules/movement.ts";
import { skirmishRule, volleyRule } from "./rules/small-arms.ts";

export const clsSet = {
  id: "cls",
  title: "Column, Line and Square",
  pages: clsPages,
  rules: [artilleryRule, gunHitRule, moveRule, squareRule, volleyRule, skirmishRule, moraleRule, impetuousRule],
} as const satisfies RuleSet;
