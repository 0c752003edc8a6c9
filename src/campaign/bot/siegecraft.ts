import type { Move } from "../../engine/bot.ts";
import { points } from "../../fight/troops.ts";
import { wallsOf } from "../forces.ts";
import { spotAt } from "../map/map.ts";
import type { OrderAction } from "../orders/actions.ts";
import { investRefusal, isBesieged, siegeAt } from "../orders/order-checks.ts";
import { refugeOf } from "../sides.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import type { Force } from "../state.ts";
import { ARMY, type Council, type Counsel, isMain, MILES, threatTo, weight } from "./appraisal.ts";

// Which fortress is worth a general's while.

/** With this lead on a track, a plan that rests on the homeland has no need of conquests. */
const WELL_AHEAD = 2;

const STORM_ODDS = 5;

export const pressSiege: Counsel = ({ view }, force) => {
  const { at } = force.spot;
  return siegeAt(view, at)?.forces.includes(force.id)
    ? { place: at, intent: "besiege", stance: "stand", why: "The siege went on." }
    : null;
};

/** With an enemy army loose in its country, a guarded side has no time for sieges. */
function invaded({ enemies, atlas, isHomeland }: Council): boolean {
  return enemies.some(({ spot, points }) => points >= ARMY && !isHomeland(atlas.nearest(spot).name));
}

/** Whether an enemy army could be in the capital before ours was back from a place. */
function wouldUncover({ enemies, atlas, capital }: Council, place: string): boolean {
  const back = atlas.milesTo(spotAt(place), capital);
  return enemies.some(({ spot, points }) => points >= ARMY && atlas.milesTo(spot, capital) < back);
}

/** What a fortress is worth to the plan, against the miles to it. */
function lure(council: Council, force: Force, place: string): number {
  const { view, atlas, plan, guarded, enemyCapital, lead } = council;
  const { fortress } = atlas.place(place);
  const miles = atlas.milesTo(force.spot, place);
  if (guarded) return invaded(council) ? -1 : (view.places[place]?.credit ?? 0) * MILES.errand - miles;
  if (fortress === "tower") return -1;
  const [atHome, prize] = [council.isHomeland(place), view.landmarks.prizes.includes(place) ? 40 : 0];
  if (fortress === "fort" && isMain(council, force) && wouldUncover(council, place)) return -1;
  if (plan === "hold the homeland")
    return atHome || Object.values(view.areas).some(({ except }) => except?.includes(place))
      ? { castle: 400, town: 220, fort: 60 }[fortress ?? "fort"] + prize - miles
      : -1;
  if (fortress === "castle" && (plan === "take the castles first" || miles === 0)) return 400 + prize - miles;
  const onTheWay = atlas.milesTo(spotAt(place), enemyCapital) < atlas.milesTo(force.spot, enemyCapital) + 20;
  if (atHome || (plan !== "dash for the capital" && (lead ?? 0) >= WELL_AHEAD)) return -1;
  return plan === "dash for the capital" ? (onTheWay ? 95 + prize - miles : -1) : MILES.errand + prize - miles;
}

export const besiege: Counsel = (council, force) => {
  const { view, atlas, books, nerve } = council;
  const options: { place: string; intent: "besiege" | "storm"; worth: number }[] = [];
  for (const { inside, spot, points: garrison } of view.reports) {
    const place = spot.at;
    const kind = inside && wallsOf(atlas.place(place), view.places[place]);
    const worth = kind ? lure(council, force, place) : -1;
    if (!kind || worth < 0) continue;
    const intent = siegeSystemFor(place, kind, view.siegeSystems) ? "besiege" : "storm";
    if (intent === "storm" && points(force.troops) < STORM_ODDS * garrison) continue;
    if (weight([force], true) >= nerve * threatTo(council, spot, council.habits.danger))
      options.push({ place, intent, worth });
  }
  const best = options
    .sort((a, b) => b.worth - a.worth)
    .find(({ place, intent }) => investRefusal(view, force, place, intent, books) === null);
  return (
    best && {
      place: best.place,
      intent: best.intent,
      stance: "stand",
      why: `${best.place} was worth taking, and within its strength.`,
    }
  );
};

/** A column that is strong enough takes a fort on its way to the army. */
export const errand: Counsel = (council, force) => {
  const task =
    !council.guarded && !isMain(council, force) && points(force.troops) >= STORM_ODDS ? besiege(council, force) : null;
  return task?.intent === "storm" ? task : null;
};

/** Miles within which an enemy army dooms a garrison, and within which a garrison can be drawn into the army. */
const GARRISON_MILES = { doomed: 130, drawn: 15 };

function garrisonOrder(council: Council, force: Force, main: Force): Move<OrderAction> | null {
  const { view, atlas, guarded } = council;
  const { id, spot } = force;
  const apart = atlas.between(main.spot, spot);
  if (guarded) {
    const relieved = points(main.troops) >= 2 * ARMY && apart <= MILES.flight;
    const spare = threatTo(council, spot, GARRISON_MILES.doomed) - points(force.troops);
    if (relieved || spare < council.books.siege.toBesiege.margin + 2) return null;
    const why = `${spot.at} could not be held, and its fall would have heartened the enemy.`;
    return { action: { type: "march", force: id, to: refugeOf(view, view.side), stance: "avoid" }, why };
  }
  if (apart > GARRISON_MILES.drawn || threatTo(council, main.spot, MILES.flight) < ARMY) return null;
  const [to, why] = [atlas.nearest(main.spot).name, "The army had more need of them."];
  if (to === spot.at) return { action: { type: "join", force: id, into: main.id }, why };
  return { action: { type: "march", force: id, to, stance: "avoid" }, why };
}

/** A veteran leaves no men to be shut up for nothing. The capital and the great castles are held whatever comes. */
export function garrisonOrders(council: Council): Move<OrderAction>[] {
  const { view, atlas, armies, capital, level } = council;
  const [main] = armies;
  if (level !== "veteran" || !main) return [];
  const isFree = (force: Force): boolean =>
    force.inside && force.order.type === "hold" && !force.militia && !isBesieged(view, force);
  return view.forces
    .filter((force) => isFree(force) && force.spot.at !== capital && atlas.place(force.spot.at).fortress !== "castle")
    .flatMap((force) => garrisonOrder(council, force, main) ?? []);
}
