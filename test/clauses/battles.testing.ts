import { FORT } from "../../src/battles/storm/geometry/position.testing.ts";
import { at, played } from "./played.testing.ts";

// Small battles under each system. Reserves in far corners keep one loss from ending the game.

const listing = (side, facing) => (id, place, more) => ({ id, name: id, side, at: place, facing, ...more });
export const scot = listing("jacobite", 0);
export const redcoat = listing("government", 180);

const battle = (system, units, more) => ({ id: "test", system, title: "Test", units, ...more });

/** Unless the dice are loaded otherwise, all fire misses and every unit stands. */
export function cls(units, more = {}, faces = {}) {
  const reserves = [
    scot("j", [3, 29], { troops: "manchester", figures: 100, formation: "column" }),
    redcoat("g", [69, 7], { troops: "militia", figures: 100, formation: "column" }),
  ];
  const tame = { "cls.artillery": 1, "cls.volley": 1, "cls.skirmish": 1, "cls.morale": 6, "cls.melee": 3 };
  const game = played(battle("cls", [...units, ...reserves], { organise: false, ...more }), { ...tame, ...faces });
  const order = (unit, given) => game.act(game.unit(unit).side, { type: "order", orders: [{ unit, order: given }] });
  return Object.assign(game, {
    order,
    turn(orders = {}) {
      for (const [unit, given] of Object.entries(orders)) order(unit, given);
      return game.act("jacobite", { type: "commit" }).act("government", { type: "commit" });
    },
  });
}

/** Ends the phases that are left of one side's turn. */
function passing(game, whose) {
  return () => {
    const now = () => game.look().view.state;
    const side = whose(now());
    while (!game.look().result && whose(now()) === side) game.do({ type: "end", phase: now().phase });
    return game;
  };
}

/** The Jacobites move first, and every die shows 4 unless loaded. */
export function onehour(units, more = {}, faces = {}) {
  const reserves = [10, 15, 20].flatMap((y) => [
    scot(`j${y}`, [110, y + 60], { type: "cavalry" }),
    redcoat(`g${y}`, [110, y], { type: "cavalry" }),
  ]);
  const fours = { "onehour.shoot": 4, "onehour.strike": 4, "onehour.rally": 4, "onehour.panic": 4 };
  const scenario = battle("onehour", [...units, ...reserves], { table: { width: 120, depth: 90 }, ...more });
  const game = played(scenario, { ...fours, ...faces });
  return Object.assign(game, {
    move: (unit, x, y, facing = game.unit(unit).facing) =>
      game.do({ type: "move", places: [{ unit, ...at(x, y), facing }] }),
    charge: (unit, target) => game.do({ type: "charge", unit, target }),
    rally: (commander, unit) => game.do({ type: "rally", commander, unit }),
    shoot(unit, target) {
      if (game.look().view.state.phase === "movement") game.do({ type: "end", phase: "movement" });
      return game.do({ type: "shoot", unit, target });
    },
    pass: passing(game, ({ side }) => side),
  });
}

/** At the usual fort, whose south wall has its foot at y = 24. Orders earn three moves, and shots and blows miss. */
export function storm(units, more = {}, faces = {}) {
  const reserves = [
    scot("j-1", [66, 64], { size: "R" }),
    scot("j-2", [66, 68], { size: "R" }),
    redcoat("g-1", [66, 2], { size: "R" }),
  ];
  const tame = { "storm.orders": 1, "storm.shoot": 1, "storm.strike": 1, "storm.break": 6 };
  const scenario = battle("storm", [...units, ...reserves], { table: { width: 72, depth: 72 }, works: FORT, ...more });
  const game = played(scenario, { ...tame, ...faces });
  const phase = () => game.look().view.state.phase;
  const upTo = (...phases) => {
    while (phases.includes(phase())) game.do({ type: "end", phase: phase() });
    return game;
  };
  return Object.assign(game, {
    order: (action) => upTo("initiative").do(action),
    shoot: (unit, target) => upTo("initiative", "orders").do({ type: "shoot", unit, target }),
    pass: passing(game, ({ active }) => active),
    /** Passes until the attacker is to open that turn. */
    until(turn) {
      while (!game.look().result && game.look().view.state.turn < turn) game.pass();
      return game;
    },
  });
}
