import { playingSeats, type Seat, sideOf } from "../../engine/scenario.ts";
import type { Fight } from "../../fight/fight.ts";
import { sidesToSettle } from "../../settling/settling.ts";
import { isPutOff } from "../contact/pinning.ts";
import { commanderOf, everySeat, inCommand, staffFor, type War } from "../generals/command.ts";
import { spotAt } from "../map/map.ts";
import type { CampaignState, Decision, Investment } from "../state.ts";

// Who owes what.

/** The campaign's own questions, and then those of its sieges. */
export function decisionsIn(state: CampaignState): Decision[] {
  const decisions = [...state.decisions];
  for (const investment of state.sieges) {
    const { question } = investment.siege;
    const force = question && state.forces.find(({ id }) => id === investment[question.role]);
    if (!question || !force) continue;
    const { place } = investment.lines;
    const options = question.options.filter(({ fight }, at) => at === 0 || !fight || force.paroleEnds === null);
    decisions.push({
      id: `siege:${place}`,
      kind: "siege",
      side: force.side,
      text: question.text,
      options,
      spot: spotAt(place),
      forces: [force.id],
      odds: null,
      written: question.written ?? false,
    });
  }
  return decisions;
}

export function seatAsked(war: War, { side, forces }: Decision): Seat {
  return inCommand(war, side, forces);
}

export function isToSettle(fight: Fight, seat: Seat): boolean {
  return !isPutOff(fight) && sidesToSettle(fight).some((side) => (fight.seats?.[side] ?? side) === seat);
}

/** Whether a seat has losses to choose, a question to answer or a fight to settle. */
export function isPressed(war: War, seat: Seat): boolean {
  const { state, scenario } = war;
  for (const force of state.forces) if (force.troops.owed > 0 && commanderOf(war, force) === seat) return true;
  for (const fight of state.fights) if (isToSettle(fight, seat)) return true;
  if (state.decisions.length === 0 && !state.sieges.some(hasQuestion)) return false;
  const side = sideOf(seat, scenario);
  return decisionsIn(state).some((decision) => decision.side === side && seatAsked(war, decision) === seat);
}

function hasQuestion({ siege }: Investment): boolean {
  return !!siege.question;
}

export function isDue(war: War, seat: Seat): boolean {
  const ordering = war.state.phase === "morning" && !staffFor(war, seat).ready;
  return (ordering && everySeat(war).includes(seat)) || isPressed(war, seat);
}

export function seatsDue(war: War): Seat[] {
  return playingSeats(war.scenario).filter((seat) => isDue(war, seat));
}
