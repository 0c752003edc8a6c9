import { bestBy } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised, counted } from "../../base/words.ts";
import { type Dice, modifiers } from "../../dice/dice.ts";
import { inches } from "../../table/measure.ts";
import { gap, within } from "../../table/rect.ts";
import { isTottering } from "./battering.ts";
import type { StormBook } from "./book.ts";
import { bodyOf, diceOf, type Field, type Fray, isEngaged, isFortGun, postNamed, unitNamed } from "./field.ts";
import { type Itinerary, itineraryOf } from "./itinerary.ts";
import { carryOut } from "./marching.ts";
import { isAlight } from "./optional/ledger.ts";
import { enduranceOf } from "./optional/masonry.ts";
import type { Aim, Commander, Unit } from "./state.ts";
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

function idleFault(field: Field, unit: Unit): string | null {
  if (unit.moved) return `${they(unit, "have")} already acted this turn.`;
  return isEngaged(field, unit) ? `${they(unit, "are")} in a melee.` : null;
}

function initiativeFault(field: Field, unit: Unit): string | null {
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
  const busy = idleFault(field, unit);
  const free = field.state.phase === "initiative";
  if (busy || (free && mayEvacuate(field, unit))) return busy;
  if (unit.disordered) return `${they(unit, "are")} disordered, and cannot move.`;
  if (free) return initiativeFault(field, unit);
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

export function rallyFault(field: Field, unit: Unit): string | null {
  if (field.state.phase !== "orders") return "Rallying takes an order.";
  if (unit.casualties < 2) return "A unit's last casualty cannot be rallied away.";
  return idleFault(field, unit) ?? (commandOver(field, unit) ? null : NO_COMMANDER);
}

function order(fray: Fray, unit: Unit, words: (moves: number) => string): { moves: number; commander: Commander } {
  const { commander, far } = sure(commandOver(fray, unit));
  const moves = movesOrdered(commander.rating, far, diceOf(fray, unit), fray.book);
  const failure = `${commander.name}'s order to ${unit.name} miscarries, and he gives no more this turn.`;
  commander.done = moves === 0;
  fray.tell(moves === 0 ? failure : `${commander.name} ${words(moves)}.`, { rule: "storm.orders", about: [unit.id] });
  return { moves, commander };
}

/** Answers whether the order got through. */
export function send(fray: Fray, unit: Unit, aim: Aim): boolean {
  const stages = itineraryOf(fray, unit, aim);
  if (typeof stages === "string") throw new Error(stages);
  unit.moved = true;
  const free = fray.state.phase === "initiative";
  const moves = free ? 1 : order(fray, unit, (earned) => `orders ${unit.name} on: ${counted(earned, "move")}`).moves;
  if (moves > 0) carryOut(fray, unit, stages, moves);
  return moves > 0;
}

/** A unit whose way has been closed by those before it is passed over, and may still be given an order. */
export function sendGroup(fray: Fray, aims: readonly Aim[]): void {
  for (const aim of aims) {
    const unit = sure(unitNamed(fray, aim.unit));
    const plan = planOf(fray, unit, aim);
    if (typeof plan === "string")
      fray.tell(`No order goes to ${unit.name}. ${capitalised(plan)}`, { rule: "storm.orders", about: [unit.id] });
    else if (!send(fray, unit, aim)) return;
  }
}

export function rally(fray: Fray, unit: Unit): void {
  unit.moved = true;
  const { moves, commander } = order(fray, unit, () => `rallies ${unit.name}, and gives no more orders this turn`);
  commander.done = true;
  if (moves > 0) unit.casualties -= 1;
}

export function ride({ tell }: Fray, commander: Commander, unit: Unit): void {
  commander.with = unit.id;
  commander.done = true;
  tell(`${commander.name} joins ${unit.name}.`, { rule: "storm.orders", about: [unit.id], weight: "minor" });
}
