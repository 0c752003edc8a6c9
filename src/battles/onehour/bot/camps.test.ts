import { expect, test } from "vitest";
import { mindOf } from "../../../engine/bot.ts";
import { between, INCH } from "../../../table/measure.ts";
import { jacobite, redcoat, skirmish } from "../geometry/skirmish.testing.ts";
import { onehourBots } from "./bots.ts";

const works = [{ id: "camp", kind: "camp", at: [20, 3], width: 8, depth: 6 }];

/** A drilled bot plays the turn of whichever side is to move. */
function played(game) {
  const { table } = game;
  const { side } = table.state;
  while (table.state.side === side) {
    const [{ action }] = onehourBots.drilled(table.look(side).view, mindOf(table.save.books, { now: "", always: "" }));
    game.order(action);
  }
  return game;
}

test("horse rides into an empty camp that is within its reach", () => {
  const units = [jacobite("horse", "cavalry", 20, 16), redcoat("line", "infantry", 60, 20)];
  expect(played(skirmish(units, { works }, { "works.camp": [6, 1] })).table.state.captured).toEqual(["camp"]);
  expect(played(skirmish(units)).unit("horse").y).toBeGreaterThan(1000);
});

test("the nearest unit mans a camp that is threatened, and stays in it", () => {
  const units = [jacobite("horse", "cavalry", 20, 28), redcoat("line", "infantry", 25, 4)];
  const game = played(skirmish(units, { works }).endTurn());
  const { x, y } = game.unit("line");
  expect(between({ x, y }, { x: 2000, y: 300 })).toBeLessThan(INCH);
  expect(played(game.endTurn()).unit("line")).toMatchObject({ x, y });
});
