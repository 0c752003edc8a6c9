import { capitalised, noSuch } from "../../base/words.ts";
import { playingSeats, type Seat, sideOf, theSide, UMPIRE } from "../../engine/scenario.ts";
import { isLedBy } from "../forces.ts";
import { atlasOf } from "../map/atlas.ts";
import type { CampaignView } from "../news/view.ts";
import type { OrderAction, PostAction } from "../orders/actions.ts";
import type { Force } from "../state.ts";
import { generalAt } from "./command.ts";

const MOST_A_DAY = 60;
const MOST_IN_A_GAME = 5000;
const BY_LETTER = ["march", "hold", "stance", "provisos", "besiege", "summon", "storm", "slight", "sally", "embark"];

/** Whether this seat gives a force its orders, on the spot or by letter. */
export function commands({ side, general }: CampaignView, force: Force): boolean {
  return (
    force.side === side && (!general || general.commands.includes(force.id) || general.byLetter.includes(force.id))
  );
}

/** The force that a general is in, as far as a view shows it. */
export function forceOf(view: CampaignView, seat: Seat): Force | undefined {
  return view.forces.find((force) => isLedBy(force, generalAt(view, seat)?.commander ?? ""));
}

function writingRefusal({ papers = [], date, seat }: CampaignView): string | null {
  const own = papers.filter(({ from, how }) => from === seat && (how === "sent" || how === "spoken"));
  if (own.length >= MOST_IN_A_GAME) return `You have written ${MOST_IN_A_GAME} times, which is the limit for a game.`;
  return own.filter((paper) => paper.date === date).length >= MOST_A_DAY
    ? `You may write ${MOST_A_DAY} times in a day.`
    : null;
}

export function commandRefusal(view: CampaignView, force: Force, action: OrderAction): string | null {
  const { general } = view;
  if (!general) return null;
  if (general.commands.includes(force.id))
    return action.type === "join" && action.into in general.heard ? "That force is not here." : null;
  // A senior may take a junior's force into his own.
  if (action.type === "join" && general.juniors.includes(force.id) && general.commands.includes(action.into))
    return null;
  if (!general.byLetter.includes(force.id)) return `${capitalised(force.name)} is not under your orders.`;
  return BY_LETTER.includes(action.type) ? writingRefusal(view) : "That order cannot be given by letter.";
}

export function postRefusal(view: CampaignView, action: PostAction): string | null {
  const { seat, papers, general, letters = [] } = view;
  if (!view.generals) return "Letters are for a campaign of generals.";
  if ((seat === UMPIRE) === (action.type === "letter" || action.type === "talk"))
    return seat === UMPIRE
      ? "To write as a general, forge a letter or take his seat."
      : "That is for the umpire alone.";
  if ("letter" in action)
    return letters.some(({ id, fate }) => id === action.letter && fate === "riding")
      ? null
      : "No such letter is on the road.";
  if (general?.taken) return "You are a prisoner.";
  if (action.type === "talk") return general?.council.length ? writingRefusal(view) : "No other general is with you.";
  const from = "from" in action ? action.from : seat;
  const seats = playingSeats(view);
  for (const each of [from, action.to]) if (!seats.includes(each)) return noSuch("general", each, seats);
  if (from === action.to) return "A letter must be to somebody else.";
  if (view.prisoners.includes(theSide(action.to, view)))
    return `${capitalised(theSide(action.to, view))} is a prisoner.`;
  const { to: deed, place = "" } = action.instruction ?? {};
  if (deed && sideOf(from, view) !== sideOf(action.to, view)) return "The enemy takes no instructions.";
  if ((deed === "march" || deed === "besiege" || place) && !atlasOf(view.map).has(place))
    return "Say which place is meant.";
  return papers && seat !== UMPIRE ? writingRefusal(view) : null;
}
