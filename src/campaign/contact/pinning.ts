import { sure } from "../../base/rule-error.ts";
import type { Joint } from "../../engine/game.ts";
import type { Fight } from "../../fight/fight.ts";
import { JOINT_FIGHTS } from "../../settling/joint.ts";
import { announce, type Day } from "../day/day.ts";
import type { Spot } from "../map/map.ts";
import type { CampaignTypes } from "../news/view.ts";
import type { CampaignState, Engagement, Force } from "../state.ts";

// A fight may be kept for a club night. The campaign goes on round it.

/** One that the bots are fighting, or whose loser has still to choose his retreat, is wanted now after all. */
export function isPutOff({ pinned, result, table }: Fight): boolean {
  return pinned !== undefined && !result && table?.by !== "bots";
}

function pinnedIn({ fights, engagements }: CampaignState): Engagement[] {
  return engagements.filter(({ fight }) => fights.some(({ id, pinned }) => id === fight && pinned !== undefined));
}

export function isPinned(state: CampaignState, force: Force): boolean {
  return state.fights.length > 0 && pinnedIn(state).some(({ forces }) => forces.includes(force.id));
}

/** §generals.pinning Whoever is this near a pinned fight, or comes so near, waits for its result. */
export function isHeld({ state, atlas, book }: Day, spot: Spot): boolean {
  return (
    state.fights.length > 0 &&
    pinnedIn(state).some((each) => atlas.between(each.spot, spot) <= book.couriers.waitingMiles)
  );
}

export function pin(day: Day, id: string, night: string): void {
  const fight = sure(day.state.fights.find((each) => each.id === id));
  Object.assign(fight, { pinned: night, deferred: [] });
  announce(
    day,
    "generals.pinning",
    `${fight.title} is kept for ${night}, and the troops near ${fight.place} wait for it.`,
  );
}

/** Pinning binds both sides, as any other way of settling a fight does. */
export const JOINT: Joint<CampaignTypes> = {
  ...JOINT_FIGHTS,
  covers: (action) => action.type === "pin" || JOINT_FIGHTS.covers(action),
  terms(view, action, books) {
    if (action.type !== "pin") return JOINT_FIGHTS.terms(view, action, books);
    const { place } = sure(view.fights.find(({ id }) => id === action.fight));
    const details = [
      `Every force within ${books.campaign.couriers.waitingMiles} miles waits for it. The rest of the campaign goes on.`,
    ];
    return { to: `keep the fight at ${place} for ${action.night}`, details };
  },
};
