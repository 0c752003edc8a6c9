import { expect, test } from "vitest";
import { charge, position, redcoat, scot } from "../geometry/position.testing.ts";
import { chargeOdds } from "./odds.ts";

/** What the horse are told of their charge, and whether it then strikes home. */
function charging(...between) {
  const game = position([
    scot("horse", "jacobite-horse", 10, [30, 17]),
    redcoat("foot", "line", 24, [30, 10]),
    ...between,
  ]);
  const odds = chargeOdds(game.unit("horse"), game.unit("foot"), game.look("jacobite").view, game.save.books);
  return {
    odds,
    arrives: game
      .turn({ horse: charge("foot") })
      .story()
      .includes("Horse charge foot"),
  };
}

test("a charge that a friend would stop names him, and has no odds", () => {
  expect(charging(scot("picquets", "irish-picquets", 6, [32, 14]))).toEqual({
    odds: "blocked by picquets",
    arrives: false,
  });
});

test("a clear run has the odds alone", () => {
  expect(charging()).toEqual({ odds: expect.stringMatching(/^wins ~\d+%$/), arrives: true });
});
