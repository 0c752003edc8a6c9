import { describe, expect, test } from "vitest";
import { booksWith } from "../../src/catalogue/books.ts";
import { fieldsOf } from "../../src/catalogue/fields.ts";
import { caseOf, NAMED_RULES } from "../../src/catalogue/named-rules.ts";
import { CLAUSES } from "../../src/catalogue/rulebook.ts";
import { sampledOdds } from "../../src/dice/odds.ts";
import { odds, RuleError, roll } from "../../src/index.ts";

// Every named rule joins this suite by being in a rule set.

describe.each(NAMED_RULES.map((rule) => [rule.id, rule]))("%s", (id, rule) => {
  test("has a clause with the same label, and describes every input", () => {
    expect(CLAUSES.get(id)?.basis).toBe(rule.basis);
    for (const field of fieldsOf(rule)) expect(field.description, field.name).not.toBe("");
  });

  test("refuses an input that it does not know", () => {
    expect(() => odds(id, { ...rule.example, nonsense: 1 })).toThrow(/nonsense is not a known field/);
  });

  test("gives the same result for typed faces as for seeded ones, and wants no more", () => {
    for (const seed of [1, 2, 3]) {
      const seeded = roll(id, rule.example, { seed });
      expect(seeded.explanation).not.toMatch(/undefined|NaN|\[object/);
      expect(roll(id, rule.example, { dice: seeded.dice })).toEqual(seeded);
      expect(() => roll(id, rule.example, { dice: [...seeded.dice, 1] })).toThrow(RuleError);
    }
  });

  test("sampling agrees with the exact odds", () => {
    const exact = odds(id, rule.example);
    const sampled = sampledOdds(caseOf(id, rule.example, booksWith()).resolve, 3000);
    const chanceIn = ({ outcomes }, result) =>
      outcomes.find((each) => JSON.stringify(each.result) === JSON.stringify(result))?.probability ?? 0;
    expect(exact.exact).toBe(true);
    for (const { result } of sampled.outcomes) expect(chanceIn(exact, result)).toBeGreaterThan(0);
    for (const { result, probability } of exact.outcomes) {
      expect(Math.abs(chanceIn(sampled, result) - probability)).toBeLessThan(2 * sampled.margin);
    }
  });
});
