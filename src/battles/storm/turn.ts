import type { Field, FieldInPlay } from "./geometry/field.ts";
import { forgetPlans, haltedBy } from "./geometry/orders.ts";
import { hasShot } from "./geometry/shots.ts";
import { rallyRefusal } from "./rules/orders.ts";
import { forcesOf } from "./rules/storm.ts";
import { conclude, nextPhase, playOn } from "./rules/turn.ts";
import { resultByLosses } from "./rules/victory.ts";
import type { Unit } from "./state.ts";

/** Whether a unit of the active side has anything that it could do in this phase. */
export function canAct(field: Field, unit: Unit): boolean {
  const { phase } = field.state;
  if (phase === "shooting") return hasShot(field, unit);
  return phase !== "melee" && (haltedBy(field, unit) === null || rallyRefusal(field, unit) === null);
}

/** After anything has happened: ends the game if it is decided, and passes over phases with nothing left in them. */
export function moveOn(field: FieldInPlay): void {
  const { state } = field;
  forgetPlans();
  if (conclude(field, resultByLosses(field))) return;
  // Units tend to act in the order of the list, so the last are the likeliest to have something left to do.
  const own = forcesOf(field, state.active).reverse();
  while (state.phase !== "melee" && !own.some((unit) => canAct(field, unit))) nextPhase(field);
}

export function tick(field: FieldInPlay): void {
  if (playOn(field)) moveOn(field);
}
