import { parseDate } from "../base/calendar.ts";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { sitting } from "../engine/sitting.testing.ts";

/** Dice on which nothing happens: clear skies, no news, no deserters, no recruits and no French. */
export const QUIET = { weather: 1, news: 1, desertion: 6, recruits: 1, france: 1, joining: 1, arrivals: 1 };

/** `army("jacobite", "Perth", 5)` is five points of trained foot, called "jacobite at Perth". */
export function army(side, place, points, { arm = "foot", grade = "trained", ...more } = {}) {
  const sizes = [...Array(Math.floor(points / 2)).fill("R"), ...Array(points % 2).fill("S")];
  const units = sizes.map((size, at) => ({ name: `Regiment ${at + 1}`, size, arm, grade }));
  return { side, place, name: `${side} at ${place}`, units, ...more };
}

export const PRINCE = { commanders: [{ name: "Prince Charles" }] };

export function scenarioWith(forces, more = {}) {
  const standard = scenarioFrom("forty-five");
  const led = forces.some(({ commanders }) => commanders === PRINCE.commanders);
  const sluggards = forces
    .flatMap(({ commanders = [] }) => commanders.map(({ name }) => name))
    .filter((name) => /Wade/.test(name));
  return {
    ...standard,
    arrivals: [],
    landmarks: { ...standard.landmarks, sluggards },
    forces: led ? forces : [...forces, army("jacobite", "Glenfinnan", 1, PRINCE)],
    ...more,
  };
}

/**
 * A campaign with only these forces, which are `jacobite-force-1` and so on, in order.
 * The Prince waits at Glenfinnan unless one of them has him.
 */
export function campaign(forces, { faces = {}, ...more } = {}) {
  const scenario = scenarioWith(forces, more);
  const table = sitting({ scenario });
  const load = (given) =>
    table.rolling(
      Object.fromEntries(
        Object.entries(given).map(([rule, face]) => [rule.includes(".") ? rule : `campaign.${rule}`, face]),
      ),
    );
  load({ ...QUIET, ...faces }).edit((state) => Object.assign(state, { weather: "clear" }));
  const force = (side, number = 1) => table.state.forces.find(({ id }) => id === `${side}-force-${number}`);
  return Object.assign(table, {
    load,
    force,
    order: (side, type, details = {}, number = 1) =>
      table.act(side, { type, force: `${side}-force-${number}`, ...details }),
    asked: (side) => table.look(side).view.decisions[0],
    answer: (side, option) => table.act(side, { type: "answer", decision: table.asked(side).id, option }),
    /** Starts a day, and stops at its first question or the next morning. */
    begin() {
      const { date } = table.state;
      while (table.state.date === date && table.state.phase === "morning" && table.due.length > 0)
        table.act("umpire", { type: "wait" });
      return table;
    },
    /** Lets days pass with every default taken. */
    pass(days = 1) {
      const until = table.state.date + days;
      while (table.state.date < until && !table.result) table.act("umpire", { type: "wait" });
      return table;
    },
    on: (date) => table.edit((state) => Object.assign(state, { date: parseDate(date, "old-style") })),
    /** Settles the open fight as if on a table, with no losses. */
    won: (winner) => table.act("umpire", { type: "table-result", fight: table.state.fights[0].id, result: { winner } }),
  });
}
