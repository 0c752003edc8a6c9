import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { odds, RuleError } from "../src/index.ts";

const files = import.meta.glob("./cases/*.json", { import: "default", eager: true });

describe.each(Object.entries(files))("%s", (_file, cases) => {
  test.each(cases.map((each) => [each.rule, JSON.stringify(each.inputs), each]))("%s %s", (rule, _inputs, each) => {
    const ask = () => odds(rule, each.inputs, { rulings: each.rulings });
    if (each.refused) return expect(ask).toThrow(RuleError);
    const { exact, outcomes } = ask();
    expect(exact).toBe(true);
    const total = (some) => some.reduce((sum, { fraction }) => sum.add(fraction), new Fraction(0)).toFraction();
    expect(total(outcomes)).toBe("1");
    for (const [wanted, fraction] of each.odds) {
      const agrees = ({ result }) =>
        Object.entries(wanted).every(([field, value]) => JSON.stringify(result[field]) === JSON.stringify(value));
      expect(total(outcomes.filter(agrees)), JSON.stringify(wanted)).toBe(fraction);
    }
  });
});
