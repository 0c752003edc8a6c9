import { bestBy } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { counted, listed } from "../../base/words.ts";
import { theSide } from "../../engine/scenario.ts";
import { losePoints } from "../../fight/losses.ts";
import { addPieces } from "../../fight/pieces.ts";
import { points, strengthInWords } from "../../fight/troops.ts";
import { isPinned } from "../contact/pinning.ts";
import {
  alertBoth,
  announce,
  confide,
  type Day,
  forcesOf,
  garrisonOf,
  isFriendly,
  nearestFriendly,
  report,
  siegeOf,
} from "../day/day.ts";
import { isShutIn, seatsInPlay } from "../generals/command.ts";
import { handOverWalls, publish } from "../map/places.ts";
import { nearestFriends, raise, strikeOff } from "../marching/muster.ts";
import { file, reportOn } from "../news/news.ts";
import { enemyOf, staffOf } from "../sides.ts";
import { bringOn } from "../upkeep/reinforcements.ts";
import { figureIn } from "./figures.ts";
import { isOfKind } from "./kinds.ts";
import { shiftTrack } from "./tracks.ts";
import type { Effect } from "./vocabulary.ts";
import { isWithin } from "./zones.ts";

type Doing<What extends Effect["do"]> = (day: Day, effect: Effect & { do: What }, rule: string) => void;

const shift: Doing<"shift"> = (day, { track, by, why }) =>
  shiftTrack(day, sure(day.scenario.tracks.find(({ id }) => id === track)), figureIn(day.book, by), why);

const arrive: Doing<"arrive"> = (day, { side, place, force, bySea }, rule) => {
  const at = isFriendly(day, place, side) ? place : nearestFriendly(day, place, side, bySea);
  if (at === undefined) confide(day, side, rule, `${force.name} finds no friendly place, and does not come.`);
  else bringOn(day, side, force, at, rule, bySea ? "lands" : "musters");
};

const invade: Doing<"invade"> = (day, { side, place, force: contingent }, rule) => {
  const force = raise(day, side, contingent, place);
  const text = `${force.name} has come to ${place}, with ${strengthInWords(contingent)}.`;
  // Meeting whoever is there is tomorrow's business.
  force.movedOn += 1;
  announce(day, rule, text, { weight: "major", about: [place] });
  alertBoth(day, text);
  for (const seat of seatsInPlay(day, enemyOf(day, side))) file(day, reportOn(day, force, "seen"), force.id, seat);
};

const recall: Doing<"recall"> = (day, { side, kind, commander }, rule) => {
  const free = day.state.forces.filter(
    (force) => force.side === side && !isShutIn(day.state, force) && !isPinned(day.state, force),
  );
  for (const force of free) {
    const { troops } = force;
    const units = troops.units.filter((unit) => kind !== undefined && isOfKind(unit, kind));
    const going = [...troops.commanders.filter(({ name }) => name === commander), ...units];
    if (going.length === 0) continue;
    const before = points(troops);
    troops.units = troops.units.filter((unit) => !units.includes(unit));
    troops.commanders = troops.commanders.filter(({ name }) => name !== commander);
    staffOf(day.state, side).mustered -= before - points(troops);
    report(day, force, rule, `Recalled from ${force.name}: ${listed(going.map(({ name }) => name))}.`);
  }
  for (const force of free.filter(({ troops }) => troops.units.length === 0)) {
    const heir = nearestFriends(day, force)?.troops;
    const left = force.troops.commanders.splice(0);
    heir?.commanders.push(...left);
    if (heir) addPieces(heir, force.troops);
    strikeOff(day, force, false);
  }
};

const lose: Doing<"lose"> = (day, effect, rule) => {
  const there = forcesOf(day, effect.side).filter(
    (force) => !force.inside && !isPinned(day.state, force) && isWithin(day.scenario, day.atlas, force.spot, effect.in),
  );
  const force = bestBy(there, ({ troops }) => points(troops));
  // As with desertion, the last point stays, and so nobody is made prisoner by it.
  const lost = force ? Math.min(figureIn(day.book, effect.points), points(force.troops) - 1) : 0;
  if (!force || lost <= 0) return;
  losePoints(force.troops, lost);
  report(day, force, rule, `${force.name} loses ${counted(lost, "point")}.`);
};

const give: Doing<"give"> = (day, { side, place }, rule) => {
  if (siegeOf(day, place) || (garrisonOf(day, place)?.side ?? side) !== side) return;
  announce(day, rule, `${place} goes over to ${theSide(side, day.scenario)}.`, { about: [place] });
  handOverWalls(day, place, side);
  publish(day, place);
};

const EFFECTS: { readonly [What in Effect["do"]]: Doing<What> } = { shift, arrive, invade, recall, lose, give };

export function bringAbout(day: Day, effect: Effect, rule: string): void {
  (EFFECTS[effect.do] as Doing<Effect["do"]>)(day, effect, rule);
}
