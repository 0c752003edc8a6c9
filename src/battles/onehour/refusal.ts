import { untold } from "../../engine/game.ts";
import { planCharge, planFacing, withPlan } from "./geometry/charge.ts";
import { rallyRefusal, rideRefusal } from "./geometry/commanders.ts";
import type { Field } from "./geometry/field.ts";
import { commanderNamed, imagined } from "./geometry/field.ts";
import { shotRefusal } from "./geometry/fire.ts";
import { dutiesOf, shirking } from "./geometry/headlong.ts";
import { marchRefusal } from "./geometry/movement.ts";
import { unitNamed } from "./rules/battle.ts";
import type { March, OnehourAction } from "./state.ts";
import { moveOne } from "./turn.ts";

const NO_SUCH_UNIT = "There is no such unit on the table.";
const NOT_YOURS = "You can give orders only to your own side.";

export const SILENTLY = { tell: untold };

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
  if (!Array.isArray(plan)) withPlan(action, plan);
  return typeof plan === "string" ? plan : null;
}

export function refusalOn(field: Field, action: OnehourAction): string | null {
  if (action.type === "move") return movesRefusal(field, action.places);
  if (action.type === "end") return action.phase === "movement" ? (dutiesOf(field)[0]?.text ?? null) : null;
  return "unit" in action ? orderRefusal(field, action) : null;
}
