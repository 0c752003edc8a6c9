import { sitting } from "../../../engine/sitting.testing.ts";
import { fieldOf } from "./field.ts";
import { fortPlan } from "./plans.ts";

/** The standard fort about 24, 15. Its south wall's foot is at y = 24, with the gate at x = 24. */
export const FORT = fortPlan([24, 15], true).works;
export const POSTS = {
  south: [28, 22.75],
  east: [31.75, 15],
  north: [24, 7.25],
  southEast: [32.5, 23.5],
  southWest: [15.5, 23.5],
};

const unit =
  (side, facing) =>
  (id, at, more = {}) => ({ id, name: id, side, at, facing, ...more });
export const jacobite = unit("jacobite", 0);
export const redcoat = unit("government", 180);

/**
 * A position at the start of the attacker's turn. Unless a test loads other faces, every order gives three moves, every
 * shot and blow misses and every break test holds. Each side has foot to spare in a far corner, so that one loss does
 * not end the game.
 */
export function position(units, { spare = true, ...more } = {}) {
  const reserves = [
    jacobite("j-1", [66, 64], { size: "R" }),
    jacobite("j-2", [66, 68], { size: "R" }),
    redcoat("g-1", [66, 2], { size: "R" }),
  ];
  const scenario = {
    id: "test",
    system: "storm",
    title: "Test",
    table: { width: 72, depth: 72 },
    works: FORT,
    units: [...units, ...(spare ? reserves : [])],
    ...more,
  };
  const table = sitting({ scenario }).rolling({
    "storm.orders": 1,
    "storm.shoot": 1,
    "storm.strike": 1,
    "storm.break": 6,
  });
  const refusal = (action) => table.game.refusal(table.look(table.due[0]).view, action, table.save.books);
  return Object.assign(table, {
    unit: (id) => table.state.units.find((each) => each.id === id),
    field: () => fieldOf(table.look().view, table.save.books),
    do: (action) => table.act(table.due[0], action),
    refusal,
    set: (id, fields) =>
      table.edit((state) => {
        Object.assign(
          state.units.find((each) => each.id === id),
          fields,
        );
      }),
    /** Puts a side's turn at a phase, whatever it has to do there. */
    at: (phase, active = table.state.active) =>
      table.edit((state) => {
        Object.assign(state, { phase, active });
      }),
    /** Passes until the other side is to play, or the game is over. */
    endTurn() {
      const { active, turn } = table.state;
      while (!table.result && table.state.active === active && table.state.turn === turn)
        table.do({ type: "end", phase: table.state.phase });
      return table;
    },
    /** The handfuls thrown for a rule so far. */
    rolls: (rule) =>
      table.save.journal
        .flatMap(({ events }) => events.flatMap(({ rolls }) => rolls))
        .filter((roll) => roll.rule === rule),
  });
}

export const move = (unit, [x, y], facing = 0) => ({
  type: "move",
  unit,
  to: { x: Math.round(x * 100), y: Math.round(y * 100), facing },
});
export const charge = (unit, target) => ({ type: "charge", unit, target });
export const occupy = (unit, post) => ({ type: "occupy", unit, post });
export const shoot = (unit, target) => ({ type: "shoot", unit, target });
export const ONE_MOVE = { "storm.orders": [4, 4] };
export const TWO_MOVES = { "storm.orders": [3, 3] };
