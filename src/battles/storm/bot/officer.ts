import { bestBy, sumOf } from "../../../base/numbers.ts";
import type { Random } from "../../../dice/seeded.ts";
import type { Move } from "../../../engine/bot.ts";
import { between, INCH, inches } from "../../../table/measure.ts";
import { gap, within } from "../../../table/rect.ts";
import type { Deed } from "../decisions.ts";
import { bodyOf, type Field } from "../geometry/field.ts";
import { movesIn } from "../geometry/itinerary.ts";
import { endOfPhase, flagAim } from "../geometry/offers.ts";
import { haltedBy, planOf } from "../geometry/orders.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { tasksOpenTo } from "../geometry/tasks.ts";
import { ditchAt, loadOf } from "../options/burdens.ts";
import { rallyRefusal } from "../rules/orders.ts";
import { enemiesOf, forcesOf, unitNamed } from "../rules/storm.ts";
import { isFoot, isPiece, isShaken, profileOf } from "../rules/units.ts";
import { isHeldByModules } from "../rules/victory.ts";
import type { Task, Unit } from "../state.ts";
import { attackersWishes, gunnersWishes } from "./attack.ts";
import { defendersWishes } from "./defence.ts";
import { nextShot } from "./gunnery.ts";
import { chargeAim, type Doctrine, isWithin, nearestFirst, type Officer, STAND, type Wish } from "./judgement.ts";

export type Wishes = (officer: Officer, unit: Unit) => Iterable<Wish>;

/** A battery this strong opens a gate sooner than the foot can lose men at the walls. */
const STRONG_BATTERY = 3;

function piecesOf({ state, attacker }: Field): number {
  return state.units.filter((unit) => unit.side === attacker && isPiece(unit)).length;
}

export function doctrinesFor(field: Field): Doctrine[] {
  const hasGuns = piecesOf(field) > 0;
  if (isHeldByModules(field)) return [hasGuns ? "gunfire" : "ladders"];
  return hasGuns ? ["ladders", "petard", "gunfire"] : ["ladders", "petard"];
}

/** A drilled attacker settles on one way in by temperament, and a veteran thinks first of the guns that he has. */
export function doctrineOf(field: Field, nature: Random, looksAhead: boolean): Doctrine {
  if (!looksAhead || isHeldByModules(field)) return nature.pick(doctrinesFor(field));
  return piecesOf(field) >= STRONG_BATTERY ? "gunfire" : "petard";
}

export function soundWishes(officer: Officer, unit: Unit): Iterable<Wish> {
  const attacking = unit.side === officer.field.attacker;
  if (isPiece(unit)) return attacking ? gunnersWishes(officer, unit) : [];
  return attacking ? attackersWishes(officer, unit) : defendersWishes(officer, unit);
}

/** Goes for the nearest enemy, though a garrison keeps within its walls and a flag underfoot is not passed by. */
export function* rashWishes({ field }: Officer, unit: Unit): Generator<Wish> {
  if (unitsAtFlag(field).includes(unit)) return;
  const attacking = unit.side === field.attacker;
  if (attacking && field.site.kind !== "sally" && isWithin(field, unit))
    yield { aim: flagAim(field, unit), why: "The flag!" };
  for (const enemy of nearestFirst(unit, enemiesOf(field, unit)).slice(0, 3)) {
    if (attacking || unit.post === null || (field.fortress.flag && isWithin(field, enemy)))
      yield { aim: chargeAim(unit, enemy), why: "They are nearest." };
  }
}

/** Those nearest the prize move first, since any order may be the last. */
export function readyIn(officer: Officer): Unit[] {
  const { field } = officer;
  const { state, fortress } = field;
  const turn = (unit: Unit): number => between(unit, fortress.heart) + (isPiece(unit) ? 99 * INCH : 0);
  const ready = forcesOf(field, state.active).filter((unit) => haltedBy(field, unit) === null);
  return ready.sort((a, b) => turn(a) - turn(b));
}

export function nextMove(officer: Officer, wishesOf: Wishes): Move<Deed> | null {
  const { field } = officer;
  const { state } = field;
  for (const unit of readyIn(officer)) {
    for (const wish of wishesOf(officer, unit)) {
      if (wish === STAND) break;
      const { aim, why } = wish;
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

/** What a unit does where it stands, if anything, and why. */
function taskFor(field: Field, unit: Unit): { task: Task; why: string } {
  const { fortress } = field;
  if (fortress.gaps.length > 0) return { task: "drop", why: "The way is open, and the load only slows them." };
  const exposed = enemiesOf(field, unit).some((enemy) =>
    within(unit, enemy, inches(profileOf(enemy, field.book).range)),
  );
  if (loadOf(field, unit) === "fascines" && exposed && !fortress.posts.some((post) => ditchAt(field, post) > 0))
    return { task: "barricade", why: "No ditch needs their fascines, and they are under fire." };
  return { task: "crew", why: "Their own gun can open the gate." };
}

function nextTask({ field }: Officer): Move<Deed> | null {
  for (const unit of forcesOf(field, field.state.active)) {
    const open = tasksOpenTo(field, unit);
    const { task, why } = open.length > 0 ? taskFor(field, unit) : {};
    if (task && open.includes(task)) return { action: { type: "task", unit: unit.id, task }, why };
  }
  return null;
}

/** With his orders given, a commander who has been left behind goes to the middle of his men. */
function nextRide({ field, looksAhead }: Officer): Move<Deed> | null {
  const { state, book } = field;
  const commander = state.commanders.find(({ side, done }) => side === state.active && !done);
  const escort = commander && unitNamed(field, commander.with);
  if (!looksAhead || state.phase !== "orders" || !commander || !escort) return null;
  const foot = forcesOf(field, state.active).filter(isFoot);
  const outOfReach = (unit: Unit): number =>
    sumOf(foot, (other) => Math.floor(gap(bodyOf(field, unit), bodyOf(field, other)) / inches(book.orders.distance)));
  const unit = bestBy(foot, (each) => -outOfReach(each));
  if (!unit || outOfReach(unit) >= outOfReach(escort)) return null;
  return { action: { type: "ride", commander: commander.name, unit: unit.id }, why: "His orders had too far to go." };
}

export function rallyOf(field: Field, unit: Unit): Move<Deed> | null {
  if (rallyRefusal(field, unit) !== null) return null;
  return { action: { type: "rally", unit: unit.id }, why: "Shaken men can neither charge nor climb." };
}

function nextRally({ field }: Officer): Move<Deed> | null {
  const own = forcesOf(field, field.state.active).filter((unit) => rallyRefusal(field, unit) === null);
  const [unit] = nearestFirst(field.fortress.heart, own).sort(
    (a, b) => Number(isShaken(b, field.book)) - Number(isShaken(a, field.book)),
  );
  return unit ? rallyOf(field, unit) : null;
}

/** What an officer does next, when his units have these wishes. */
export function decide(officer: Officer, wishesOf: Wishes = soundWishes): Move<Deed> {
  const { field } = officer;
  const move =
    field.state.phase === "shooting"
      ? nextShot(officer)
      : (nextTask(officer) ?? nextMove(officer, wishesOf) ?? nextRally(officer) ?? nextRide(officer));
  return move ?? { action: endOfPhase(field) };
}
