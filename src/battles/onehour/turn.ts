import { sure } from "../../base/rule-error.ts";
import { charge, planFacing, planFor, turnToFace } from "./geometry/charge.ts";
import { ride } from "./geometry/commanders.ts";
import type { Field } from "./geometry/field.ts";
import { commanderNamed } from "./geometry/field.ts";
import { canAnyShoot, fireAtWill } from "./geometry/fire.ts";
import { march } from "./geometry/movement.ts";
import { muster } from "./options/weather.ts";
import type { Umpiring } from "./rules/battle.ts";
import { unitNamed } from "./rules/battle.ts";
import { rally } from "./rules/rally.ts";
import { isFirer, shoot } from "./rules/shooting.ts";
import { finish } from "./rules/turn.ts";
import { brokenSides } from "./rules/victory.ts";
import type { March, OnehourAction, Unit } from "./state.ts";

export function moveOne(field: Field, to: March, umpire: Pick<Umpiring, "tell">): void {
  const unit = unitNamed(field, to.unit);
  if (unit) march(field, unit, to, umpire);
  else ride(sure(commanderNamed(field, to.unit)), to, umpire);
}

function passed<Plan>(plan: Plan | string): Plan {
  return sure(typeof plan === "string" ? null : plan, "an order that has been checked");
}

/** Carries out an action that has been passed as legal. */
export function carryOut(field: Field, action: OnehourAction, umpire: Umpiring): void {
  const { state } = field;
  const named = (id: string): Unit => sure(unitNamed(field, id));
  if (action.type === "move") for (const to of action.places) moveOne(field, to, umpire);
  else if (action.type === "charge")
    charge(field, passed(planFor(action, field, named(action.unit), named(action.target))), umpire);
  else if (action.type === "face")
    turnToFace(field, passed(planFacing(field, named(action.unit), named(action.target))), umpire);
  else if (action.type === "rally")
    rally(field, sure(commanderNamed(field, action.commander)), named(action.unit), umpire);
  else if (action.type === "fire-at-will") {
    fireAtWill(field, umpire);
    state.phase = "melee";
  } else if (action.type === "shoot") {
    const unit = named(action.unit);
    if (isFirer(unit)) shoot(field, unit, named(action.target), umpire);
    if (!canAnyShoot(field)) state.phase = "melee";
  } else if (action.type === "end")
    state.phase = action.phase === "movement" && canAnyShoot(field) ? "shooting" : "melee";
}

export function musterPhase(field: Field, umpire: Umpiring): void {
  muster(field, umpire);
  field.state.phase = field.state.deploying.length > 0 ? "deployment" : "movement";
  if (brokenSides(field).length > 0) finish(field, umpire);
}
