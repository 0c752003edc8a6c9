import { counted } from "../../base/words.ts";
import { along, between, compass } from "../../table/measure.ts";
import type { ClsBooks } from "./book.ts";
import { intentOf, undertake } from "./geometry/intent.ts";
import { moveIncrement, ride } from "./geometry/movement.ts";
import { HOLD, orderInWords, orderRefusal } from "./geometry/orders.ts";
import { surveyed } from "./geometry/survey.ts";
import type { Playing } from "./rules/battle.ts";
import { citing } from "./rules/battle.ts";
import { isRushing } from "./rules/impetuous.ts";
import { measured } from "./rules/scale.ts";
import { closeTurn, openTurn } from "./rules/turn.ts";
import { isBody, isEngaged, isPresent, named, unitIn } from "./rules/units.ts";
import { judge } from "./rules/victory.ts";
import { type ClsScenario, USUAL_TURNS } from "./scenario.ts";
import type { ClsState, Field, Order, Unit } from "./state.ts";

type Turn = Playing & { readonly scenario: ClsScenario };

const CHANGES: Partial<Record<Order["kind"], string>> = { dismount: "cls.dismounting", form: "cls.changes" };

/** Pivots and changes of formation come before anybody marches. */
export function beginMoves(state: Field & Pick<ClsState, "orders" | "marches">, { books, tell }: Playing): void {
  tell("The orders are opened.", { rule: "cls.orders", weight: "minor" });
  for (const unit of state.units.filter((each) => isBody(each) && !isEngaged(state, each))) {
    const rushing = isRushing(unit, state);
    const order: Order = rushing ? { kind: "attack" } : (state.orders[unit.id] ?? HOLD);
    if (order.kind === "hold") continue;
    // A neighbour's change may have taken the room that was there when the order was written.
    const thwarted = !rushing && order.kind !== "charge" && orderRefusal(unit, order, state, books);
    if (thwarted) {
      tell(thwarted, citing("cls.changes", [unit], "minor"));
      continue;
    }
    const intent = intentOf(unit, order, state, books);
    const rule = CHANGES[order.kind];
    if (rule) tell(`${named(unit)}: ${orderInWords(order, unit, state, books).toLowerCase()}.`, citing(rule, [unit]));
    state.marches.push(...undertake(unit, intent));
  }
}

function leadersRide(state: ClsState, books: ClsBooks): void {
  for (const leader of state.units.filter((unit) => unit.troops === "leader" && isPresent(unit))) {
    const order = state.orders[leader.id];
    if (order?.kind === "move") ride(leader, order.to, state, books);
    if (order?.kind !== "follow") continue;
    const unit = unitIn(state, order.target);
    ride(leader, along(unit, compass(unit.facing + 180), unit.depth / 2 + leader.depth), state, books);
  }
}

function stands(order: Order, unit: Unit, state: ClsState): boolean {
  if (order.kind === "move") return between(unit, order.to) > measured(0.25, state);
  return order.kind === "hold" || order.kind === "advance" || order.kind === "attack" || order.kind === "follow";
}

/** Strikes out the orders that are done with, and those that can no longer be obeyed. */
export function keepStandingOrders(state: ClsState, books: ClsBooks): void {
  for (const order of Object.values(state.orders)) {
    if ("fireOn" in order && order.fireOn !== undefined && !isBody(unitIn(state, order.fireOn))) delete order.fireOn;
  }
  for (const [id, order] of Object.entries(state.orders)) {
    const unit = unitIn(state, id);
    if (!stands(order, unit, state) || orderRefusal(unit, order, state, books) !== null) delete state.orders[id];
  }
}

function beginTurn(state: ClsState, { scenario, books }: Pick<Turn, "scenario" | "books">): void {
  state.turn++;
  state.committed = [];
  state.phase = scenario.impetuous ? "impetuous" : "orders";
  openTurn(state);
  keepStandingOrders(state, books);
}

export function endTurn(state: ClsState, turn: Turn): void {
  const { scenario, books } = turn;
  closeTurn(state, surveyed(turn));
  state.outcome = judge(state, scenario, state.turn >= (scenario.turns ?? USUAL_TURNS), books.cls);
  if (state.outcome) turn.tell(state.outcome.reason, { rule: "cls.victory", weight: "major" });
  else beginTurn(state, turn);
}

export function move(state: ClsState, turn: Turn): void {
  const moving = state.marches.length;
  if (moving > 0)
    turn.tell(`${counted(moving, "unit is", "units are")} on the move.`, { rule: "cls.movement", weight: "minor" });
  state.marches = moveIncrement(state.marches, state, turn);
  if (state.marches.length > 0) return;
  for (const unit of state.units.filter((each) => each.deed === "charges" && isBody(each) && !each.struck))
    turn.tell(`${named(unit)} charge, but reach no enemy.`, citing("cls.contact", [unit]));
  leadersRide(state, turn.books);
}

/** Goes on to the next party's deployment, or to the first turn. */
export function takeTheField(state: ClsState, setting: Pick<Turn, "scenario" | "books">): void {
  state.phase = "deploying";
  if (state.deploying.length === 0) beginTurn(state, setting);
}
