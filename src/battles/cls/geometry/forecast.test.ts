import { describe, expect, test } from "vitest";
import { copy } from "../../../base/json.ts";
import { range } from "../../../base/numbers.ts";
import { seededDice } from "../../../dice/seeded.ts";
import { cls } from "../index.ts";
import { chargeChance } from "./forecast.ts";
import { position, redcoat, scot } from "./position.testing.ts";

const duel = (figures, gap) =>
  position([scot("clan", "highlanders", figures, [30, 17 + gap]), redcoat("foot", "line", 24, [30, 16])]);

describe("a clan against a battalion, which it beats by driving it off or destroying it", () => {
  const fromReach = (figures) => {
    const game = duel(figures, 3);
    return chargeChance(game.unit("clan"), game.unit("foot"), game.state, game.save.books, 1500);
  };

  function fromBeyondRange(figures) {
    const game = duel(figures, 6.5).order("clan", { kind: "attack" });
    const step = { ...game.save, dice: seededDice("a duel"), tell() {} };
    const wins = range(400).filter(() => {
      const state = copy(game.state);
      while (state.turn < 3 && !state.outcome) {
        const [seat] = cls.game.due(state, step);
        if (seat) cls.game.apply(state, seat, { type: "commit" }, step);
        else cls.game.tick(state, step);
      }
      const [clan, foot] = state.units;
      return !clan.removed && (foot.removed || foot.retreat !== null);
    });
    return wins.length / 400;
  }

  // One volley fells 2 to 7. Fifteen figures then test once, needing 6, or from 4 losses twice, needing 7: they close
  // 47% of the time. The battalion fails its own test 15 times in 36, which makes 19% before a blow is struck.
  test("from within reach it meets one volley: 30 figures win half the time, and 15 over a quarter", () => {
    expect(Math.abs(fromReach(30) - 0.52)).toBeLessThan(0.04);
    expect(Math.abs(fromReach(15) - 0.275)).toBeLessThan(0.04);
  });

  // Muskets outreach a charge, and two volleys destroy 15 figures 26 times in 36.
  test("from beyond musket range it meets two: 30 figures win about half the time, and 15 about one in ten", () => {
    const [large, small] = [fromBeyondRange(30), fromBeyondRange(15)];
    expect(Math.abs(large - 0.5)).toBeLessThan(0.08);
    expect(Math.abs(small - 0.1)).toBeLessThan(0.05);
  });
});
