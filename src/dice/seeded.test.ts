import { expect, test } from "vitest";
import { keyedFaces, seededRandom } from "./seeded.ts";
import { ThrownDice } from "./thrown.ts";

const diceOn = (day) => new ThrownDice(keyedFaces("seed", { moment: "", counts: {} }, () => day));
const throwFor = (dice, rule, subject) => dice.by({ subject }).total({ rule, label: "", sides: 1_000_000 });

test("one roll never shifts another rule's or another subject's", () => {
  const disturbed = diceOn("Monday");
  throwFor(disturbed, "secret", "Carlisle");
  throwFor(disturbed, "breach", "York");
  expect(throwFor(disturbed, "breach", "Carlisle")).toBe(throwFor(diceOn("Monday"), "breach", "Carlisle"));
});

test("the same roll differs when it is made again, and on another day", () => {
  const monday = diceOn("Monday");
  expect(new Set([monday, monday, diceOn("Tuesday")].map((dice) => throwFor(dice, "breach", "York"))).size).toBe(3);
});

test("the first rolls of neighbouring seeds are even and unrelated", () => {
  const pairs = Array(36).fill(0);
  const first = (seed) => seededRandom(String(seed)).between(0, 5);
  for (let seed = 0; seed < 36_000; seed += 2) pairs[first(seed) * 6 + first(seed + 1)]++;
  const chiSquared = pairs.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0);
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6);
});
