import { z } from "zod";
import { admit } from "../base/gate.ts";
import { copy } from "../base/json.ts";
import { booksWith } from "../catalogue/books.ts";
import {
  caseOf,
  listingOf,
  NAMED_RULES,
  type Rolled,
  type RuleId,
  type RuleInputs,
  type RuleListing,
  type RuleResult,
  rollCase,
  rollTyped,
} from "../catalogue/named-rules.ts";
import { type Odds, oddsOf } from "../dice/odds.ts";
import { randomFaces, seededRandom } from "../dice/seeded.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import { freshSeed } from "./seed.ts";

export interface RollOptions extends HouseRules {
  /** Faces rolled by a person, in the order that the rule's reference gives. */
  readonly dice?: readonly number[];
  readonly seed?: number;
}

const oddsOptions = z.strictObject({
  rulings: z.record(z.string(), z.string()).optional(),
  house: z.record(z.string(), z.unknown()).optional(),
});
const rollOptions = oddsOptions
  .extend({ dice: z.array(z.number()).optional(), seed: z.number().optional() })
  .refine(({ dice, seed }) => dice === undefined || seed === undefined, {
    path: ["dice"],
    message: "give dice or a seed, not both",
  });

/** Resolves a named rule, with real dice, a seed, or fresh chance. */
export function roll<Id extends RuleId>(
  rule: Id,
  inputs: RuleInputs<Id>,
  options: RollOptions = {},
): Rolled<RuleResult<Id>> {
  const { dice, seed, ...houseRules } = admit(rollOptions, options, "Options");
  const ruleCase = caseOf(rule, inputs, booksWith(houseRules));
  const rolled = dice
    ? rollTyped(ruleCase, dice)
    : rollCase(ruleCase, randomFaces(seededRandom(String(seed ?? freshSeed()))));
  return rolled as Rolled<RuleResult<Id>>;
}

/** Every result of a named rule with its chance, from the same function that `roll` runs. */
export function odds<Id extends RuleId>(
  rule: Id,
  inputs: RuleInputs<Id>,
  options: HouseRules = {},
): Odds<RuleResult<Id>> {
  return oddsOf(caseOf(rule, inputs, booksWith(admit(oddsOptions, options, "Options"))).resolve) as Odds<
    RuleResult<Id>
  >;
}

export function listRules(): RuleListing[] {
  return copy(NAMED_RULES.map(listingOf));
}
