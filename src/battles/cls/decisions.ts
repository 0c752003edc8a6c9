import { counted, listed } from "../../base/words.ts";
import { anyDeploy, DEPLOY_CHOICES, deployPrompt, deployRefusal, isDeployAction } from "../../battle/deployment.ts";
import type { Random } from "../../dice/seeded.ts";
import type { Choice } from "../../engine/game.ts";
import { type Side, theSide } from "../../engine/scenario.ts";
import { along } from "../../table/measure.ts";
import type { ClsBooks } from "./book.ts";
import { sitingOf } from "./geometry/going.ts";
import { beyondCommand, HOLD, nearestEnemy, orderRefusal } from "./geometry/orders.ts";
import { reorganised } from "./geometry/organising.ts";
import { isBody, measured, traitsOf } from "./rules/units.ts";
import { type ClsAction, type ClsView, FORMATIONS, type Order, type Unit } from "./state.ts";

export const COMMIT: ClsAction = { type: "commit" };

export function deciders(at: Pick<ClsView, "phase" | "deploying" | "committed">, sides: readonly Side[]): Side[] {
  if (at.phase === "deploying") return at.deploying.slice(0, 1).map(({ side }) => side);
  return at.phase === "organising" || at.phase === "orders" ? sides.filter((side) => !at.committed.includes(side)) : [];
}

function isDue(view: ClsView): boolean {
  return deciders(view, view.sides).includes(view.seat);
}

/** The seat's units that will take an order. */
export function commanded(view: ClsView): Unit[] {
  return view.units.filter((unit) => unit.side === view.seat && beyondCommand(unit, view) === null);
}

/** One order for as many of these units as can obey it, or null if none can. */
export function groupOrder(units: readonly Unit[], order: Order, view: ClsView, books: ClsBooks): ClsAction | null {
  const able = units.filter((unit) => orderRefusal(unit, order, view, books) === null);
  return able.length > 0 ? { type: "order", orders: able.map(({ id }) => ({ unit: id, order })) } : null;
}

export function prompt(view: ClsView): string {
  const [zone] = view.deploying;
  if (view.phase === "deploying" && zone) return deployPrompt(zone, view.seat);
  const awaited = listed(deciders(view, view.sides).map((seat) => theSide(seat)));
  if (!awaited) return "The orders are being carried out.";
  if (view.phase === "organising") {
    return isDue(view)
      ? "Select units to combine or divide them, or take the field as you are."
      : `Waiting for ${awaited} to take the field.`;
  }
  return isDue(view) ? "Write your orders in secret, then commit them." : `Waiting for orders from ${awaited}.`;
}

export function choices(view: ClsView, books: ClsBooks): readonly Choice<ClsAction>[] {
  if (!isDue(view)) return [];
  if (view.phase === "deploying") return DEPLOY_CHOICES;
  if (view.phase === "organising") return [{ action: COMMIT, label: "Take the field" }];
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

export function refusal(view: ClsView, action: ClsAction, books: ClsBooks): string | null {
  if (isDeployAction(action)) {
    if (view.phase === "organising") return "The armies have yet to take the field.";
    return deployRefusal(view, view.seat, action, sitingOf(view));
  }
  if (view.phase === "deploying") return "The armies are still deploying.";
  if (!isDue(view))
    return view.committed.includes(view.seat) ? "You have already committed." : "You have nothing to decide now.";
  if (action.type === "commit") return null;
  if (action.type !== "order") {
    if (view.phase !== "organising") return "Units are combined and divided only before play.";
    const outcome = reorganised(action, view.seat, view, books.cls);
    return typeof outcome === "string" ? outcome : null;
  }
  if (view.phase !== "orders") return "Orders are written once the battle has begun.";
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
  if (view.phase === "deploying") {
    return anyDeploy({ ...view, units: view.units.filter((unit) => !unit.removed) }, sitingOf(view), random);
  }
  const own = commanded(view);
  if (own.length === 0 || random.between(0, 1) === 0) return COMMIT;
  if (view.phase === "organising") {
    const units = [random.pick(own), random.pick(own)].filter(isBody).map(({ id }) => id);
    const tries: ClsAction[] = [
      { type: "combine", units },
      { type: "converge", units },
      { type: "detach", unit: random.pick(own).id },
    ];
    return tries.find((action) => refusal(view, action, books) === null) ?? COMMIT;
  }
  const orders = own.flatMap((unit) => {
    const order = anyOrder(unit, view, random);
    return orderRefusal(unit, order, view, books) === null ? [{ unit: unit.id, order }] : [];
  });
  return orders.length > 0 ? { type: "order", orders } : COMMIT;
}
