import type { Place } from "../../../battle/deployment.ts";
import type { Choice } from "../../../engine/game.ts";
import { headsWithin } from "../../../table/faces.ts";
import { aheadOf, along, bearing, between, compass } from "../../../table/measure.ts";
import { gap } from "../../../table/rect.ts";
import type { Gesture, Proposal, Target } from "../../../web/table/adapter.ts";
import type { ClsBooks } from "../book.ts";
import { groupOrder } from "../decisions.ts";
import { canHit } from "../geometry/fire.ts";
import { intentOf } from "../geometry/intent.ts";
import { HOLD, orderInWords, orderRefusal } from "../geometry/orders.ts";
import { apartRefusal } from "../geometry/organising.ts";
import { cls } from "../index.ts";
import { FORMATIONS } from "../rules/battle.ts";
import { FORMATION_ORDERS } from "../rules/orders.ts";
import { enemiesOf, isBody, unitIn } from "../rules/units.ts";
import type { ClsAction, ClsView, Order, Unit } from "../state.ts";
import { isManoeuvre } from "../state.ts";
import { chargeOdds, fireOdds } from "./odds.ts";

// The three ways to give an order: a button, a tap on the enemy, and a drag.

type Button = Choice<readonly ClsAction[]>;

/** Degrees from straight behind within which a drag is a retirement, not a march about. */
const ASTERN = 25;
const MOST_TAGS = 4;

const GENERAL_ORDERS: readonly (readonly [string, Order])[] = [
  ["Advance", { kind: "advance" }],
  ["Attack nearest", { kind: "attack" }],
  ["Hold", HOLD],
  ["Retire", { kind: "retire" }],
  ...FORMATIONS.map((formation) => [FORMATION_ORDERS[formation], { kind: "form", formation }] as const),
  ["Dismount", { kind: "dismount" }],
];

function organisingButtons(units: readonly Unit[], view: ClsView, books: ClsBooks): Button[] {
  const ids = units.map(({ id }) => id);
  const offers: [string, ClsAction][] =
    ids[0] && ids.length === 1
      ? [["Detach a company", { type: "detach", unit: ids[0] }]]
      : [
          ["Combine", { type: "combine", units: ids }],
          ["Converge their grenadiers", { type: "converge", units: ids }],
        ];
  // Units that only distance keeps apart have their button, to say so.
  return offers.flatMap(([label, action]) => {
    const reason = cls.game.refusal(view, action, books);
    if (!reason) return [{ label, action: [action] }];
    return reason === apartRefusal(units, view, books.cls) ? [{ label, action: [action], note: reason }] : [];
  });
}

/** For those that are under orders to move, and would have a shot at this enemy from where the move ends. */
function fireAfterMoving(units: readonly Unit[], enemy: Unit, view: ClsView, books: ClsBooks): Target<ClsAction>[] {
  const shots = units.flatMap((unit) => {
    const written = view.orders[unit.id];
    if (!written || !isManoeuvre(written)) return [];
    const order = { ...written, fireOn: enemy.id };
    if (orderRefusal(unit, order, view, books)) return [];
    const { unit: turned, march, deed } = intentOf(unit, order, view, books);
    const moved = { ...turned, ...(march && along(turned, march.heading, Math.min(march.left, march.wanted))), deed };
    return deed === "moves" && canHit(moved, enemy, view, books) ? [{ moved, order }] : [];
  });
  if (shots.length === 0) return [];
  const firers = shots.map(({ moved }) => moved);
  const orders = shots.map(({ moved, order }) => ({ unit: moved.id, order }));
  const odds = `${fireOdds(firers, enemy, view, books)}, moving`;
  return [{ id: enemy.id, label: `Fire on ${enemy.name} after moving`, odds, actions: [{ type: "order", orders }] }];
}

export function buttonsFor(units: readonly Unit[], view: ClsView, books: ClsBooks): Button[] {
  if (view.phase === "organising") return organisingButtons(units, view, books);
  const buttons: Button[] = GENERAL_ORDERS.flatMap(([label, order]) => {
    const action = groupOrder(units, order, view, books);
    return action ? [{ label, action: [action] }] : [];
  });
  const each = (label: string, orderFor: (unit: Unit) => Order | null): Button[] => {
    const orders = units.flatMap((unit) => {
      const order = orderFor(unit);
      return order && orderRefusal(unit, order, view, books) === null ? [{ unit: unit.id, order }] : [];
    });
    return orders.length > 0 ? [{ label, action: [{ type: "order", orders }] }] : [];
  };
  return [
    ...each("Do not break through", ({ id }) => {
      const order = view.orders[id];
      return order?.kind === "charge" && !order.reinIn ? { ...order, reinIn: true } : null;
    }),
    ...buttons,
    ...each("Face about", ({ facing }) => ({ kind: "face", facing: compass(facing + 180) })),
  ];
}

