import { sure } from "../../base/rule-error.ts";
import { capitalised } from "../../base/words.ts";
import type { DeployAction } from "../../battle/deployment.ts";
import type { Seat } from "../../engine/scenario.ts";
import type { Field, FieldInPlay } from "./geometry/field.ts";
import { planOf, rally, send, sendGroup } from "./geometry/orders.ts";
import { fireAtWill, shotAt } from "./geometry/shots.ts";
import { doTask, taskRefusal } from "./geometry/tasks.ts";
import { fire } from "./rules/firing.ts";
import { rallyRefusal, ride } from "./rules/orders.ts";
import { unitNamed } from "./rules/storm.ts";
import { nextPhase } from "./rules/turn.ts";
import type { StormAction, Unit } from "./state.ts";
import { moveOn } from "./turn.ts";

/** What is done once the battle has begun. */
export type Deed = Exclude<StormAction, DeployAction>;

function rideRefusal({ state }: Field, name: string, unit: Unit): string | null {
  const commander = state.commanders.find((each) => each.name === name && each.side === unit.side);
  if (!commander) return "There is no such commander on your side.";
  if (state.phase !== "orders") return "A commander changes his unit while orders are given.";
  if (commander.with === unit.id) return `${capitalised(name)} is with ${unit.name} already.`;
  return commander.done ? `${capitalised(name)} has finished for this turn.` : null;
}

function reasonIn(outcome: object | string): string | null {
  return typeof outcome === "string" ? outcome : null;
}

export function refusal(field: Field, action: Deed, seat: Seat): string | null {
  if (action.type === "end" || action.type === "fire-at-will") return null;
  if (action.type === "move-group") return action.moves.map((move) => refusal(field, move, seat)).find(Boolean) ?? null;
  const unit = unitNamed(field, action.unit);
  if (unit?.side !== seat) return "You have no such unit on the table.";
  if (action.type === "shoot") return reasonIn(shotAt(field, unit, action.target));
  if (action.type === "task") return taskRefusal(field, unit, action.task);
  if (action.type === "rally") return rallyRefusal(field, unit);
  return action.type === "ride" ? rideRefusal(field, action.commander, unit) : reasonIn(planOf(field, unit, action));
}

/** Carries out an action that has been passed as legal. */
export function takeAction(field: FieldInPlay, action: Deed): void {
  if (action.type === "end") nextPhase(field);
  else if (action.type === "fire-at-will") fireAtWill(field);
  else if (action.type === "move-group") sendGroup(field, action.moves);
  else {
    const unit = sure(unitNamed(field, action.unit));
    if (action.type === "rally") rally(field, unit);
    else if (action.type === "task") doTask(field, unit, action.task);
    else if (action.type === "ride") {
      const isHe = ({ name, side }: { name: string; side: string }): boolean =>
        name === action.commander && side === unit.side;
      ride(field, sure(field.state.commanders.find(isHe)), unit);
    } else if (action.type === "shoot") {
      const shot = shotAt(field, unit, action.target);
      if (typeof shot !== "string") fire(field, shot);
    } else send(field, unit, action);
  }
  moveOn(field);
}
