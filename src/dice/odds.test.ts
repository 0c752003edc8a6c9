import fc from "fast-check";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { d3 } from "./dice.ts";
import { oddsOf } from "./odds.ts";
import { ThrownDice } from "./thrown.ts";
import { FacesWanted, ListedFaces } from "./typed.ts";

const roll = { rule: "test", label: "A roll" };

/** Tries every face of every die, one at a time, with none of the short cuts. */
function bruteForce(step, faces = [], chance = new Fraction(1), totals = {}) {
  try {
    const key = JSON.stringify(step(new ThrownDice(new ListedFaces(faces).source)));
    totals[key] = chance.add(totals[key] ?? 0).toFraction();
  } catch (error) {
    if (!(error instanceof FacesWanted)) throw error;
    const { sides } = error.request;
    for (let face = 1; face <= sides; face++) bruteForce(step, [...faces, face], chance.div(sides), totals);
  }
  return totals;
}

const exactly = (step) =>
  Object.fromEntries(oddsOf(step).outcomes.map(({ result, fraction }) => [JSON.stringify(result), fraction]));

test("pools, scores and totals agree with brute force", () => {
  const shape = fc.record({
    count: fc.nat(2),
    dice: fc.integer({ min: 1, max: 2 }),
    sides: fc.integer({ min: 2, max: 4 }),
    need: fc.nat(9),
    by: fc.integer({ min: -2, max: 2 }),
  });
  fc.assert(
    fc.property(shape, ({ count, dice, sides, need, by }) => {
      const shaped = { ...roll, dice, sides, modifiers: [{ by, why: "testing" }] };
      const steps = [
        (d) => d.pool(shaped, count, need),
        (d) => d.pool(shaped, count, { score: need, least: 2, most: 4 }),
        (d) => d.score(shaped, count, (total) => Math.max(0, total - 2)),
        (d) => [d.total(shaped), d.test(shaped, need)],
        (d) => d.faces(shaped),
      ];
      for (const step of steps) expect(exactly(step)).toEqual(bruteForce(step));
    }),
    { seed: 1745, numRuns: 40 },
  );
});

test("sub-rules and rounds agree with brute force when paths throw different dice", () => {
  const wound = (dice) => (dice.test({ ...roll, sides: 2 }, 2) ? d3(dice, roll) : 0);
  const rounds = { round: (hits, dice) => hits + dice.cached("wound", wound), until: (hits) => hits >= 4, limit: 3 };
  for (const step of [
    (dice) => dice.repeat(0, rounds),
    (dice) => [dice.countRounds(1, rounds), dice.test({ ...roll, sides: 5 }, 3)],
  ]) {
    expect(exactly(step)).toEqual(bruteForce(step));
  }
});

test("named rounds that are played to several limits agree with brute force", () => {
  const rounds = { name: "wounds", round: (hits, dice) => hits + d3(dice, roll), until: (hits) => hits >= 5 };
  const step = (dice) => dice.countRounds(0, { ...rounds, limit: 4 - dice.total({ ...roll, sides: 4 }) });
  expect(exactly(step)).toEqual(bruteForce(step));
});

test("a rule without dice has one certain outcome", () => {
  expect(oddsOf(() => "sure")).toEqual({ exact: true, outcomes: [{ result: "sure", fraction: "1", probability: 1 }] });
});

test("probabilities stay true when the fractions outgrow a float", () => {
  const { outcomes } = oddsOf((dice) => dice.pool(roll, 600, 6) >= 100);
  expect(outcomes[0].fraction.length).toBeGreaterThan(800);
  expect(outcomes[0].probability + outcomes[1].probability).toBeCloseTo(1, 12);
  expect(outcomes[1].probability).toBeCloseTo(0.517, 2);
});

test("fractions too long to reduce count against the budget", () => {
  const rounds = { round: (_so, dice) => dice.pool(roll, 60, 2) === 0, until: (done) => done, limit: 400 };
  expect(oddsOf((dice) => dice.countRounds(false, rounds).rounds).exact).toBe(false);
});

test("past the budget the odds are sampled, and say so", () => {
  const odds = oddsOf((dice) => [1, 2, 3, 4].map(() => dice.total(roll)).includes(6), 100);
  expect(odds).toMatchObject({ exact: false, samples: 20_000 });
  expect(odds.outcomes[1]).not.toHaveProperty("fraction");
  expect(Math.abs(odds.outcomes[1].probability - 671 / 1296)).toBeLessThan(odds.margin);
});
