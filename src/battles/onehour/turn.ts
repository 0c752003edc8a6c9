import { sure } from "../../base/rule-error.ts";
import { opponentOf } from "../../engine/scenario.ts";
import { charge, planCharge, planFacing, turnToFace } from "./geometry/charge.ts";
import { rally, ride } from "./geometry/commanders.ts";
import { commanderNamed, type Field, type Umpiring, unitNamed } from "./geometry/field.ts";
import { fireAtWill, isFirer, readyToShoot, shoot } from "./geometry/fire.ts";
import { march } from "./geometry/movement.ts";
import { muster } from "./geometry/muster.ts";
import { defendedCamps, fightForCamps } from "./options/camps.ts";
import { takePositions } from "./options/positions.ts";
import { eliminate, fightMelees } from "./rules/combat.ts";
import { brokenSides, verdict } from "./rules/victory.ts";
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
    charge(field, passed(planCharge(field, named(action.unit), named(action.target))), umpire);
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
    if (readyToShoot(field).length === 0) state.phase = "melee";
  } else if (action.type === "end")
    state.phase = action.phase === "movement" && readyToShoot(field).length > 0 ? "shooting" : "melee";
}

function finish(field: Field, { tell }: Umpiring): void {
  field.state.phase = "over";
  tell(verdict(field).reason, { rule: "onehour.victory", weight: "major" });
}

function handOver(field: Field): void {
  const { state, terms } = field;
  for (const unit of state.units) {
    unit.move = "none";
    unit.shot = false;
  }
  for (const commander of state.commanders) commander.ridden = false;
  if (state.side !== terms.first) state.turn += 1;
  state.side = opponentOf(terms.sides, state.side);
  state.phase = "movement";
}

export function musterPhase(field: Field, umpire: Umpiring): void {
  muster(field, umpire);
  field.state.phase = field.state.deploying.length > 0 ? "deployment" : "movement";
  if (brokenSides(field).length > 0) finish(field, umpire);
}

export function meleePhase(field: Field, umpire: Umpiring): void {
  fightMelees(field, umpire);
  field.state.phase = "elimination";
}

export function eliminationPhase(field: Field, umpire: Umpiring): void {
  const { state, terms } = field;
  const defended = defendedCamps(field);
  eliminate(field, umpire);
  takePositions(field, umpire);
  fightForCamps(field, defended, umpire);
  const timeIsUp = state.turn >= terms.turns && state.side !== terms.first;
  if (timeIsUp || brokenSides(field).length > 0) finish(field, umpire);
  else handOver(field);
}
