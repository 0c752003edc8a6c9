import { capitalised, counted } from "../../base/words.ts";
import { DEPLOY_CHOICES, type DeployAction, deployPrompt, isDeployAction } from "../../battle/deployment.ts";
import type { Choice } from "../../engine/game.ts";
import { type Seat, type Side, theSide } from "../../engine/scenario.ts";
import { taskRefusal } from "./options/tasks.ts";
import { placesRefusal } from "./rules/deploying.ts";
import { type Field, forcesOf, unitNamed } from "./rules/field.ts";
import { endOfPhase } from "./rules/offers.ts";
import { planOf, rallyRefusal } from "./rules/orders.ts";
import { shotAt } from "./rules/shots.ts";
import type { StormAction, StormState, Unit } from "./state.ts";
import { canAct } from "./turn.ts";

export function deciders({ result, deploying, phase, active }: StormState): Side[] {
  if (result) return [];
  if (deploying[0]) return [deploying[0].side];
  return phase === "melee" ? [] : [active];
}

const WAITING = { initiative: "use their initiative", orders: "give orders", shooting: "fire", melee: "fight" };

export function prompt(field: Field, seat: Seat): string {
  const { result, deploying, phase, active } = field.state;
  if (result) return result.reason;
  if (deploying[0]) return deployPrompt(deploying[0], seat);
  if (phase === "melee") return "The melees are fought.";
  if (seat !== active) return `Waiting for ${theSide(active)} to ${WAITING[phase]}.`;
  const ready = counted(forcesOf(field, active).filter((unit) => canAct(field, unit)).length, "unit");
  if (phase === "initiative") return `Initiative: ${ready} may make one move without an order.`;
  return phase === "orders"
    ? `Orders: ${ready} can be given one. Choose a unit, and where it is to go.`
    : `Shooting: ${ready} can fire.`;
}

/** The choices that need no unit picked out. Those that do are in `options.ts`. */
export function choices(field: Field, seat: Seat): readonly Choice<StormAction>[] {
  const { state } = field;
  if (!deciders(state).includes(seat)) return [];
  if (state.deploying.length > 0) return DEPLOY_CHOICES;
  const action = endOfPhase(field);
  if (state.phase === "initiative")
    return [{ action, label: "On to orders", note: "Units that have not moved may take one." }];
  if (state.phase === "orders") return [{ action, label: "No more orders" }];
  return [
    { action: { type: "fire-at-will" }, label: "Fire at will", note: "Each unit fires at its nearest enemy." },
    { action, label: "Cease fire" },
  ];
}

function deployRefusal(field: Field, action: DeployAction): string | null {
  const [zone] = field.state.deploying;
  if (!zone) return "Deployment is over.";
  return action.type === "deploy" ? placesRefusal(field, zone, action.places) : null;
}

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

export function refusal(field: Field, seat: Seat, action: StormAction): string | null {
  const { state } = field;
  const [due] = deciders(state);
  if (seat !== due) return due ? `It is for ${theSide(due)} to decide.` : "There is nothing to decide now.";
  if (isDeployAction(action)) return deployRefusal(field, action);
  if (state.deploying.length > 0) return "Finish deploying first.";
  if (action.type === "end") return action.phase === state.phase ? null : `This is the ${state.phase} phase.`;
  const firing = action.type === "shoot" || action.type === "fire-at-will";
  if (firing !== (state.phase === "shooting"))
    return firing ? "Shooting comes after orders." : "The time for moving is past.";
  if (action.type === "fire-at-will") return null;
  if (action.type === "move-group") return action.moves.map((move) => refusal(field, seat, move)).find(Boolean) ?? null;
  const unit = unitNamed(field, action.unit);
  if (unit?.side !== seat) return "You have no such unit on the table.";
  if (action.type === "shoot") return reasonIn(shotAt(field, unit, action.target));
  if (action.type === "task") return taskRefusal(field, unit, action.task);
  if (action.type === "rally") return rallyRefusal(field, unit);
  return action.type === "ride" ? rideRefusal(field, action.commander, unit) : reasonIn(planOf(field, unit, action));
}
