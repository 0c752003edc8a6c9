import { sure } from "../../base/rule-error.ts";
import { capitalised, noSuch } from "../../base/words.ts";
import { type Change, tellEdit } from "../../engine/edits.ts";
import { playingSeats, theSide, UMPIRE } from "../../engine/scenario.ts";
import type { CampaignBooks } from "../book.ts";
import { confide, type Day, forceById } from "../day/day.ts";
import { seatsWith } from "../generals/command.ts";
import { spotAt } from "../map/map.ts";
import { lookAround } from "../news/news.ts";
import { plantRumour } from "../news/rumours.ts";
import type { CampaignView } from "../news/view.ts";
import { liftAbandonedSieges } from "../sieges/sieges.ts";
import type { Force } from "../state.ts";
import { figureIn } from "../war/figures.ts";
import type { UmpireAction } from "./actions.ts";
import { placeRefusal } from "./order-checks.ts";

export function inTheMorning({ morning }: CampaignView): string | null {
  return morning ? null : "That can be done in the morning, once today's business is settled.";
}

export function umpireRefusal(view: CampaignView, action: UmpireAction, { campaign }: CampaignBooks): string | null {
  if (view.seat !== UMPIRE) return "That is for the umpire alone.";
  if (action.type === "set-track") {
    const track = view.tracks.find(({ id }) => id === action.track);
    if (!track)
      return noSuch(
        "track",
        action.track,
        view.tracks.map(({ id }) => id),
      );
    const most = figureIn(campaign, track.most);
    return action.value > most ? `${capitalised(track.name)} runs from 0 to ${most}.` : null;
  }
  if (action.type === "rumour" && ![...view.sides, ...playingSeats(view)].includes(action.side))
    return noSuch("side", action.side, view.sides);
  if (action.type === "move-force") {
    if (!view.forces.some(({ id }) => id === action.force)) return `There is no force "${action.force.slice(0, 60)}".`;
    if (view.pinned.includes(action.force)) return "That force is in a fight which has yet to be settled.";
    if (!view.morning) return inTheMorning(view);
  }
  return placeRefusal(view, action.place);
}

export function setTrack({ state, scenario }: Day, track: string, value: number): Change {
  state.tracks[track] = value;
  return { deed: `sets ${scenario.tracks.find(({ id }) => id === track)?.name} at ${value}` };
}

export function moveForce(day: Day, force: Force, place: string): Change {
  const { state } = day;
  const afresh = { inside: false, voyage: null, cameFrom: null, confronting: false, delay: 0, movedOn: state.date };
  Object.assign(force, afresh, { spot: spotAt(place), order: { type: "hold" } });
  if (state.sieges.some(({ besieger, garrison }) => [besieger, garrison].includes(force.id))) liftAbandonedSieges(day);
  lookAround(day);
  return { deed: `puts ${force.name} at ${place}`, to: seatsWith(day, force) };
}

/** §campaign.umpire A rumour alone is not owned up to, since it would deceive nobody. */
export function intervene(day: Day, action: UmpireAction): void {
  if (action.type === "rumour") {
    const { name } = plantRumour(day, action);
    confide(
      day,
      null,
      "umpire",
      `The umpire plants a rumour of ${name} with ${theSide(action.side, day.scenario)}: “${action.note}”`,
    );
    return;
  }
  tellEdit(day, action.note, true, (held) =>
    action.type === "set-track"
      ? setTrack(day, action.track, action.value)
      : moveForce(held, sure(forceById(day, action.force)), action.place),
  );
}
