import { bestBy } from "../../base/numbers.ts";
import { points } from "../../fight/troops.ts";
import { wallsOf } from "../forces.ts";
import { inScotland, spotAt } from "../map/map.ts";
import { investRefusal, siegeAt } from "../orders/order-checks.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import type { Force } from "../state.ts";
import { ARMY, type Council, type Counsel, isMain, MILES, threatTo, weight } from "./appraisal.ts";

// Which fortress is worth a general's while.

/** With the Cause this high, a plan that rests on Scotland has no need of England. */
const WELL_AHEAD = 14;

export const pressSiege: Counsel = ({ view }, force) => {
  const { at } = force.spot;
  return siegeAt(view, at)?.forces.includes(force.id)
    ? { place: at, intent: "besiege", stance: "stand", why: "The siege went on." }
    : null;
};

/** With a rebel army loose in England, the Government has no time for sieges. */
function invaded({ enemies, atlas }: Council): boolean {
  return enemies.some(({ spot, points }) => points >= ARMY && !inScotland(atlas.nearest(spot).region));
}

/** Whether an enemy army could be in the capital before ours was back from a place. */
function wouldUncover({ enemies, atlas, view, side }: Council, place: string): boolean {
  const capital = view.landmarks.capitals[side];
  const back = atlas.milesTo(spotAt(place), capital);
  return enemies.some(({ spot, points }) => points >= ARMY && atlas.milesTo(spot, capital) < back);
}

/** What a fortress is worth to the plan, against the miles to it. */
function lure(council: Council, force: Force, place: string): number {
  const { view, side, atlas, plan } = council;
  const { region, fortress } = atlas.place(place);
  const miles = atlas.milesTo(force.spot, place);
  if (side === "government") return invaded(council) ? -1 : (view.places[place]?.credit ?? 0) * MILES.errand - miles;
  if (fortress === "tower") return -1;
  const [scottish, prize] = [inScotland(region), view.landmarks.prizes.includes(place) ? 40 : 0];
  if (fortress === "fort" && isMain(council, force) && wouldUncover(council, place)) return -1;
  if (plan === "hold Scotland")
    return scottish || view.landmarks.notEngland.includes(place)
      ? (fortress === "castle" ? 400 : 220) + prize - miles
      : -1;
  if (fortress === "castle" && (plan === "take the castles first" || miles === 0)) return 400 + prize - miles;
  const onTheWay =
    atlas.milesTo(spotAt(place), view.landmarks.capitals.government) <
    atlas.milesTo(force.spot, view.landmarks.capitals.government) + 20;
  if (scottish || (plan !== "dash for London" && view.cause >= WELL_AHEAD)) return -1;
  return plan === "dash for London" ? (onTheWay ? 95 + prize - miles : -1) : MILES.errand + prize - miles;
}

export const besiege: Counsel = (council, force) => {
  const { view, atlas, books, nerve } = council;
  const options = view.reports.flatMap(({ inside, spot, points: garrison }) => {
    const place = spot.at;
    const kind = inside && wallsOf(atlas.place(place), view.places[place]);
    const worth = kind ? lure(council, force, place) : -1;
    if (!kind || worth < 0) return [];
    const intent = siegeSystemFor(place, kind, view.siegeSystems) ? ("besiege" as const) : ("storm" as const);
    if (intent === "storm" && points(force.troops) < 5 * garrison) return [];
    if (weight([force], true) < nerve * threatTo(council, spot, MILES.danger)) return [];
    return investRefusal(view, force, place, intent, books) === null ? [{ place, intent, worth }] : [];
  });
  const best = bestBy(options, ({ worth }) => worth);
  return (
    best && {
      place: best.place,
      intent: best.intent,
      stance: "stand",
      why: `${best.place} was worth taking, and within its strength.`,
    }
  );
};

/** A column that is strong enough takes a Highland fort on its way to the army. */
export const errand: Counsel = (council, force) => {
  const task = council.side === "jacobite" && !isMain(council, force) ? besiege(council, force) : null;
  return task?.intent === "storm" ? task : null;
};
