import type { Random } from "../../../dice/seeded.ts";
import type { Bot, Move } from "../../../engine/bot.ts";
import { between, INCH } from "../../../table/measure.ts";
import { type Field, fieldOf } from "../geometry/field.ts";
import { movesIn } from "../geometry/itinerary.ts";
import { endOfPhase, flagAim } from "../geometry/offers.ts";
import { haltedBy, planOf } from "../geometry/orders.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { tasksOpenTo } from "../geometry/tasks.ts";
import { rallyRefusal } from "../rules/orders.ts";
import { enemiesOf, forcesOf } from "../rules/storm.ts";
import { isPiece, isShaken } from "../rules/units.ts";
import { isHeldByModules } from "../rules/victory.ts";
import type { StormAction, StormTypes, Unit } from "../state.ts";
import { attackersWishes, gunnersWishes } from "./attack.ts";
import { defendersWishes } from "./defence.ts";
import { nextShot } from "./gunnery.ts";
import { chargeAim, type Doctrine, isWithin, nearestFirst, type Officer, type Wish } from "./judgement.ts";

type Wishes = (officer: Officer, unit: Unit) => Iterable<Wish>;

/** A battery this strong opens a gate sooner than the foot can lose men at the walls. */
const STRONG_BATTERY = 3;

/** A drilled attacker settles on one way in by temperament, and a veteran by the guns that he has. */
function doctrineOf(field: Field, nature: Random, looksAhead: boolean): Doctrine {
  const pieces = field.state.units.filter((unit) => unit.side === field.attacker && isPiece(unit)).length;
  if (isHeldByModules(field)) return pieces > 0 ? "gunfire" : "ladders";
  if (looksAhead) return pieces >= STRONG_BATTERY ? "gunfire" : "petard";
  return nature.pick(pieces > 0 ? ["ladders", "petard", "gunfire"] : ["ladders", "petard"]);
}

function soundWishes(officer: Officer, unit: Unit): Iterable<Wish> {
  const attacking = unit.side === officer.field.attacker;
  if (isPiece(unit)) return attacking ? gunnersWishes(officer, unit) : [];
  return attacking ? attackersWishes(officer, unit) : defendersWishes(officer, unit);
}

/** Goes for the nearest enemy, though a garrison keeps within its walls and a flag underfoot is not passed by. */
function* rashWishes({ field }: Officer, unit: Unit): Generator<Wish> {
  if (unitsAtFlag(field).includes(unit)) return;
  const attacking = unit.side === field.attacker;
  if (attacking && field.site.kind !== "sally" && isWithin(field, unit))
    yield { aim: flagAim(field, unit), why: "The flag!" };
  for (const enemy of nearestFirst(unit, enemiesOf(field, unit)).slice(0, 3)) {
    if (attacking || unit.post === null || (field.fortress.flag && isWithin(field, enemy)))
      yield { aim: chargeAim(unit, enemy), why: "They are nearest." };
  }
}

/** Those nearest the prize move first, since any order may be the last.  */
function nextMove(officer: Officer, wishesOf: Wishes): Move<StormAction> | null {
  const { field } = officer;
  const { state, fortress } = field;
  const turn = (unit: Unit): number => between(unit, fortress.heart) + (isPiece(unit) ? 99 * INCH : 0);
  const ready = forcesOf(field, state.active).filter((unit) => haltedBy(field, unit) === null);
  for (const unit of ready.sort((a, b) => turn(a) - turn(b))) {
    for (const { aim, why } of wishesOf(officer, unit)) {
      const stages = aim && planOf(field, unit, aim);
      if (!aim || !stages || typeof stages === "string") continue;
      // A free move is sure but short, so when the flag is at stake a veteran tries for an order that goes all the way.
      if (officer.looksAhead && state.phase === "initiative" && movesIn(stages) === 2 && unitsAtFlag(field).length > 0)
        break;
      return { action: aim, why };
    }
  }
  return null;
}

/** A gun is worth a turn while the walls are whole, and ladders are not worth carrying once they are not. */
function nextTask({ field }: Officer): Move<StormAction> | null {
  const open = field.fortress.gaps.length > 0;
  const task = open ? "drop" : "crew";
  const why = open ? "The way is open, and the load only slows them." : "Their own gun can open the gate.";
  const unit = forcesOf(field, field.state.active).find((each) => tasksOpenTo(field, each).includes(task));
  return unit ? { action: { type: "task", unit: unit.id, task }, why } : null;
}

function nextRally({ field }: Officer): Move<StormAction> | null {
  const own = forcesOf(field, field.state.active).filter((unit) => rallyRefusal(field, unit) === null);
  const [unit] = nearestFirst(field.fortress.heart, own).sort(
    (a, b) => Number(isShaken(b, field.book)) - Number(isShaken(a, field.book)),
  );
  return unit ? { action: { type: "rally", unit: unit.id }, why: "Shaken men can neither charge nor climb." } : null;
}

function officerBot(level: "rash" | "drilled" | "veteran"): Bot<StormTypes> {
  return (view, { books, nature }) => {
    const field = fieldOf(view, books);
    const looksAhead = level === "veteran";
    const officer = { field, looksAhead, doctrine: doctrineOf(field, nature, looksAhead) };
    const done = { action: endOfPhase(field) };
    if (view.state.phase === "shooting")
      return [level === "rash" ? { action: { type: "fire-at-will" } } : (nextShot(officer) ?? done)];
    if (level === "rash") return [nextMove(officer, rashWishes) ?? done];
    return [nextTask(officer) ?? nextMove(officer, soundWishes) ?? nextRally(officer) ?? done];
  };
}

export const stormBots = {
  rash: officerBot("rash"),
  drilled: officerBot("drilled"),
  veteran: officerBot("veteran"),
};
