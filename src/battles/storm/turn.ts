import { listed } from "../../base/words.ts";
import type { Result } from "../../engine/game.ts";
import { opponentOf } from "../../engine/scenario.ts";
import type { Field, FieldInPlay } from "./geometry/field.ts";
import { haltedBy } from "./geometry/orders.ts";
import { hasShot } from "./geometry/shots.ts";
import { unitsAtFlag } from "./geometry/tabletop.ts";
import { openWithOptions } from "./options/opening.ts";
import { fight } from "./rules/melee.ts";
import { rallyRefusal } from "./rules/orders.ts";
import { forcesOf } from "./rules/storm.ts";
import { they } from "./rules/units.ts";
import { resultAtTurnEnd, resultByLosses } from "./rules/victory.ts";
import { PHASES, type Unit } from "./state.ts";

/** Whether a unit of the active side has anything that it could do in this phase. */
export function canAct(field: Field, unit: Unit): boolean {
  const { phase } = field.state;
  if (phase === "shooting") return hasShot(field, unit);
  return phase !== "melee" && (haltedBy(field, unit) === null || rallyRefusal(field, unit) === null);
}

export function nextPhase({ state }: Field): void {
  state.phase = PHASES[PHASES.indexOf(state.phase) + 1] ?? "melee";
}

function conclude(field: FieldInPlay, result: Result | null): boolean {
  if (!result) return false;
  field.state.result = result;
  field.tell(result.reason, { rule: "storm.victory", weight: "major" });
  return true;
}

/** After anything has happened: ends the game if it is decided, and passes over phases with nothing left in them. */
export function moveOn(field: FieldInPlay): void {
  const { state } = field;
  if (conclude(field, resultByLosses(field))) return;
  const own = forcesOf(field, state.active);
  while (state.phase !== "melee" && !own.some((unit) => canAct(field, unit))) nextPhase(field);
}

function openTurn(field: FieldInPlay): void {
  const { state, site, attacker } = field;
  state.active = state.turn === 0 ? attacker : opponentOf(site.sides, state.active);
  if (state.active === attacker) state.turn += 1;
  state.phase = "initiative";
  state.misfires = [];
  for (const unit of state.units) {
    unit.moved = false;
    unit.gaveClosingFire = false;
    if (unit.fired.length > 0) unit.fired = [];
  }
  for (const commander of state.commanders) commander.done = false;
  for (const contact of state.contacts) contact.fought = false;
  openWithOptions(field);
  moveOn(field);
}

function closeTurn(field: FieldInPlay): void {
  const { state } = field;
  const recovering = forcesOf(field, state.active).filter(({ disordered }) => disordered);
  for (const unit of recovering) unit.disordered = false;
  if (recovering.length > 0) {
    const about = recovering.map(({ id }) => id);
    field.tell(`Order is restored in ${listed(recovering.map(({ name }) => name))}.`, {
      rule: "storm.turn",
      weight: "minor",
      about,
    });
  }
  if (conclude(field, resultAtTurnEnd(field))) return;
  const [captor] = state.active === field.attacker ? unitsAtFlag(field) : [];
  if (captor) {
    const words = `${they(captor, "stand")} at the flag. The garrison has one turn to save it.`;
    field.tell(words, { rule: "storm.flag", weight: "major", about: [captor.id] });
  }
  openTurn(field);
}

/** What happens without a decision: one melee, or the change of turn. */
export function tick(field: FieldInPlay): void {
  const contact = field.state.contacts.find(({ fought }) => !fought);
  if (field.state.turn === 0) openTurn(field);
  else if (!contact) closeTurn(field);
  else {
    fight(field, contact);
    conclude(field, resultByLosses(field));
  }
}
