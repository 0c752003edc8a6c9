import fc from "fast-check";
import { expect, test } from "vitest";
import { d3 } from "../../../dice/dice.ts";
import { oddsOf } from "../../../dice/odds.ts";
import { panicRule } from "./panic.ts";

const oddsFor = (margins, budget) => oddsOf((dice) => panicRule.resolve({ margins }, dice), budget);

/** The rule as printed: every removal shakes every unit still standing, one wave after another. */
function inWaves(margins, dice) {
  const { left } = dice.repeat(
    { left: margins, removals: 1 },
    {
      round({ left, removals }, each) {
        const after = left.map((margin) => margin - d3(each, { rule: "", label: "" })).filter((margin) => margin > 0);
        return { left: after, removals: removals - 1 + left.length - after.length };
      },
      until: ({ removals }) => removals === 0,
      limit: 99,
    },
  );
  return { eliminated: margins.length - left.length };
}

test("throwing for the shakiest first gives the same odds as throwing in waves", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 4 }), (margins) => {
      expect(oddsFor(margins)).toEqual(oddsOf((dice) => inWaves(margins, dice)));
    }),
    { seed: 1746, numRuns: 25 },
  );
});

test.each([
  [[1, 2, 3, 4, 5, 6, 7, 8]],
  [[1, 3, 5, 7, 9, 11, 13, 15]],
  [[2, 3, 4, 6, 9, 10, 12, 13]],
  [[3, 3, 3, 3, 7, 7, 7, 7]],
  [[1, 1, 1, 1, 12, 13, 14, 15]],
])("eight units, %j, are exact on a tenth of the work budget", (margins) => {
  expect(oddsFor(margins, 60_000).exact).toBe(true);
});

test("past the budget it samples", () => {
  expect(oddsFor([1, 3, 5], 5)).toMatchObject({ exact: false });
});
