import { counted } from "../../base/words.ts";
import type { Random } from "../../dice/seeded.ts";
import type { Choice } from "../../engine/game.ts";
import { along } from "../../table/measure.ts";
import type { ClsBooks } from "./book.ts";
import { HOLD, nearestEnemy, orderRefusal } from "./geometry/orders.ts";
import { reorganised } from "./geometry/organising.ts";
import { FORMATIONS } from "./rules/battle.ts";
import { beyondCommand } from "./rules/orders.ts";
import { measured } from "./rules/scale.ts";
import { isBody, traitsOf } from "./rules/units.ts";
import type { ClsAction, ClsView, Order, Organising, Unit } from "./state.ts";

export const COMMIT: ClsAction = { type: "commit" };

/** The seat's units that will take an order. */
export function commanded(view: ClsView): Unit[] {
  return view.units.filter((unit) => unit.side === view.seat && beyondCommand(unit, view) === null);
}

/** One order for as many of these units as can obey it, or null if none can. */
export function groupOrder(units: readonly Unit[], order: Order, view: ClsView, books: ClsBooks): ClsAction | null {
  const able = units.filter((unit) => orderRefusal(unit, order, view, books) === null);
  return able.length > 0 ? { type: "order", orders: able.map(({ id }) => ({ unit: id, order })) } : null;
}

export function orderChoices(view: ClsView, books: ClsBooks): readonly Choice<ClsAction>[] {
  const own = commanded(view);
  const ordered = own.filter(({ id }) => view.orders[id]);
  const foot = own.filter((unit) => traitsOf(unit).arm === "foot");
  const general = [
    { action: groupOrder(foot, { kind: "advance" }, view, books), label: "All foot advance" },
    { action: groupOrder(foot, { kind: "attack" }, view, books), label: "All foot attack" },
    { action: groupOrder(ordered, HOLD, view, books), label: "Cancel all orders" },
  ];
  return [
    {
      action: COMMIT,
      label: "Commit orders",
      note: `${counted(ordered.length, "unit")} under orders; the rest hold and fire.`,
    },
    ...general.flatMap(({ action, label }) => (action ? [{ action, label }] : [])),
  ];
}

export function organisingRefusal(view: ClsView, action: Organising, books: ClsBooks): string | null {
  const outcome = reorganised(action, view.seat, view, books.cls);
  return typeof outcome === "string" ? outcome : null;
}

export function ordersRefusal(
  view: ClsView,
  action: Extract<ClsAction, { type: "order" }>,
  books: ClsBooks,
): string | null {
  for (const written of action.orders) {
    const unit = view.units.find(({ id, side }) => id === written.unit && side === view.seat);
    const reason = unit ? orderRefusal(unit, written.order, view, books) : "You have no such unit.";
    if (reason) return reason;
  }
  return null;
}

function anyOrder(unit: Unit, view: ClsView, random: Random): Order {
  const target = nearestEnemy(unit, view)?.id ?? "";
  return random.pick<Order>([
    { kind: "hold", target },
    { kind: "advance" },
    { kind: "advance", fireOn: target },
    { kind: "attack" },
    { kind: "charge", target },
    { kind: "move", to: along(unit, random.between(0, 359), measured(random.between(1, 12), view)) },
    { kind: "retire" },
    { kind: "face", facing: random.between(0, 359) },
    { kind: "form", formation: random.pick(FORMATIONS) },
    { kind: "dismount" },
    { kind: "follow", target: random.pick(view.units).id },
  ]);
}

export function anyAction(view: ClsView, books: ClsBooks, random: Random): ClsAction {
  const own = commanded(view);
  if (own.length === 0 || random.between(0, 1) === 0) return COMMIT;
  if (view.phase === "organising") {
    const units = [random.pick(own), random.pick(own)].filter(isBody).map(({ id }) => id);
    const tries: Organising[] = [
      { type: "combine", units },
      { type: "converge", units },
      { type: "detach", unit: random.pick(own).id },
    ];
    return tries.find((action) => organisingRefusal(view, action, books) === null) ?? COMMIT;
  }
  const orders = own.flatMap((unit) => {
    const order = anyOrder(unit, view, random);
    return orderRefusal(unit, order, view, books) === null ? [{ unit: unit.id, order }] : [];
  });
  return orders.length > 0 ? { type: "order", orders } : COMMIT;
}
