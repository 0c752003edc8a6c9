import { sure } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import type { StormBook } from "../book.ts";
import { mayEvacuate } from "./buildings.ts";
import type { Commander } from "./progress.ts";
import {
  diceOf,
  type Fighter,
  isEngaged,
  isFortGun,
  postNamed,
  type Storm,
  type StormInPlay,
  unitNamed,
} from "./storm.ts";
import { they } from "./units.ts";
import { isModule } from "./works.ts";

/** A commander's word, and how much the distance to the unit takes from his rating. */
export interface Command {
  readonly commander: Commander;
  readonly far: number;
}

/** §storm.orders The moves that an order earns: none if it fails. */
export function movesOrdered(rating: number, far: number, dice: Dice, { orders }: StormBook): number {
  const shifts = modifiers({ by: far, why: "for the distance" });
  const margin =
    rating - dice.total({ rule: "storm.orders", label: `The order, ${rating} or less`, dice: 2, modifiers: shifts });
  if (margin >= orders.threeMoves) return 3;
  return margin >= orders.twoMoves ? 2 : Number(margin >= 0);
}

export function commandersFor(storm: Storm, { side }: Fighter): Commander[] {
  return storm.state.commanders.filter((each) => each.side === side && !each.done && unitNamed(storm, each.with));
}

function idleRefusal(storm: Storm, unit: Fighter): string | null {
  if (unit.moved) return `${they(unit, "have")} already acted this turn.`;
  return isEngaged(storm, unit) ? `${they(unit, "are")} in a melee.` : null;
}

function initiativeRefusal(storm: Storm, unit: Fighter, isEnemyWithin: (inches: number) => boolean): string | null {
  const { book } = storm;
  const post = postNamed(storm, unit.post);
  if (post && isModule(post)) return `It takes an order to leave ${post.name}, until it is about to fall.`;
  return isEnemyWithin(book.orders.initiative)
    ? null
    : `No enemy is within ${book.orders.initiative}″ of ${unit.name}: it needs an order.`;
}

const NO_COMMANDER = "No commander can give any more orders this turn.";

/** §storm.initiative Why a unit cannot be sent anywhere in this phase, or null if it can. */
export function haltRefusal(storm: Storm, unit: Fighter, isEnemyWithin: (inches: number) => boolean): string | null {
  if (isFortGun(storm, unit)) return "The garrison's guns are fixed.";
  const busy = idleRefusal(storm, unit);
  const free = storm.state.phase === "initiative";
  if (busy || (free && mayEvacuate(storm, unit))) return busy;
  if (unit.disordered) return `${they(unit, "are")} disordered, and cannot move.`;
  if (free) return initiativeRefusal(storm, unit, isEnemyWithin);
  return storm.state.commanders.some(({ side, done }) => side === unit.side && !done) ? null : NO_COMMANDER;
}

export function rallyRefusal(storm: Storm, unit: Fighter): string | null {
  if (storm.state.phase !== "orders") return "Rallying takes an order.";
  if (unit.casualties < 2) return "A unit's last casualty cannot be rallied away.";
  return idleRefusal(storm, unit) ?? (commandersFor(storm, unit).length > 0 ? null : NO_COMMANDER);
}

function order(
  storm: StormInPlay,
  unit: Fighter,
  { commander, far }: Command,
  words: (moves: number) => string,
): number {
  const moves = movesOrdered(commander.rating, far, diceOf(storm, unit), storm.book);
  const failure = `${commander.name}'s order to ${unit.name} miscarries, and he gives no more this turn.`;
  commander.done = moves === 0;
  storm.tell(moves === 0 ? failure : `${commander.name} ${words(moves)}.`, { rule: "storm.orders", about: [unit.id] });
  return moves;
}

/** The moves that a unit has: one on its initiative, which needs no command, or what its order earns. */
export function setGoing(storm: StormInPlay, unit: Fighter, command: Command | undefined): number {
  unit.moved = true;
  if (storm.state.phase === "initiative") return 1;
  return order(storm, unit, sure(command), (earned) => `orders ${unit.name} on: ${counted(earned, "move")}`);
}

export function takeRally(storm: StormInPlay, unit: Fighter, command: Command): void {
  unit.moved = true;
  const moves = order(storm, unit, command, () => `rallies ${unit.name}, and gives no more orders this turn`);
  command.commander.done = true;
  if (moves > 0) unit.casualties -= 1;
}

export function ride({ tell }: StormInPlay, commander: Commander, unit: Fighter): void {
  commander.with = unit.id;
  commander.done = true;
  tell(`${commander.name} joins ${unit.name}.`, { rule: "storm.orders", about: [unit.id], weight: "minor" });
}
