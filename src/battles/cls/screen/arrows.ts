import { along } from "../../../table/measure.ts";
import { frontOf, nearestPoint, standing } from "../../../table/rect.ts";
import type { Arrow } from "../../../web/table/adapter.ts";
import type { ClsBooks } from "../book.ts";
import { canHit } from "../geometry/fire.ts";
import { intentOf } from "../geometry/intent.ts";
import { changedBy, orderInWords, orderRefusal } from "../geometry/orders.ts";
import { isRushing } from "../rules/impetuous.ts";
import { isPresent, unitIn } from "../rules/units.ts";
import type { ClsView, Order, Unit } from "../state.ts";
import { chargeOdds, fireOdds } from "./odds.ts";

function arrowFor(unit: Unit, order: Order, view: ClsView, books: ClsBooks): Arrow | null {
  const from = frontOf(unit);
  if (order.kind === "follow") return { kind: "move", from: unit, to: unitIn(view, order.target) };
  if (order.kind === "hold") {
    if (order.target === undefined) return null;
    const target = unitIn(view, order.target);
    const label = canHit(unit, target, view, books) ? fireOdds([unit], target, view, books) : undefined;
    return { kind: "fire", from, to: nearestPoint(target, from), label };
  }
  if (unit.troops === "leader") return order.kind === "move" ? { kind: "move", from: unit, to: order.to } : null;
  const changed = changedBy(order, unit, view, books);
  if (changed)
    return { kind: "move", from: unit, to: unit, ghost: changed, label: orderInWords(order, unit, view, books) };
  const { unit: turned, march } = intentOf(unit, order, view, books);
  if (march?.quarry) {
    const target = unitIn(view, march.quarry);
    return { kind: "charge", from, to: nearestPoint(target, from), label: chargeOdds(unit, target, view, books) };
  }
  const reached = march ? along(turned, march.heading, Math.min(march.left, march.wanted)) : turned;
  return { kind: "move", from: unit, to: order.kind === "move" ? order.to : reached, ghost: standing(turned, reached) };
}

/** The orders on the table while they are being written: the ghost is this turn's move over open ground. */
export function arrowsOf(view: ClsView, books: ClsBooks): Arrow[] {
  if (view.phase !== "orders") return [];
  return view.units.filter(isPresent).flatMap((unit): Arrow | Arrow[] => {
    // Where a rushing unit will go is no secret.
    if (isRushing(unit, view)) return arrowFor(unit, { kind: "attack" }, view, books) ?? [];
    const order = view.orders[unit.id];
    const arrow = order && orderRefusal(unit, order, view, books) === null && arrowFor(unit, order, view, books);
    if (!arrow) return [];
    if (!("fireOn" in order) || order.fireOn === undefined) return arrow;
    const from = frontOf(arrow.ghost ?? unit);
    return [arrow, { kind: "fire", from, to: nearestPoint(unitIn(view, order.fireOn), from) }];
  });
}
