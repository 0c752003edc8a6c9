import { sitting } from "../../../engine/sitting.testing.ts";
import { inches } from "../../../table/measure.ts";

/** A Jacobite unit facing up the table, and a Government unit facing down it. Each is known by its name. */
export const scot = (id, troops, figures, at, more) => ({
  id,
  name: id,
  side: "jacobite",
  troops,
  figures,
  at,
  ...more,
});
export const redcoat = (id, troops, figures, at, more) =>
  scot(id, troops, figures, at, { side: "government", facing: 180, ...more });

// Reserves in the far corners keep a battle from ending with the first unit lost.
const RESERVES = [
  scot("jacobite-reserve", "manchester", 100, [3, 29], { formation: "column" }),
  redcoat("government-reserve", "militia", 100, [69, 7], { formation: "column" }),
];

/** Unless a test loads them otherwise, all fire misses, every unit stands and nobody rushes. */
const TAME = {
  "cls.artillery": 1,
  "cls.volley": 1,
  "cls.skirmish": 1,
  "cls.morale": 6,
  "cls.gun-hit": 1,
  "cls.melee": 3,
};

export function position(units, more = {}, request = {}) {
  const scenario = {
    id: "test",
    system: "cls",
    title: "Test",
    organise: false,
    units: [...units, ...RESERVES],
    ...more,
  };
  const game = sitting({ scenario, ...request }).rolling(TAME);
  const unit = (id) => game.state.units.find((each) => each.id === id);
  const order = (id, given) => game.act(unit(id).side, { type: "order", orders: [{ unit: id, order: given }] });
  const rolls = (rule, subject) =>
    game.save.journal
      .flatMap(({ events }) => events.flatMap((event) => event.rolls))
      .filter((roll) => roll.rule === rule && roll.subject === subject);
  return Object.assign(game, {
    unit,
    order,
    rolls,
    /** The reasons and amounts on a unit's first roll under a rule. */
    modifiers: (rule, id) => Object.fromEntries((rolls(rule, id)[0].modifiers ?? []).map(({ why, by }) => [why, by])),
    set: (id, change) =>
      game.edit((state) =>
        Object.assign(
          state.units.find((each) => each.id === id),
          change,
        ),
      ),
    turn(orders = {}) {
      for (const [id, given] of Object.entries(orders)) order(id, given);
      return game.act("jacobite", { type: "commit" }).act("government", { type: "commit" });
    },
  });
}

export const ADVANCE = { kind: "advance" };
export const charge = (target, more) => ({ kind: "charge", target, ...more });
export const form = (formation) => ({ kind: "form", formation });
export const march = (x, y) => ({ kind: "move", to: { x: inches(x), y: inches(y) } });
export const terrain = (kind, left, top, right, bottom) => ({
  terrain: [
    {
      kind,
      points: [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ],
    },
  ],
});
