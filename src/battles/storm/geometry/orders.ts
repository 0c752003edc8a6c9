import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import { inches } from "../../../table/measure.ts";
import { gap, within } from "../../../table/rect.ts";
import { type Command, commandersFor, haltRefusal, setGoing, takeRally } from "../rules/orders.ts";
import { enemiesOf, unitNamed } from "../rules/storm.ts";
import type { Aim, StormState, Unit } from "../state.ts";
import { bodyOf, type Field, type FieldInPlay } from "./field.ts";
import { type Itinerary, itineraryOf } from "./itinerary.ts";
import { carryOut } from "./marching.ts";

/** The best-placed commander who can still give a unit an order. */
export function commandOver(field: Field, unit: Unit): Command | undefined {
  const commands = commandersFor(field, unit).map((commander) => {
    const distance = gap(bodyOf(field, sure(unitNamed(field, commander.with))), bodyOf(field, unit));
    return { commander, far: Math.floor(distance / inches(field.book.orders.distance)) };
  });
  return bestBy(commands, ({ commander, far }) => commander.rating - far);
}

export function haltedBy(field: Field, unit: Unit): string | null {
  return haltRefusal(field, unit, (reach) =>
    enemiesOf(field, unit).some((enemy) => within(bodyOf(field, unit), bodyOf(field, enemy), inches(reach))),
  );
}

/** In a simulation one aim is planned by the bot, checked and carried out with nothing in between, so it is traced once. */
let latest: { readonly state: StormState; readonly aim: Aim; readonly stages: Itinerary } | null = null;

function traced(field: Field, unit: Unit, aim: Aim): Itinerary {
  if (latest?.aim !== aim || latest.state !== field.state)
    latest = { state: field.state, aim, stages: itineraryOf(field, unit, aim) };
  return latest.stages;
}

/** To be called once anything has changed on the table. */
export function forgetPlans(): void {
  latest = null;
}

export function planOf(field: Field, unit: Unit, aim: Aim): Itinerary {
  const stages = haltedBy(field, unit) ?? traced(field, unit, aim);
  const first = typeof stages === "string" ? undefined : stages[0];
  // A free move cannot be spent on half a passage.
  if (field.state.phase === "initiative" && first && first.does !== "march" && first.moves > 1)
    return "It takes a move to leave one building, and another to enter the next.";
  return stages;
}

/** Answers whether the order got through. */
export function send(field: FieldInPlay, unit: Unit, aim: Aim): boolean {
  const stages = traced(field, unit, aim);
  if (typeof stages === "string") throw new Error(stages);
  const moves = setGoing(field, unit, commandOver(field, unit));
  if (moves > 0) carryOut(field, unit, stages, moves);
  return moves > 0;
}

/** A unit whose way has been closed by those before it is passed over, and may still be given an order. */
export function sendGroup(field: FieldInPlay, aims: readonly Aim[]): void {
  for (const aim of aims) {
    const unit = sure(unitNamed(field, aim.unit));
    const plan = planOf(field, unit, aim);
    if (typeof plan === "string")
      field.tell(`No order goes to ${unit.name}. ${capitalised(plan)}`, { rule: "storm.orders", about: [unit.id] });
    else if (!send(field, unit, aim)) return;
  }
}

export function rally(field: FieldInPlay, unit: Unit): void {
  takeRally(field, unit, sure(commandOver(field, unit)));
}
