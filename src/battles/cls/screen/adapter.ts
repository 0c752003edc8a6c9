import type { Reach, Stand, TableAdapter } from "../../../web/table/adapter.ts";
import type { ClsBooks } from "../book.ts";
import { modeOf } from "../geometry/going.ts";
import { cls } from "../index.ts";
import { rangeOf } from "../rules/fire.ts";
import { rateOf } from "../rules/movement.ts";
import { isPresent, unitIn } from "../rules/units.ts";
import type { ClsAction, ClsView, Unit } from "../state.ts";
import { arrowsOf } from "./arrows.ts";
import { buttonsFor, proposalFor, targetsFor } from "./commands.ts";
import { standOf } from "./stands.ts";

function reachOf(unit: Unit, view: ClsView, { cls, table }: ClsBooks): Reach {
  if (unit.troops === "leader") return { move: rateOf(unit, null, view, cls) };
  return {
    move: rateOf(unit, modeOf(unit, view), view, cls) || undefined,
    moveArc: cls.move.pivot,
    range: rangeOf(unit, view, cls) || undefined,
    arc: unit.formation === "square" ? 180 : table.arc,
    over: unit.mortar ? "everything" : undefined,
  };
}

export function adapterFor(view: ClsView, books: ClsBooks): TableAdapter<ClsAction> {
  const own = (stands: readonly Stand[]): Unit[] =>
    stands.filter(({ ready }) => ready).map(({ id }) => unitIn(view, id));
  return {
    landscape: { table: view.table, terrain: view.terrain },
    weather: view.weather,
    sides: view.sides,
    seat: view.seat,
    stands: view.units.filter(isPresent).map((unit) => standOf(unit, view, books)),
    deploying: view.phase === "deploying" ? view.deploying : [],
    refusal: (action) => cls.game.refusal(view, action, books),
    reach: ({ id }) => reachOf(unitIn(view, id), view, books),
    propose: (gesture) => proposalFor(gesture, view, books),
    targets: (selected) => targetsFor(own(selected), view, books),
    orders: (selected) => (own(selected).length > 0 ? buttonsFor(own(selected), view, books) : []),
    arrows: arrowsOf(view, books),
  };
}
