import { startGame } from "../index.ts";
import { QUIET, scenarioWith } from "./campaign.testing.ts";

/**
 * A campaign played through the library's own door, with nothing arranged behind the rules' back.
 * `faces` loads a rule's dice with one face, which `load` may change later. The seed throws the rest.
 */
export function played(forces, { faces = {}, ...more } = {}) {
  const loaded = {
    ...Object.fromEntries(Object.entries(QUIET).map(([rule, face]) => [`campaign.${rule}`, face])),
    ...faces,
  };
  const game = startGame(scenarioWith(forces, more), { seed: 1, typed: { umpire: Object.keys(loaded) } });
  let seen;
  const settled = () => {
    for (seen = game.view("umpire"); seen.wanted; seen = game.view("umpire"))
      game.giveDice("umpire", Array(seen.wanted.count).fill(loaded[seen.wanted.rule]));
    return war;
  };
  const war = {
    game,
    get view() {
      return seen.view;
    },
    load: (given) => Object.assign(loaded, given) && war,
    act(seat, action) {
      game.act(seat, action);
      return settled();
    },
    force: (side, number = 1) => war.view.forces.find(({ id }) => id === `${side}-force-${number}`),
    order: (side, type, details = {}, number = 1) =>
      war.act(side, { type, force: `${side}-force-${number}`, ...details }),
    asked: (side) => war.view.decisions.find((decision) => decision.side === side),
    answer: (side, option) => war.act(side, { type: "answer", decision: war.asked(side).id, option }),
    note: (side, label) => game.view(side).choices.find((choice) => choice.label === label).note,
    /** Takes every default until something is so. */
    until(reached) {
      while (!reached(war.view)) war.act("umpire", { type: "wait" });
      return war;
    },
    /** On to a later morning. */
    pass(days = 1) {
      const date = war.view.date + days;
      return war.until((view) => view.date >= date && view.morning && view.forces.every(({ troops }) => !troops.owed));
    },
    /** Starts the day, and stops at its first question or fight. */
    begin() {
      const { date } = war.view;
      return war.until((view) => view.date > date || !view.morning);
    },
    put: (side, place, number = 1) =>
      war.act("umpire", { type: "move-force", force: `${side}-force-${number}`, place, note: "For the test." }),
    /** Settles the open fight as if on a table, with no losses. */
    won: (winner) => war.act("umpire", { type: "table-result", fight: war.view.fights[0].id, result: { winner } }),
    story: (seat = "umpire") =>
      game
        .log(seat)
        .map(({ text }) => text)
        .join("\n"),
    rolls: (rule) => game.log("umpire").flatMap(({ rolls }) => rolls.filter((roll) => roll.rule === rule)),
  };
  return settled();
}
