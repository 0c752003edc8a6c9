import { describe, expect, test } from "vitest";
import { copy } from "../../src/base/json.ts";
import { CLAUSES } from "../../src/catalogue/rulebook.ts";
import { readSave, writeSave } from "../../src/catalogue/saves.ts";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { systemNamed } from "../../src/catalogue/systems.ts";
import { playOut } from "../../src/engine/playout.ts";
import { sitting } from "../../src/engine/sitting.testing.ts";
import { SIEGE_SYSTEMS } from "../../src/sieges/index.ts";

const { game, bots } = systemNamed("campaign");
const [J, G] = ["jacobite", "government"];

/** Eleven weeks of the Forty-Five, with every fortress under one system. */
function campaign(system) {
  const standard = scenarioFrom("forty-five");
  const walled = standard.places.filter(({ fortress }) => fortress);
  const siegeSystems = Object.fromEntries(walled.map(({ name }) => [name, system]));
  return sitting({ scenario: { ...standard, siegeSystems, end: "1745-12-10" } });
}

/** Takes each side's first choice until something is so. */
function runUntil(table, reached) {
  while (!reached(table) && !table.result) {
    const seat = table.due.find((side) => table.look(side).choices.length > 0);
    table.act(seat, table.look(seat).choices[0].action);
  }
  return table;
}

function besiegeEdinburgh(table) {
  const army = table.state.forces.find(({ name }) => name === "the Prince's army");
  return runUntil(table.act(J, { type: "besiege", force: army.id }), ({ state }) => state.sieges.length > 0);
}

describe.each(SIEGE_SYSTEMS.slice(1).map(({ id }) => id))("%s inside a campaign", (system) => {
  test("random play never crashes, sticks or runs away", () => {
    const { save } = besiegeEdinburgh(campaign(system));
    for (const [jacobite, government] of [
      [bots.random, bots.drilled],
      [bots.rash, bots.random],
    ]) {
      const besieging = { ...game, setUp: () => save.position.state };
      const { state } = playOut(besieging, save, system, { jacobite, government });
      expect(game.stateSchema.parse(copy(state))).toEqual(copy(state));
    }
  });

  test("takes Edinburgh Castle, survives a save, and cites its rules", () => {
    const table = campaign(system).rolling({
      "works.nerve": [9, 1],
      "works.boxes": 6,
      "works.boxes-week": 6,
      "works.argument": 6,
      "works.lone-battery": 6,
      "works.lone-storm": 6,
    });
    besiegeEdinburgh(table);
    expect(table.state.sieges[0].siege.system).toBe(system);
    expect(readSave(writeSave(table.save)).position).toEqual(table.save.position);
    runUntil(table, ({ state }) => state.sieges.length === 0);
    expect(table.story()).toMatch(/Edinburgh (falls|beats the chamade)/);
    for (const { rule, rolls } of table.save.journal.flatMap(({ events }) => events)) {
      if (rule) expect(CLAUSES.has(rule), rule).toBe(true);
      for (const roll of rolls) expect(game.rolls).toContain(roll.rule);
    }
  });
});

test("the besieger's view of a blockade hides the garrison", () => {
  const table = besiegeEdinburgh(campaign("nerve-and-betrayal"));
  const garrisonSeenBy = (seat) => table.look(seat).view.sieges[0].lines.garrison.troops.units;
  expect(garrisonSeenBy(J)).toEqual([]);
  expect(garrisonSeenBy(G)).not.toEqual([]);
});

test("only this year's storms by the same side help against four boxes", () => {
  const table = campaign("four-boxes").edit((state) => {
    state.staffs[J].storms = [1744, 1745];
    state.staffs[G].storms = [1745];
  });
  expect(besiegeEdinburgh(table).state.sieges[0].siege.progress.bonus).toBe(1);
});

test("the umpire rates a typed argument", () => {
  const table = besiegeEdinburgh(campaign("seven-steps").rolling({ "works.argument": 2 }));
  runUntil(table, ({ state }) => state.sieges[0].siege.question);
  const answer = { type: "answer", decision: "siege:Edinburgh" };
  table.act(J, { ...answer, option: "argue", words: "We hold the High Street." });
  expect(() => table.act(J, { ...answer, option: "2" })).toThrow(/no answer/);
  expect(table.look().prompt).toContain("High Street");
  expect(table.act("umpire", { ...answer, option: "2" }).state.sieges[0].siege.progress.gained).toBe(1);
});
