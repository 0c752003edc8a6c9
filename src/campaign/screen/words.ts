import { dayAndMonth } from "../../base/calendar.ts";
import { counted } from "../../base/words.ts";
import type { Sided } from "../../engine/banners.ts";
import { playingSeats, theSide } from "../../engine/scenario.ts";
import { isShaken } from "../forces.ts";
import { theRegion } from "../map/map.ts";
import type { Force, Holding } from "../state.ts";

/** Whatever ties a force's hands, each as a sentence. */
export function bondsInWords(force: Force, today: number): string[] {
  const { passage, paroleEnds, shakenUntil } = force;
  const until = passage?.safeUntil ? ` until ${dayAndMonth(passage.safeUntil)}` : "";
  return [
    passage?.safe && `Under safe passage${until}: it cannot fight or be attacked.`,
    passage?.leaving &&
      `Bound to leave ${theRegion(passage.leaving)}${passage.bound ? ` for ${theRegion(passage.bound)}` : ""}.`,
    paroleEnds !== null && `On parole until ${dayAndMonth(paroleEnds)}.`,
    shakenUntil !== null && isShaken(force, today) && `Beaten: it cannot attack until ${dayAndMonth(shakenUntil + 1)}.`,
    force.troops.owed > 0 && `It has ${counted(force.troops.owed, "point")} still to lose.`,
  ].filter((bond) => typeof bond === "string");
}

export function holderInWords({ holder, walls, slighted }: Holding, war: Sided): string {
  return holder === walls || slighted
    ? `Held by ${theSide(holder, war)}`
    : `The town is held by ${theSide(holder, war)} and the castle by ${theSide(walls, war)}`;
}

/** A letter is to a seat, or else to the force that it names. */
export function readerOf(to: string, war: Sided): string {
  return playingSeats(war).includes(to) ? theSide(to, war) : to;
}
