import { isSame, twinOf } from "../../../base/json.ts";
import { sumOf } from "../../../base/numbers.ts";
import type { Mind } from "../../../engine/bot.ts";
import type { Variation } from "../../../engine/foresight.ts";
import { imaginedDice, improved } from "../../../engine/foresight.ts";
import { untold } from "../../../engine/game.ts";
import type { Side } from "../../../engine/scenario.ts";
import { opponentOf } from "../../../engine/scenario.ts";
import { gap } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { commanded } from "../decisions.ts";
import { altered } from "../geometry/altered.ts";
import { HOLD, nearestEnemy, orderRefusal } from "../geometry/orders.ts";
import type { ClsTypes } from "../index.ts";
import { sequence } from "../phases.ts";
import { breakingPoint } from "../rules/effectiveness.ts";
import { measured } from "../rules/scale.ts";
import { isBody, isClan, mustRally, traitsOf } from "../rules/units.ts";
import type { ClsScenario } from "../scenario.ts";
import type { ClsState, ClsView, Order, Unit } from "../state.ts";
import type { Written } from "./tactics.ts";
import { byTheBook } from "./tactics.ts";

type Orders = ClsState["orders"];

/** Outcomes are in shares of an army, and a victory is worth so much besides. */
const DEPTH = { futures: 8, gain: 0.005, effort: 100 };
const [HORIZON, VICTORY] = [3, 0.15];

function ordersOf(written: readonly Written[]): Orders {
  return Object.fromEntries(written.map(({ unit, order }) => [unit, order]));
}

/** The share of an army that is broken, with something for the units that are well on the way. */
function ruinOf({ units }: ClsState, side: Side, { cls }: ClsBooks): number {
  const army = units.filter((unit) => unit.side === side && unit.joined === undefined);
  const ruin = (unit: Unit): number => {
    if (unit.removed || unit.retreat?.kind === "rout") return 1;
    const worn = unit.strength > 0 ? (unit.strength - unit.figures) / breakingPoint(unit, cls) : 0;
    return 0.7 * worn + (mustRally(unit) ? 0.2 : 0);
  };
  return (
    sumOf(army, (unit) => unit.strength * ruin(unit)) /
    Math.max(
      1,
      sumOf(army, (unit) => unit.strength),
    )
  );
}

/** Plays on by the real rules, with both armies following the drill book after this turn. */
function outcomeOf(view: ClsView, books: ClsBooks, orders: Orders, luck: number, future: number): number {
  const { seat, sides, table, terrain, scale, forward, turn } = view;
  const [units, melees] = [view.units.map((unit) => altered(unit)), twinOf(view.melees)];
  const state: ClsState = {
    ...{ table, terrain, scale, forward, turn, units, melees, orders: twinOf(orders) },
    ...{ phase: "changes", deploying: [], marches: [], committed: [], outcome: null },
  };
  const step = {
    scenario: view as unknown as ClsScenario,
    books,
    dice: imaginedDice(luck, future, () => `${state.turn}`),
    tell: untold,
  };
  while (!state.outcome && state.turn < turn + HORIZON) {
    const phase = sequence.phases[state.phase];
    if ("tick" in phase) phase.tick(state, step);
    else {
      const now = { ...view, turn: state.turn, units: state.units, melees: state.melees };
      state.orders = ordersOf(sides.flatMap((side) => byTheBook({ ...now, seat: side }, books, false)));
      state.phase = "changes";
    }
  }
  const enemy = opponentOf(sides, seat);
  const winner = state.outcome?.winner;
  return (
    ruinOf(state, enemy, books) -
    ruinOf(state, seat, books) +
    VICTORY * (Number(winner === seat) - Number(winner === enemy))
  );
}

const POSTURES: readonly Order[] = [HOLD, { kind: "retire" }, { kind: "advance" }, { kind: "attack" }];

/** Each arm as a whole, and then each unit that is near the enemy, nearest first. */
function* bodiesOf(view: ClsView): Generator<Unit[]> {
  const away = (unit: Unit): number => gap(unit, nearestEnemy(unit, view) ?? unit);
  const own = commanded(view).filter((unit) => isBody(unit) && traitsOf(unit).arm !== "guns");
  const foot = own.filter((unit) => traitsOf(unit).arm === "foot");
  yield foot.filter(isClan);
  yield foot.filter((unit) => !isClan(unit));
  yield own.filter((unit) => !foot.includes(unit));
  const reach = (unit: Unit): number => measured(foot.includes(unit) ? 9 : 18, view);
  for (const unit of own.filter((each) => away(each) < reach(each)).sort((a, b) => away(a) - away(b))) yield [unit];
}

/** The enemy's orders are guessed from the drill book, and never seen. */
export function rehearsedOrders(view: ClsView, { books, random }: Mind<ClsTypes>): Written[] {
  const theirs = ordersOf(byTheBook({ ...view, seat: opponentOf(view.sides, view.seat) }, books, false));
  const luck = random.between(0, 2 ** 30);
  const vary =
    (units: readonly Unit[]): Variation<Orders> =>
    (orders) =>
      POSTURES.flatMap((order): Orders[] => {
        const changed = units.filter(
          (unit) => !isSame(orders[unit.id], order) && !orderRefusal(unit, order, view, books),
        );
        return changed.length > 0 ? [{ ...orders, ...ordersOf(changed.map(({ id }) => ({ unit: id, order }))) }] : [];
      });
  const own = improved(ordersOf(byTheBook(view, books, true)), [...bodiesOf(view)].map(vary), {
    outcome: (orders, future) => outcomeOf(view, books, { ...theirs, ...orders }, luck, future),
    ...DEPTH,
  });
  return Object.entries(own).map(([unit, order]) => ({ unit, order }));
}
