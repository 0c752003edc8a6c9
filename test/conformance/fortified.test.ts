import { describe, expect, test } from "vitest";
import { copy } from "../../src/base/json.ts";
import { playBots, problemIn, think } from "../../src/catalogue/bot-turns.ts";
import { CLAUSES } from "../../src/catalogue/rulebook.ts";
import { readSave, startSave, writeSave } from "../../src/catalogue/saves.ts";
import { systemNamed } from "../../src/catalogue/systems.ts";
import { followPlan } from "../../src/engine/play.ts";
import { playOut } from "../../src/engine/playout.ts";
import { fortifiedBattle, fortifiedStorm } from "./fortified.testing.ts";

describe.each([
  ["a fort, by calibre points", fortifiedStorm("fort-augustus", "calibre")],
  ["a town, by hits", fortifiedStorm("carlisle-escalade", "hits")],
  ["a tower, by calibre points", fortifiedStorm("blair", "calibre")],
  ["a battle", fortifiedBattle()],
])("%s, with every option and work", (_title, scenario) => {
  const { game, bots } = systemNamed(scenario.system);
  const start = (jacobite, government) => startSave({ scenario, players: { jacobite, government } }, "fortified");

  test("random play never crashes, sticks or runs away", () => {
    for (const [jacobite, government] of [
      ["random", "random"],
      ["random", "drilled"],
      ["rash", "random"],
    ]) {
      const players = { jacobite: bots[jacobite], government: bots[government] };
      const { state } = playOut(game, start(jacobite, government), jacobite + government, players);
      expect(game.stateSchema.parse(copy(state))).toEqual(copy(state));
    }
  });

  test("a game that is saved and loaded as it goes ends the same, and cites its rules", () => {
    const whole = playBots(start("drilled", "drilled"));
    let save = start("drilled", "drilled");
    for (let step = 0, problem = problemIn(save); problem; step++, problem = problemIn(save)) {
      save = followPlan(game, save, problem.side, think(problem));
      if (step % 10 === 0) save = readSave(writeSave(save));
    }
    expect(readSave(writeSave(save)).position).toEqual(whole.position);
    const events = whole.journal.flatMap((entry) => entry.events);
    expect(events.some(({ rule }) => rule?.startsWith("works."))).toBe(true);
    for (const { text, rule, rolls } of events) {
      expect(text).toMatch(/^[^a-z].*[.!?”"]$/);
      expect(text).not.toMatch(/undefined|NaN|Nothing comes of it/);
      if (rule) expect(CLAUSES.has(rule), rule).toBe(true);
      for (const roll of rolls) expect(game.rolls).toContain(roll.rule);
    }
  });
});
