import { capitalised } from "../../base/words.ts";
import { deployRefusal, isDeployAction } from "../../battle/deployment.ts";
import { type Seat, theSide } from "../../engine/scenario.ts";
import { planCharge, planFacing } from "./geometry/charge.ts";
import { rallyRefusal, rideRefusal } from "./geometry/commanders.ts";
import { commanderNamed, type Field, imagined, unitNamed } from "./geometry/field.ts";
import { shotRefusal } from "./geometry/fire.ts";
import { dutiesOf, shirking } from "./geometry/headlong.ts";
import { marchRefusal } from "./geometry/movement.ts";
import { deployingOn, sitingOn } from "./geometry/muster.ts";
import type { March, OnehourAction, OnehourState } from "./state.ts";
import { moveOne } from "./turn.ts";

const NO_SUCH_UNIT = "There is no such unit on the table.";
const NOT_YOURS = "You can give orders only to your own side.";

export const SILENTLY = { tell: (): void => {} };

export function sideDue({ phase, side, deploying }: OnehourState): Seat | null {
  if (phase === "deployment") return deploying[0]?.side ?? null;
  return phase === "movement" || phase === "shooting" ? side : null;
}

/** Why one unit or commander may not move there, or null. */
export function moveRefusal(field: Field, to: March): string | null {
  const mover = unitNamed(field, to.unit) ?? commanderNamed(field, to.unit);
  if (!mover) return NO_SUCH_UNIT;
  if (mover.side !== field.state.side) return NOT_YOURS;
  return "type" in mover
    ? (marchRefusal(field, mover, to) ?? shirking(field, mover, to))
    : rideRefusal(field, mover, to);
}

/** Each of several moves is judged on the table as the earlier ones have left it. */
function movesRefusal(from: Field, places: readonly March[]): string | null {
  const field = places.length > 1 ? imagined(from) : from;
  for (const [at, to] of places.entries()) {
    const fault = moveRefusal(field, to);
    if (fault) return fault;
    if (at < places.length - 1) moveOne(field, to, SILENTLY);
  }
  return null;
}

function orderRefusal(field: Field, action: Extract<OnehourAction, { unit: string }>): string | null {
  const unit = unitNamed(field, action.unit);
  if (!unit) return NO_SUCH_UNIT;
  if (unit.side !== field.state.side) return NOT_YOURS;
  if (action.type === "rally") {
    const commander = commanderNamed(field, action.commander);
    return commander ? rallyRefusal(field, commander, unit) : "There is no such commander.";
  }
  const target = unitNamed(field, action.target);
  if (!target) return commanderNamed(field, action.target) ? "A commander cannot be attacked." : NO_SUCH_UNIT;
  if (action.type === "shoot") return shotRefusal(field, unit, target);
  const plan = action.type === "charge" ? planCharge(field, unit, target) : planFacing(field, unit, target);
  return typeof plan === "string" ? plan : null;
}

function faultIn(field: Field, seat: Seat, action: OnehourAction): string | null {
  const { phase } = field.state;
  const due = sideDue(field.state);
  if (seat !== due) return due ? `It is for ${theSide(due)} to play.` : "Nobody has anything to decide just now.";
  if (isDeployAction(action)) return deployRefusal(deployingOn(field), seat, action, sitingOn(field));
  if (phase === "deployment") return "The battle has not begun: finish deploying first.";
  const firing = action.type === "shoot" || action.type === "fire-at-will";
  if (phase !== (action.type === "end" ? action.phase : firing ? "shooting" : "movement"))
    return phase === "movement" ? "Shooting comes after movement." : "Movement is over for this turn.";
  if (action.type === "move") return movesRefusal(field, action.places);
  if (action.type === "end") return phase === "movement" ? (dutiesOf(field)[0]?.text ?? null) : null;
  return action.type === "fire-at-will" ? null : orderRefusal(field, action);
}

export function refusalOn(field: Field, seat: Seat, action: OnehourAction): string | null {
  const fault = faultIn(field, seat, action);
  return fault && capitalised(fault);
}
