import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { capitalised, counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { inches } from "../../../table/measure.ts";
import { gap, within } from "../../../table/rect.ts";
import type { StormBook } from "../book.ts";
import { isAlight } from "../options/ledger.ts";
import { enduranceOf } from "../options/masonry.ts";
import type { Aim, Commander, Unit } from "../state.ts";
import { isTottering } from "./battering.ts";
import { bodyOf, diceOf, type Field, type FieldInPlay, isEngaged, isFortGun, postNamed, unitNamed } from "./field.ts";
import { type Itinerary, itineraryOf } from "./itinerary.ts";
import { carryOut } from "./marching.ts";
import { they } from "./troops.ts";
import { isModule } from "./works.ts";

/** A commander's word, and how much the distance to the unit takes from his rating. */
export interface Command {
  readonly commander: Commander;
  readonly far: number;
}

/** The moves that an order earns: none if it fails. */
export function movesOrdered(rating: number, far: number, dice: Dice, { orders }: StormBook): number {
  const shifts = modifiers({ by: far, why: "for the distance" });
  const margin =
    rating - dice.total({ rule: "storm.orders", label: `The order, ${rating} or less`, dice: 2, modifiers: shifts });
  if (margin >= orders.threeMoves) return 3;
  return margin >= orders.twoMoves ? 2 : Number(margin >= 0);
}

/** The best-placed commander who can still give a unit an order. */
export function commandOver(field: Field, unit: Unit): Command | undefined {
  const commands = field.state.commanders.flatMap((commander) => {
    const escort = commander.side === unit.side && !commander.done && unitNamed(field, commander.with);
    if (!escort) return [];
    const distance = gap(bodyOf(field, escort), bodyOf(field, unit));
    return [{ commander, far: Math.floor(distance / inches(field.book.orders.distance)) }];
  });
  return bestBy(commands, ({ commander, far }) => commander.rating - far);
}

export function mayEvacuate(field: Field, unit: Unit): boolean {
  const post = postNamed(field, unit.post);
  if (!post || !isModule(post)) return false;
  return isAlight(field, post) || isTottering(field.state.damage[post.id] ?? 0, enduranceOf(field, post), field.book);
}

function idleRefusal(field: Field, unit: Unit): string | null {
  if (unit.moved) return `${they(unit, "have")} already acted this turn.`;
  return isEngaged(field, unit) ? `${they(unit, "are")} in a melee.` : null;
}

function initiativeRefusal(field: Field, unit: Unit): string | null {
  const { book, state } = field;
  const post = postNamed(field, unit.post);
  if (post && isModule(post)) return `It takes an order to leave ${post.name}, until it is about to fall.`;
  const reach = inches(book.orders.initiative);
  const near = (other: Unit): boolean =>
    other.side !== unit.side && !other.removed && within(post ?? unit, bodyOf(field, other), reach);
  return state.units.some(near)
    ? null
    : `No enemy is within ${book.orders.initiative}″ of ${unit.name}: it needs an order.`;
}

const NO_COMMANDER = "No commander can give any more orders this turn.";

/** Why a unit cannot be sent anywhere in this phase, or null if it can. */
export function haltedBy(field: Field, unit: Unit): string | null {
  if (isFortGun(field, unit)) return "The garrison's guns are fixed.";
  const busy = idleRefusal(field, unit);
  const free = field.state.phase === "initiative";
  if (busy || (free && mayEvacuate(field, unit))) return busy;
  if (unit.disordered) return `${they(unit, "are")} disordered, and cannot move.`;
  if (free) return initiativeRefusal(field, unit);
  return field.state.commanders.some(({ side, done }) => side === unit.side && !done) ? null : NO_COMMANDER;
}

export function planOf(field: Field, unit: Unit, aim: Aim): Itinerary {
  const stages = haltedBy(field, unit) ?? itineraryOf(field, unit, aim);
  const first = typeof stages === "string" ? undefined : stages[0];
  // A free move cannot be spent on half a passage.
  if (field.state.phase === "initiative" && first && first.does !== "march" && first.moves > 1)
    return "It takes a move to leave one building, and another to enter the next.";
  return stages;
}

export function rallyRefusal(field: Field, unit: Unit): string | null {
  if (field.state.phase !== "orders") return "Rallying takes an order.";
  if (unit.casualties < 2) return "A unit's last casualty cannot be rallied away.";
  return idleRefusal(field, unit) ?? (commandOver(field, unit) ? null : NO_COMMANDER);
}

function order(
  field: FieldInPlay,
  unit: Unit,
  words: (moves: number) => string,
): { moves: number; commander: Commander } {
  const { commander, far } = sure(commandOver(field, unit));
  const moves = movesOrdered(commander.rating, far, diceOf(field, unit), field.book);
  const failure = `${commander.name}'s order to ${unit.name} miscarries, and he gives no more this turn.`;
  commander.done = moves === 0;
  field.tell(moves === 0 ? failure : `${commander.name} ${words(moves)}.`, { rule: "storm.orders", about: [unit.id] });
  return { moves, commander };
}

/** Answers whether the order got through. */
export function send(field: FieldInPlay, unit: Unit, aim: Aim): boolean {
  const stages = itineraryOf(field, unit, aim);
  if (typeof stages === "string") throw new Error(stages);
  unit.moved = true;
  const free = field.state.phase === "initiative";
  const moves = free ? 1 : order(field, unit, (earned) => `orders ${unit.name} on: ${counted(earned, "move")}`).moves;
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
  unit.moved = true;
  const { moves, commander } = order(field, unit, () => `rallies ${unit.name}, and gives no more orders this turn`);
  commander.done = true;
  if (moves > 0) unit.casualties -= 1;
}

export function ride({ tell }: FieldInPlay, commander: Commander, unit: Unit): void {
  commander.with = unit.id;
  commander.done = true;
  tell(`${commander.name} joins ${unit.name}.`, { rule: "storm.orders", about: [unit.id], weight: "minor" });
}
