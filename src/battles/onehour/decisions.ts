import { capitalised, counted } from "../../base/words.ts";
import type { Random } from "../../dice/seeded.ts";
import type { Choice } from "../../engine/game.ts";
import { along, inches } from "../../table/measure.ts";
import { advance } from "../../table/moves.ts";
import { chargesOpenTo, planFacing } from "./geometry/charge.ts";
import { freeCommanders, rallyRefusal } from "./geometry/commanders.ts";
import type { Field } from "./geometry/field.ts";
import { readyToShoot, targetsOf } from "./geometry/fire.ts";
import { dutiesOf } from "./geometry/headlong.ts";
import { obstaclesFor } from "./geometry/movement.ts";
import { moveRefusal } from "./refusal.ts";
import { armyOf, isEngaged, opponentsOf } from "./rules/battle.ts";
import { allowanceOf } from "./rules/movement.ts";
import type { Prospect } from "./rules/prospects.ts";
import { chargeProspect, rallyProspect, volleyProspect } from "./rules/prospects.ts";
import { isFirer } from "./rules/shooting.ts";
import type { Commander, March, OnehourAction, Unit } from "./state.ts";

/** Something that a unit or commander can do to another unit. The odds are worked out only when they are wanted. */
export interface Opening {
  readonly action: OnehourAction;
  readonly target: Unit;
  readonly label: string;
  prospect(): Prospect;
}

function ralliesOpenTo(field: Field, commander: Commander): Opening[] {
  return armyOf(field, commander.side)
    .filter((unit) => !rallyRefusal(field, commander, unit))
    .map((target) => ({
      action: { type: "rally", commander: commander.id, unit: target.id },
      target,
      label: `Rally ${target.name}`,
      prospect: () => rallyProspect(field, commander, target),
    }));
}

export function openingsOf(field: Field, actor: Unit | Commander): Opening[] {
  const { phase, side } = field.state;
  if (actor.side !== side) return [];
  if (phase === "shooting" && "type" in actor && isFirer(actor)) {
    return targetsOf(field, actor).map((target) => ({
      action: { type: "shoot", unit: actor.id, target: target.id },
      target,
      label: `Fire at ${target.name}`,
      prospect: () => volleyProspect(field, actor, target),
    }));
  }
  if (phase !== "movement") return [];
  if (!("type" in actor)) return ralliesOpenTo(field, actor);
  const turns = opponentsOf(field, actor).filter((enemy) => typeof planFacing(field, actor, enemy) !== "string");
  return [
    ...turns.map<Opening>((target) => ({
      action: { type: "face", unit: actor.id, target: target.id },
      target,
      label: `Turn to face ${target.name}`,
      prospect: () => ({ odds: "face", note: "Their hits will no longer be doubled." }),
    })),
    ...chargesOpenTo(field, actor).map<Opening>((contact) => ({
      action: { type: "charge", unit: actor.id, target: contact.target.id },
      target: contact.target,
      label: `Charge ${contact.target.name}`,
      prospect: () => chargeProspect(field, contact),
    })),
  ];
}

function choicesOf(field: Field, actor: Unit | Commander): Choice<OnehourAction>[] {
  return openingsOf(field, actor).map(({ action, label, prospect }) => ({
    action,
    label: `${capitalised(actor.name)}: ${label}`,
    note: prospect().note,
  }));
}

/** A reminder of the charges and urgent rallies that ending movement would forgo. */
function chancesLeft(field: Field): string {
  const army = armyOf(field, field.state.side);
  const chargers = army.filter((unit) => chargesOpenTo(field, unit).length > 0).length;
  const hardPressed = army.filter((unit) => 3 * unit.hits >= 2 * unit.limit);
  const needy = hardPressed.find((unit) => freeCommanders(field).some((each) => !rallyRefusal(field, each, unit)));
  const charge = chargers > 0 ? ` ${counted(chargers, "unit")} could still charge.` : "";
  return `${charge}${needy ? ` ${capitalised(needy.name)} could be rallied.` : ""}`;
}

/** The choices that concern the whole army, and one way of obeying each order that must be obeyed. */
function armyChoices(field: Field): Choice<OnehourAction>[] {
  const { phase, melees } = field.state;
  const ready = readyToShoot(field).length;
  if (phase === "shooting") {
    const note = "Each unit fires at the target that it can bring nearest to breaking.";
    return [
      { action: { type: "fire-at-will" }, label: "Fire at will", note },
      { action: { type: "end", phase }, label: "Hold fire", minor: true },
    ];
  }
  const duties = dutiesOf(field).flatMap(({ unit, action }) =>
    action.type === "charge"
      ? choicesOf(field, unit).filter((choice) => "target" in choice.action && choice.action.target === action.target)
      : { action, label: `${capitalised(unit.name)}: Ride in`, note: "Or drag them there yourself." },
  );
  if (duties.length > 0) return duties;
  const next =
    melees.length > 0 ? "Nobody can fire, so the melees come next." : "Nobody can fire, so this ends your turn.";
  const note = ready > 0 ? `${counted(ready, "unit")} can then fire.` : next;
  return [{ action: { type: "end", phase: "movement" }, label: "End movement", note: `${note}${chancesLeft(field)}` }];
}

function actorsOn(field: Field): (Unit | Commander)[] {
  return [...armyOf(field, field.state.side), ...freeCommanders(field)];
}

/** Everything but plain moves, of which there is no end. */
export function choicesOn(field: Field): Choice<OnehourAction>[] {
  const all = [...armyChoices(field), ...actorsOn(field).flatMap((actor) => choicesOf(field, actor))];
  return [...new Map(all.map((choice) => [JSON.stringify(choice.action), choice])).values()];
}

function anyMarch(field: Field, actor: Unit | Commander, random: Random): March {
  const [heading, facing] = [random.between(0, 359), random.between(0, 359)];
  if (!("type" in actor))
    return { unit: actor.id, ...along(actor, heading, random.between(0, inches(field.book.move.commander))), facing };
  const engaged = isEngaged(field, actor);
  const run = random.between(0, allowanceOf(field, actor));
  const { x, y } = advance(actor, engaged ? actor.facing + 180 : heading, run, obstaclesFor(field, actor));
  return { unit: actor.id, x, y, facing: engaged || random.between(0, 1) ? actor.facing : facing };
}

export function anyActionOn(field: Field, random: Random): OnehourAction {
  const { phase } = field.state;
  const idle = actorsOn(field).filter((actor) => !("type" in actor) || phase === "shooting" || actor.move === "none");
  for (let tries = 0; tries < 8 && random.between(0, idle.length) > 0; tries++) {
    const actor = random.pick(idle);
    const open = openingsOf(field, actor);
    if (open.length > 0 && (phase === "shooting" || random.between(0, 1))) return random.pick(open).action;
    const to = phase === "movement" ? anyMarch(field, actor, random) : null;
    if (to && !moveRefusal(field, to)) return { type: "move", places: [to] };
  }
  return random.pick(armyChoices(field)).action;
}
