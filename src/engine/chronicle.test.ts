import { expect, test } from "vitest";
import { startGame } from "../index.ts";
import { chronicleOf } from "./chronicle.ts";
import { luckOf } from "./luck.ts";

test("luck sets a side's own dice against their exact expectation", () => {
  const rolls = [
    { owner: "jacobite", count: 3, sides: 6, need: 5, faces: [6, 5, 4] },
    { owner: "jacobite", count: 2, each: 2, sides: 6, need: 7, faces: [3, 3] },
    { owner: "government", count: 1, sides: 6, faces: [1] },
  ];
  const luck = luckOf([{ rolls }], "jacobite");
  expect(luck).toMatchObject({ dice: 5, successes: 2, pipsOver: 3.5 });
  expect(luck.expected).toBeCloseTo(1 + 21 / 36);
  expect(luck.deviations).toBeCloseTo(3.5 / Math.sqrt((5 * 35) / 12));
});

test("the chronicle gives the story by date, the bots' reasons to the umpire alone, and names as text", () => {
  const game = startGame("carlisle", {
    title: "<b>[Club](x)",
    seed: 1,
    players: { jacobite: "rash", government: "drilled" },
  });
  const [whole, known] = ["umpire", "government"].map((seat) => chronicleOf(game.view(seat), game.log(seat)));
  expect(whole).toMatch(/^# \\<b\\>\\\[Club\\\]\(x\)\n\n## Friday 8 November 1745\n/);
  expect(whole).toContain("*There was a chance to fight.*");
  expect(known).not.toContain("chance to fight");
  expect(known).toMatch(/## Luck\n\n- The Jacobites\. \w+.* dice: \d+ thrown/);
});
