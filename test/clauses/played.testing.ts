import { startGame } from "../../src/index.ts";

/** Every game that has been started here, so that the table of clauses can see what a row played. */
export const games = [];

/**
 * A game played through the library and nothing else: no position is arranged by hand.
 * `faces` loads the dice of a rule with one face for all, or with a list whose last face repeats.
 */
export function played(scenario, faces = {}, options = {}) {
  const loaded = structuredClone(faces);
  const game = startGame(scenario, { seed: 1, typed: { umpire: Object.keys(faces) }, ...options });
  const look = (seat = "umpire") => game.view(seat);
  const next = (rule) => {
    const given = loaded[rule];
    return typeof given === "number" ? given : given.length > 1 ? given.shift() : given[0];
  };
  const throwDice = () => {
    for (let { wanted } = look(); wanted; { wanted } = look())
      game.giveDice(
        "umpire",
        Array.from({ length: wanted.count }, () => next(wanted.rule)),
      );
    return table;
  };
  const table = {
    look,
    books: look().books,
    /** Actions that were taken or refused. */
    tried: 0,
    act(seat, action) {
      table.tried++;
      game.act(seat, action);
      return throwDice();
    },
    /** For whoever is due. */
    do: (action) => table.act(look().due[0], action),
    log: () => game.log("umpire"),
    story: () =>
      table
        .log()
        .map(({ text }) => text)
        .join("\n"),
    rolls: (rule) => table.log().flatMap(({ rolls }) => rolls.filter((roll) => roll.rule === rule)),
    cites: (rule) => table.log().some((line) => line.rule === rule) || table.rolls(rule).length > 0,
    unit(id) {
      const { view } = look();
      const { units, commanders = [] } = view.state ?? view;
      return [...units, ...commanders].find((each) => each.id === id);
    },
  };
  games.push(table);
  return throwDice();
}

export const at = (x, y) => ({ x: Math.round(x * 100), y: Math.round(y * 100) });

/** The reasons and amounts on a roll. */
export const modifiersOf = (roll) => Object.fromEntries((roll.modifiers ?? []).map(({ why, by }) => [why, by]));
