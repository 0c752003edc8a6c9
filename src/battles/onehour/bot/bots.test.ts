import { expect, test } from "vitest";
import { SIDES, winsOf } from "./bots.testing.ts";

test.each(SIDES)("on the %s side, drilled beats random in 90% of games and rash in 65%", (side) => {
  expect(winsOf("drilled", "random", side, 20)).toBeGreaterThanOrEqual(18);
  expect(winsOf("drilled", "rash", side, 100)).toBeGreaterThanOrEqual(65);
});
