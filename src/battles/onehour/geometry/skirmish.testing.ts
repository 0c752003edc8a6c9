import { sitting } from "../../../engine/sitting.testing.ts";
import { box } from "../../../table/zones.ts";

const listing = (side, facing) => (id, type, x, y, more) => ({ id, name: id, side, type, at: [x, y], facing, ...more });

/** A Jacobite unit facing up the table, and a Government one facing down. Places are in inches. */
export const jacobite = listing("jacobite", 0);
export const redcoat = listing("government", 180);

export const area = (kind, ...edges) => ({ kind, points: box(...edges) });
export const across = (kind, y) => ({
  kind,
  points: [
    [0, y],
    [60, y],
  ],
});

/** Far from the action, so that losing the units under test does not end the game. */
const reserves = [10, 15, 20, 25].flatMap((y) => [
  jacobite(`j${y}`, "cavalry", 110, y + 60),
  redcoat(`g${y}`, "cavalry", 110, y),
]);

/** A position to play by hand, with the Jacobites to move. Every die shows 4 unless loaded. */
export function skirmish(units, more = {}, faces = {}) {
  const { alone, ...fields } = more;
  const scenario = { id: "test", system: "onehour", title: "Test", table: { width: 120, depth: 90 }, ...fields };
  const table = sitting({ scenario: { ...scenario, units: [...units, ...(alone ? [] : reserves)] } });
  table.rolling({ "onehour.shoot": 4, "onehour.strike": 4, "onehour.rally": 4, "onehour.panic": 4, ...faces });
  const order = (action) => {
    table.act(table.due[0], action);
    return game;
  };
  const unit = (id) => [...table.state.units, ...table.state.commanders].find((each) => each.id === id);
  const game = {
    table,
    unit,
    order,
    hits: (id) => unit(id).hits,
    move: (id, x, y, facing = unit(id).facing, pivot = undefined) =>
      order({ type: "move", places: [{ unit: id, x: Math.round(x * 100), y: Math.round(y * 100), facing, pivot }] }),
    charge: (id, target) => order({ type: "charge", unit: id, target }),
    face: (id, target) => order({ type: "face", unit: id, target }),
    rally: (commander, id) => order({ type: "rally", commander, unit: id }),
    /** Goes straight to the shooting phase, so that a shot that is impossible gets its own refusal. */
    shoot(id, target) {
      if (table.state.phase === "movement") table.edit((state) => Object.assign(state, { phase: "shooting" }));
      return order({ type: "shoot", unit: id, target });
    },
    /** Ends one side's turn without a shot. */
    endTurn() {
      const { side } = table.state;
      while (table.state.side === side && !table.result) order({ type: "end", phase: table.state.phase });
      return game;
    },
  };
  return game;
}
