import { sure } from "../../base/rule-error.ts";
import { theSide, UMPIRE } from "../../engine/scenario.ts";
import type { UmpireAction } from "./actions.ts";
import type { CampaignBooks } from "./book.ts";
import { announce, confide, type Day, forceById } from "./day.ts";
import { spotAt } from "./map.ts";
import { lookAround } from "./news.ts";
import { placeRefusal } from "./order-checks.ts";
import { plantRumour } from "./rumours.ts";
import { liftAbandonedSieges } from "./sieges.ts";
import type { CampaignView } from "./view.ts";

export function umpireRefusal(view: CampaignView, action: UmpireAction, { campaign }: CampaignBooks): string | null {
  if (view.seat !== UMPIRE) return "That is for the umpire alone.";
  if (action.type === "set-cause")
    return action.cause > campaign.cause.triumph ? `The Cause runs from 0 to ${campaign.cause.triumph}.` : null;
  if (action.type === "move-force") {
    if (!view.forces.some(({ id }) => id === action.force)) return `There is no force "${action.force.slice(0, 60)}".`;
    if (!view.morning) return "A force can be moved in the morning, once today's business is settled.";
  }
  return placeRefusal(view, action.place);
}

/** The umpire's note is for his own record, and no side reads it. */
export function intervene(day: Day, action: UmpireAction): void {
  const { state } = day;
  const record = (deed: string): void => confide(day, null, "umpire", `The umpire ${deed}: “${action.note}”`);
  if (action.type === "set-cause") {
    state.cause = action.cause;
    record("sets the Cause");
    announce(day, "umpire", `The umpire sets the Cause at ${action.cause}.`);
  } else if (action.type === "rumour") {
    const { name } = plantRumour(day, action);
    record(`plants a rumour of ${name} with ${theSide(action.side)}`);
  } else {
    const force = sure(forceById(day, action.force));
    const afresh = { inside: false, voyage: null, cameFrom: null, confronting: false, delay: 0, movedOn: state.date };
    Object.assign(force, afresh, { spot: spotAt(action.place), order: { type: "hold" } });
    record(`moves ${force.name}`);
    confide(day, force.side, "umpire", `The umpire puts ${force.name} at ${action.place}.`);
    if (state.sieges.some(({ besieger, garrison }) => [besieger, garrison].includes(force.id)))
      liftAbandonedSieges(day);
    lookAround(day);
  }
}
