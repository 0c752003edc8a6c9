import { lineUp, runAt } from "../../../table/contact.ts";
import { type Face, faceCharged, faceHeld } from "../../../table/faces.ts";
import { inInches, type Pose } from "../../../table/measure.ts";
import { gap, within } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import type { Umpiring } from "../rules/battle.ts";
import { enemiesOf, frontalOpponent, onTable, opponentsOf } from "../rules/battle.ts";
import { chargeHome, faceInWords, isGuarded, isTaken, unfitToCharge } from "../rules/charges.ts";
import { charges } from "../rules/kinds.ts";
import { faceAttacker } from "../rules/melee.ts";
import { chargeReachOf } from "../rules/movement.ts";
import type { Unit } from "../state.ts";
import type { Field } from "./field.ts";
import { isVisible } from "./field.ts";
import { obstacleInWords, obstaclesFor } from "./movement.ts";

/** A unit lined up on a face of its enemy. */
export interface Contact {
  readonly unit: Unit;
  readonly target: Unit;
  readonly face: Face;
  readonly at: Pose;
}

/** Where a charge would end, or why it cannot be made. */
export function planCharge(field: Field, unit: Unit, target: Unit): Contact | string {
  const unfit = unfitToCharge(field, unit);
  if (unfit) return unfit;
  if (target.side === unit.side) return "A unit cannot charge its own side.";
  const reach = chargeReachOf(field, unit);
  if (!within(unit, target, reach))
    return `Out of reach: ${target.name} are ${inInches(gap(unit, target))} away, and a charge goes ${inInches(reach)}.`;
  if (!isVisible(field, unit, target)) return `${target.name} cannot be seen in the ${field.terms.weather}.`;
  if (isGuarded(field, target)) return `${target.name} cannot be charged while foot stand touching them.`;
  const face = faceCharged(unit, target);
  if (isTaken(field, target, face)) return `The ${faceInWords(face)} of ${target.name} is already engaged.`;
  // A charger may brush past the enemies that it is not aiming at.
  const obstacles = obstaclesFor(field, unit, 0);
  const run = runAt(unit, target, reach, obstacles, field.conventions.arc);
  if (!run) return `A charge cannot turn, and ${target.name} are not within ${field.conventions.arc} degrees of ahead.`;
  if (!run.arrives) {
    if (!run.hit) return `A straight charge would fall short of ${target.name}.`;
    return run.hit.what === "unit"
      ? `The way is blocked by ${run.hit.unit.name}.`
      : obstacleInWords(field, unit, run.hit);
  }
  const at = lineUp(unit, target, face, obstacles);
  return at ? { unit, target, face, at } : `There is no room on the ${faceInWords(face)} of ${target.name}.`;
}

/** Charges that have just been planned, which need not be traced again if they are carried out on the same table. */
const planned = new WeakMap<object, Contact>();

export function withPlan<Action extends object>(action: Action, plan: Contact | string): Action {
  if (typeof plan !== "string") planned.set(action, plan);
  return action;
}

export function planFor(action: object, field: Field, unit: Unit, target: Unit): Contact | string {
  const plan = planned.get(action);
  planned.delete(action);
  return plan?.unit === unit && plan.target === target ? plan : planCharge(field, unit, target);
}

export function chargesOpenTo(field: Field, unit: Unit): Contact[] {
  if (!charges(unit.type) || unfitToCharge(field, unit)) return [];
  return enemiesOf(field, unit.side)
    .filter((target) => within(unit, target, chargeReachOf(field, unit)))
    .map((target) => planCharge(field, unit, target))
    .filter((plan) => typeof plan !== "string");
}

/** How a melee stands once a unit has turned on one attacker and the others have closed up, or why it cannot turn. */
export function planFacing(field: Field, unit: Unit, enemy: Unit): Contact[] | string {
  const opponents = opponentsOf(field, unit);
  if (!opponents.includes(enemy)) return `${unit.name} are not in a melee with ${enemy.name}.`;
  if (frontalOpponent(field, unit)) return `${unit.name} cannot turn while they are engaged to their front.`;
  if (unit.move !== "none") return `${unit.name} cannot move again this turn.`;
  const others = opponents.filter((other) => other !== enemy);
  const units = onTable(field).filter((each) => each !== unit && !others.includes(each));
  const contacts: Contact[] = [];
  let turned = unit;
  for (const mover of [unit, ...others]) {
    const [target, face] = mover === unit ? [enemy, "front" as const] : [turned, faceHeld(mover, turned)];
    const at = lineUp(mover, target, face, { ...obstaclesFor(field, mover), units });
    if (!at || (mover !== unit && opponentsOf(field, mover).length > 1)) return `${unit.name} have no room to turn.`;
    contacts.push({ unit: mover, target, face, at });
    units.push({ ...mover, ...at });
    if (mover === unit) turned = { ...unit, ...at };
  }
  return contacts;
}

export function charge(field: Field, contact: Contact, umpire: Pick<Umpiring, "tell">): void {
  moveTo(contact.unit, contact.at);
  chargeHome(field, contact, umpire);
}

export function turnToFace(field: Field, contacts: readonly Contact[], umpire: Pick<Umpiring, "tell">): void {
  for (const { unit, at } of contacts) moveTo(unit, at);
  faceAttacker(field, contacts, umpire);
}
