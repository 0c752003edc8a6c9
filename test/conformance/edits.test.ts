import { describe, expect, test } from "vitest";
import { RuleError } from "../../src/base/rule-error.ts";
import { BATTLE_IDS } from "../../src/battles/index.ts";
import { gameOf, readSave, startSave, writeSave } from "../../src/catalogue/saves.ts";
import { SCENARIO_IDS, scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { logFor } from "../../src/engine/log.ts";
import { act, override } from "../../src/engine/play.ts";
import { snapshotOf } from "../../src/engine/snapshot.ts";
import { undo } from "../../src/engine/undo.ts";

const start = (scenario) => startSave({ scenario, seed: 1 }, "");
const edited = (save, edit, of = "", to = {}, note = "") =>
  override(gameOf(save), save, "umpire", { edit, of, to, note });
const story = (save, seat, since) => logFor(save.journal.slice(since.journal.length), seat).map(({ text }) => text);

/** Every blank changed. */
function extreme(blanks) {
  const far = (blank) =>
    ({
      name: "N".repeat(120),
      number: blank.value + (blank.value < blank.most ? 1 : -1),
      pick: blank.options?.at(-1).id,
    })[blank.kind];
  return Object.fromEntries(Object.entries(blanks).map(([name, blank]) => [name, far(blank)]));
}

const CHOSEN = ["forty-five", "edinburgh", "pitched-battle", "culloden", "fort-augustus"];
const scenarioOf = (system) => [...CHOSEN, ...SCENARIO_IDS].find((id) => scenarioFrom(id).system === system);

describe.each([...new Set([...CHOSEN, ...BATTLE_IDS.map(scenarioOf)])])("the umpire's edits of %s", (id) => {
  const save = start(id);
  const game = gameOf(save);
  const { view } = snapshotOf(game, save, "umpire");

  test.each(game.edits.map((edit) => [edit.label, edit]))(
    "%s: loads, reads well and can be undone",
    { tags: ["slow"] },
    (_label, edit) => {
      let after;
      for (const subject of edit.subjects(view, save.books)) {
        try {
          after = edited(save, edit.id, subject.id, extreme(subject.blanks), "Because.");
          break;
        } catch (error) {
          expect(error).toBeInstanceOf(RuleError);
          expect(error.message).not.toMatch(/could not go on|contradicts/);
        }
      }
      expect(after.position.state).not.toEqual(save.position.state);
      expect(readSave(writeSave(after))).toEqual(after);
      for (const seat of [...save.scenario.sides, "spectator", "umpire"]) {
        expect(story(after, seat, save)[0]).toMatch(/^The umpire .*[.”]$/);
        expect(story(after, seat, save).join()).not.toMatch(/undefined|NaN|\[|\d{7}/);
      }
      expect(undo(game, after, "umpire").position).toEqual(save.position);
    },
  );
});

describe("in a campaign", () => {
  const save = start("forty-five");
  const game = gameOf(save);
  const forceNamed = ({ position }, name) => position.state.forces.find((force) => force.name.includes(name));
  const wade = forceNamed(save, "Wade") ?? save.position.state.forces.at(-1);

  test("an edit finds its force by id, though the list has shifted", () => {
    const [prince] = save.position.state.forces;
    const shifted = act(game, save, "jacobite", {
      type: "detach",
      force: prince.id,
      units: [prince.troops.units[0].id],
    });
    const after = edited(shifted, "rename", wade.id, { name: "The Northern Army" });
    expect(forceNamed(after, "The Northern Army").id).toBe(wade.id);
    expect(() => edited(save, "rename", "government-force-99", { name: "X" })).toThrow("no such force");
  });

  test("everybody hears of an edit, its own side what it was, and only the umpire why", () => {
    const after = edited(save, "strengthen", wade.id, { name: "Hessians" }, "They landed early.");
    const deed = `The umpire strengthens ${wade.name} with Hessians (trained foot).`;
    expect(story(after, "jacobite", save)).toEqual(["The umpire makes an edit."]);
    expect(story(after, "government", save)).toEqual(["The umpire makes an edit.", deed]);
    expect(story(after, "umpire", save).at(-1)).toBe("The umpire's reason: “They landed early.”");
  });

  test("a place and a date are named as the players name them", () => {
    expect(() => edited(save, "move", wade.id, { place: "Newcastel" })).toThrow('Did you mean "Newcastle"?');
    expect(() => edited(save, "date", "", { date: "1745-09-21" })).toThrow("between Sunday 22 September 1745 and");
    expect(story(edited(save, "date", "", { date: "1745-10-01" }), "jacobite", save)).toEqual([
      "The umpire sets the date to Tuesday 1 October 1745.",
    ]);
    expect(() => edited(save, "give", "Carlisle", { side: "jacobite" })).toThrow("Move it out first.");
    expect(
      snapshotOf(game, edited(save, "give", "Preston", { side: "jacobite" }), "government").view.places.Preston.holder,
    ).toBe("jacobite");
  });

  test.each([
    [["forces", 0, "spot", "at"], "Atlantis", 'no place "Atlantis"'],
    [["forces", 0, "spot", "toward"], "London", "No road joins"],
    [
      ["forces", 0, "order"],
      { type: "march", route: ["London"], forced: false, intent: "hold" },
      "No road joins Edinburgh and London",
    ],
    [["forces", 0, "id"], wade.id, "Two things"],
    [["places", "Preston"], undefined, "Preston cannot be taken off the map"],
    [["date"], 5, "The date must lie"],
    [["spare"], JSON.parse("[".repeat(60) + "]".repeat(60)), "nested more than 16 deep"],
  ])("an override of %j that would break the game is refused", (path, value, message) => {
    expect(() => override(game, save, "umpire", { path, value, note: "A slip." })).toThrow(message);
  });
});

test("a unit cannot be put on another, or off the table", () => {
  const save = start("pitched-battle");
  expect(() => edited(save, "move", "u2", { right: 4 })).toThrow("Ogilvy's cannot stand on Camerons.");
  expect(() => edited(save, "move", "u2", { forward: -20 })).toThrow("the table's edge");
  const after = edited(save, "move", "u2", { forward: 3, pivot: -15 });
  expect(after.position.state.units[1]).toMatchObject({ x: 1500, y: 2600, facing: 345 });
});
