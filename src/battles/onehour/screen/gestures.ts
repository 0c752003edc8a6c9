import { bestBy } from "../../../base/numbers.ts";
import { aheadOf, along, between, inInches, type Pose } from "../../../table/measure.ts";
import { gap, standing } from "../../../table/rect.ts";
import type { Gesture, Proposal } from "../../../web/table/adapter.ts";
import { openingsOf } from "../decisions.ts";
import { planCharge } from "../geometry/charge.ts";
import type { Field } from "../geometry/field.ts";
import { commanderNamed, imagined } from "../geometry/field.ts";
import { targetsOf } from "../geometry/fire.ts";
import { trenchesOf } from "../options/holding.ts";
import { moveRefusal, SILENTLY } from "../refusal.ts";
import { enemiesOf, isEngaged, unitNamed } from "../rules/battle.ts";
import { charges } from "../rules/kinds.ts";
import { allowanceOf } from "../rules/movement.ts";
import type { Commander, March, OnehourAction, Unit } from "../state.ts";
import { moveOne } from "../turn.ts";
import { gainsOfMarch } from "./works-in-words.ts";

type Proposed = Proposal<OnehourAction>;

export function actorNamed(field: Field, id: string): Unit | Commander | undefined {
  return unitNamed(field, id) ?? commanderNamed(field, id);
}

/** Dropping on a unit is a charge, a turn to face, a volley or a rally, whether or not the rules then allow it. */
function dropOn(field: Field, actor: Unit | Commander, target: Unit): Proposed | null {
  const opening = openingsOf(field, actor).find((each) => each.target === target);
  const plan = "type" in actor && opening?.action.type === "charge" ? planCharge(field, actor, target) : "";
  const places = typeof plan === "string" ? [] : [{ unit: actor.id, ...plan.at }];
  if (opening)
    return {
      actions: [opening.action],
      label: `${opening.label}: ${opening.prospect().odds}`,
      ...(places.length > 0 && { places }),
    };
  if (!("type" in actor))
    return target.side === actor.side && target.hits > 0
      ? { actions: [{ type: "rally", commander: actor.id, unit: target.id }] }
      : null;
  if (target.side === actor.side) return null;
  const pair = { unit: actor.id, target: target.id };
  if (field.state.phase === "shooting") return { actions: [{ type: "shoot", ...pair }] };
  if (isEngaged(field, actor)) return { actions: [{ type: "face", ...pair }] };
  return charges(actor.type) ? { actions: [{ type: "charge", ...pair }] } : null;
}

/** No hand drags exactly backwards, so a unit leaving a melee is put on its line of retreat. */
function straightened(field: Field, to: March): March {
  const unit = unitNamed(field, to.unit);
  if (!unit || !isEngaged(field, unit) || aheadOf(unit, to) >= 0) return to;
  const run = Math.min(-aheadOf(unit, to), allowanceOf(field, unit) - 1);
  return { unit: to.unit, ...along(unit, unit.facing + 180, run), facing: unit.facing };
}

/** An order in which a group can move without treading on itself. Any that cannot move at all come last. */
function inWorkableOrder(from: Field, places: readonly March[]): March[] {
  const field = imagined(from);
  const [ordered, waiting]: [March[], March[]] = [[], [...places]];
  while (waiting.length > 1) {
    const next = waiting.find((to) => !moveRefusal(field, to));
    if (!next) break;
    moveOne(field, next, SILENTLY);
    ordered.push(...waiting.splice(waiting.indexOf(next), 1));
  }
  return [...ordered, ...waiting];
}

function forgoesVolley(field: Field, unit: Unit, to: Pose): boolean {
  return (
    field.book.moveAndShoot === "no" && targetsOf(field, unit).length > 0 && !trenchesOf(field, { ...unit, ...to })
  );
}

/** Whether it ends inside charge reach or musket range is what matters about a move, so the gap is given. */
function moveInWords(field: Field, unit: Unit, to: Pose): string {
  const run = between(unit, to);
  const there = standing(unit, to, to.facing);
  const enemy = bestBy(enemiesOf(field, unit.side), (each) => -gap(there, each));
  const deed = run > 0 ? `Move ${inInches(run)}` : "Pivot";
  const where = enemy && run > 0 ? `, to ${inInches(gap(there, enemy))} from ${enemy.name}` : "";
  return `${deed}${where}${gainsOfMarch(field, unit, to)}${forgoesVolley(field, unit, to) ? ", and give up this turn's volley" : ""}`;
}

export function proposalFor(field: Field, { places: wanted, lead, onto, pivot }: Gesture): Proposed | null {
  const actor = actorNamed(field, lead.unit);
  const target = onto && unitNamed(field, onto.id);
  const dropped = actor && target && wanted.length === 1 && !pivot ? dropOn(field, actor, target) : null;
  if (dropped || !actor || field.state.phase !== "movement") return dropped;
  const places = wanted.map((to) => straightened(field, to));
  const actions: OnehourAction[] = [{ type: "move", places: inWorkableOrder(field, places) }];
  if (!("type" in actor)) return { actions, places };
  if (isEngaged(field, actor)) return { actions, places, label: "Break off the melee" };
  if (pivot && !forgoesVolley(field, actor, lead)) return { actions, places };
  return { actions, places, label: moveInWords(field, actor, lead) };
}
