import { listed } from "../../../base/words.ts";
import type { Result } from "../../../engine/game.ts";
import { opponentOf } from "../../../engine/scenario.ts";
import { openWithOptions } from "../options/opening.ts";
import { fight } from "./melee.ts";
import { PHASES } from "./progress.ts";
import { forcesOf, type Storm, type StormInPlay } from "./storm.ts";
import { they } from "./units.ts";
import { flagHolders, resultAtTurnEnd, resultByLosses } from "./victory.ts";

function openTurn(storm: StormInPlay): void {
  const { state, site, attacker } = storm;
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
  openWithOptions(storm);
}

/** §storm.turn */
export function nextPhase({ state }: Storm): void {
  state.phase = PHASES[PHASES.indexOf(state.phase) + 1] ?? "melee";
}

export function closeTurn(storm: StormInPlay): void {
  const { state } = storm;
  const recovering = forcesOf(storm, state.active).filter(({ disordered }) => disordered);
  for (const unit of recovering) unit.disordered = false;
  if (recovering.length > 0) {
    const about = recovering.map(({ id }) => id);
    storm.tell(`Order is restored in ${listed(recovering.map(({ name }) => name))}.`, {
      rule: "storm.turn",
      weight: "minor",
      about,
    });
  }
  if (conclude(storm, resultAtTurnEnd(storm))) return;
  const [captor] = state.active === storm.attacker ? flagHolders(storm, storm.table.touchesFlag) : [];
  if (captor) {
    const words = `${they(captor, "stand")} at the flag. The garrison has one turn to save it.`;
    storm.tell(words, { rule: "storm.flag", weight: "major", about: [captor.id] });
  }
}

export function conclude(storm: StormInPlay, result: Result | null): boolean {
  if (!result) return false;
  storm.state.result = result;
  storm.tell(result.reason, { rule: "storm.victory", weight: "major" });
  return true;
}

/** What happens without a decision: one melee, or the change of turn. Returns whether a turn has opened. */
export function playOn(storm: StormInPlay): boolean {
  const { state } = storm;
  const contact = state.contacts.find(({ fought }) => !fought);
  if (contact) {
    fight(storm, contact);
    conclude(storm, resultByLosses(storm));
    return false;
  }
  if (state.turn > 0) closeTurn(storm);
  if (state.result) return false;
  openTurn(storm);
  return true;
}
