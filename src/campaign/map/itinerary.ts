import type { Weather } from "../../table/weather.ts";
import type { CampaignBooks } from "../book.ts";
import { forcedMarchRefusal } from "../forces.ts";
import type { Force, Report } from "../state.ts";
import type { Kinds } from "../war/kinds.ts";
import { atlasOf } from "./atlas.ts";
import type { CampaignMap } from "./map.ts";
import { type Delay, daysWithHalts, measure, type Pace, paceOf, quickestRoute } from "./routes.ts";

/** As much of a view as a route needs. It is worked out from reports, so it can give nothing away. */
export interface Outlook extends Kinds {
  readonly map: CampaignMap;
  readonly date: number;
  readonly weather: Weather;
  readonly reports: readonly Report[];
}

export interface Itinerary {
  /** The places ahead, ending with the destination. Empty if the force is there. */
  readonly route: readonly string[];
  readonly miles: number;
  /** With halts and known garrisons, if this week's weather holds and the force starts today. */
  readonly days: number;
  /** The first morning that finds it there. */
  readonly arrives: number;
}

function knownDelays({ reports }: Outlook, force: Force, { campaign }: CampaignBooks): Delay {
  const held = new Set<string>();
  for (const { side, inside, spot } of reports) if (inside && side === force.side) held.add(spot.at);
  return (place) => (held.has(place) && !force.passage?.safe ? campaign.march.garrisonDays : 0);
}

function itinerary(
  view: Outlook,
  force: Force,
  route: readonly string[],
  pace: Pace,
  books: CampaignBooks,
  delay = knownDelays(view, force, books),
): Itinerary {
  const { miles, time } = measure(atlasOf(view.map), force.spot, route, pace, delay);
  const days = route.length > 0 ? daysWithHalts(time + force.delay, force.marched, books.campaign) : 0;
  return { route, miles: Math.round(miles), days, arrives: view.date + days };
}

/** The road that a `march` order would take, and when it would end. */
export function routeFor(
  view: Outlook,
  force: Force,
  {
    to,
    via = [],
    forced = false,
  }: { readonly to: string; readonly via?: readonly string[]; readonly forced?: boolean },
  books: CampaignBooks,
): Itinerary {
  const pace = paceOf(view, force, { snow: view.weather === "snow", forced }, books.campaign);
  const delay = knownDelays(view, force, books);
  const route = quickestRoute(atlasOf(view.map), force.spot, [...via, to], pace, delay);
  return itinerary(view, force, route, pace, books, delay);
}

/** What is left of the march that a force is on, if it is on one. */
export function marchInHand(view: Outlook, force: Force, books: CampaignBooks): Itinerary | null {
  if (force.order.type !== "march") return null;
  const forced = force.order.forced && forcedMarchRefusal(force, view.date, books.campaign) === null;
  const pace = paceOf(view, force, { snow: view.weather === "snow", forced }, books.campaign);
  return itinerary(view, force, force.order.route, pace, books);
}
