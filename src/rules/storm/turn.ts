import { listed } from "../../base/words.ts";
import type { Result } from "../../engine/game.ts";
import { opponentOf } from "../../engine/scenario.ts";
import { type Field, type Fray, forcesOf } from "./field.ts";
import { fight } from "./melee.ts";
import { openWithOptions } from "./optional/opening.ts";
import { haltedBy, rallyFault } from "./orders.ts";
import { hasShot } from "./shots.ts";
import { PHASES, type Unit } from "./state.ts";
import { they } from "./troops.ts";
import { resultAtTurnEnd, resultByLosses, unitsAtFlag } from "./victory.ts";

/** Whether a unit of the active side has anything that it could do in this phase. */
export function canAct(field: Field, unit: Unit): boolean {
  const { phase } = field.state;
  if (phase === "shooting") return hasShot(field, unit);
  return phase !== "melee" && (haltedBy(field, unit) === null || rallyFault(field, unit) === null);
}

export function nextPhase({ state }: Field): void {
  state.phase = PHASES[PHASES.indexOf(state.phase) + 1] ?? "melee";
}

function conclude(fray: Fray, result: Result | null): boolean {
  if (!result) return false;
  fray.state.result = result;
  fray.tell(result.reason, { rule: "storm.victory", weight: "major" });
  return true;
}

/** After anything has happened: ends the game if it is decided, and passes over phases with nothing left in them. */
export function moveOn(fray: Fray): void {
  const { state } = fray;
  if (conclude(fray, resultByLosses(fray))) return;
  const own = forcesOf(fray, state.active);
  while (state.phase !== "melee" && !own.some((unit) => canAct(fray, unit))) nextPhase(fray);
}

function openTurn(fray: Fray): void {
  const { state, site, attacker } = fray;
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
  openWithOptions(fray);
  moveOn(fray);
}

function closeTurn(fray: Fray): void {
  const { state } = fray;
  const recovering = forcesOf(fray, state.active).filter(({ disordered }) => disordered);
  for (const unit of recovering) unit.disordered = false;
  if (recovering.length > 0) {
    const about = recovering.map(({ id }) => id);
    fray.tell(`Order is restored in ${listed(recovering.map(({ name }) => name))}.`, {
      rule: "storm.turn",
      weight: "minor",
      about,
    });
  }
  if (conclude(fray, resultAtTurnEnd(fray))) return;
  const [captor] = state.active === fray.attacker ? unitsAtFlag(fray) : [];
  if (captor) {
    const words = `${they(captor, "stand")} at the flag. The garrison has one turn to save it.`;
    fray.tell(words, { rule: "storm.flag", weight: "major", about: [captor.id] });
  }
  openTurn(fray);
}

/** What happens without a decision: one melee, or the change of turn. */
export function tick(fray: Fray): void {
  const contact = fray.state.contacts.find(({ fought }) => !fought);
  if (fray.state.turn === 0) openTurn(fray);
  else if (!contact) closeTurn(fray);
  else {
    fight(fray, contact);
    conclude(fray, resultByLosses(fray));
  }
}