export function targetsFor(units: readonly Unit[], view: ClsView, books: ClsBooks): Target<ClsAction>[] {
  if (view.phase !== "orders") return [];
  const able = (order: Order): Unit[] => units.filter((unit) => orderRefusal(unit, order, view, books) === null);
  const [lead] = units;
  const nearestFirst = lead ? enemiesOf(view, view.seat).sort((a, b) => gap(lead, a) - gap(lead, b)) : [];
  const targets = nearestFirst.flatMap((enemy) => {
    const offer = (
      some: readonly Unit[],
      order: Order,
      label: string,
      odds: () => string | undefined,
    ): Target<ClsAction>[] => {
      const action = groupOrder(some, order, view, books);
      return action ? [{ id: enemy.id, label: `${label} ${enemy.name}`, odds: odds(), actions: [action] }] : [];
    };
    const [charge, fire] = [
      { kind: "charge", target: enemy.id },
      { kind: "hold", target: enemy.id },
    ] as const;
    const chargers = able(charge);
    const firers = able(fire).filter((unit) => canHit(unit, enemy, view, books));
    const alone = units.length === 1 ? chargers[0] : undefined;
    return [
      ...fireAfterMoving(units, enemy, view, books),
      ...offer(chargers, charge, "Charge", () => alone && chargeOdds(alone, enemy, view, books)),
      ...offer(firers, fire, "Fire on", () => fireOdds(firers, enemy, view, books)),
    ];
  });
  // A gun may see a dozen units, and so many tags would hide the table. The rest keep their odds on their buttons.
  return targets.map((target, at) => ({ ...target, untagged: at >= MOST_TAGS }));
}

function orderFrom(unit: Unit, place: Place, { pivot, onto }: Gesture, view: ClsView, books: ClsBooks): Order {
  const to = { x: place.x, y: place.y };
  const other = onto && onto.id !== unit.id ? unitIn(view, onto.id) : null;
  if (unit.troops === "leader") {
    return other?.side === unit.side && isBody(other) ? { kind: "follow", target: other.id } : { kind: "move", to };
  }
  if (pivot) return { kind: "face", facing: place.facing };
  if (other && other.side !== unit.side && isBody(other)) {
    const ways = (["charge", "attack", "hold"] as const).map((kind) => ({ kind, target: other.id }));
    return (
      ways.find((order) => orderRefusal(unit, order, view, books) === null) ?? { kind: "attack", target: other.id }
    );
  }
  const astern = headsWithin({ ...unit, facing: compass(unit.facing + 180) }, to, ASTERN);
  return astern ? { kind: "retire", distance: Math.max(0, Math.round(-aheadOf(unit, to))) } : { kind: "move", to };
}

function ghostOf(unit: Unit, order: Order, place: Place): Place {
  const { id, x, y, facing } = unit;
  if (order.kind === "face") return { unit: id, x, y, facing: order.facing };
  if (order.kind === "retire") return { unit: id, facing, ...along(unit, compass(facing + 180), order.distance ?? 0) };
  return order.kind === "move" && between(unit, place) > 0 ? { ...place, facing: bearing(unit, place) } : place;
}

export function proposalFor(gesture: Gesture, view: ClsView, books: ClsBooks): Proposal<ClsAction> | null {
  if (view.phase !== "orders") return null;
  const all = gesture.places.map((place) => {
    const unit = unitIn(view, place.unit);
    const order = orderFrom(unit, place, gesture, view, books);
    return { unit, order, ghost: ghostOf(unit, order, place), refusal: orderRefusal(unit, order, view, books) };
  });
  const legal = all.filter((each) => each.refusal === null);
  const shown = legal.length > 0 ? legal : all;
  const lead = shown.find(({ unit }) => unit.id === gesture.lead.unit) ?? shown[0];
  if (!lead) return null;
  const { unit, order } = lead;
  const odds = order.kind === "charge" ? `: ${chargeOdds(unit, unitIn(view, order.target), view, books)}` : "";
  return {
    actions: [{ type: "order", orders: shown.map((each) => ({ unit: each.unit.id, order: each.order })) }],
    places: shown.map(({ ghost }) => ghost),
    label: `${orderInWords(order, unit, view, books)}${odds}`,
    refusal: lead.refusal,
  };
}
