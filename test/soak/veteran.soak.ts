import { expect, test } from "vitest";
import { SIDES, winsOf } from "../../src/battles/onehour/bot/bots.testing.ts";

test.each(SIDES)("on the %s side, the veteran beats drilled in 65 of 100 games", { timeout: 3_600_000 }, (side) => {
  const wins = winsOf("veteran", "drilled", side, 100);
  console.log(`The ${side} veteran won ${wins} of 100.`);
  expect(wins).toBeGreaterThanOrEqual(65);
});
