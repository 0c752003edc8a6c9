import type { Fault } from "../../../base/gate.ts";
import { capitalised } from "../../../base/words.ts";
import { seatName } from "../../../engine/scenario.ts";
import { encloses } from "../../../table/zones.ts";
import { shores } from "../../../web/map/landscape.ts";
import { apart, type Located, pointOf } from "../../../web/map/sheet.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { isAlike } from "./redraft.ts";

/** The coast is drawn roughly, and a harbour may fall this far outside it. */
const FORESHORE_MILES = 3;

const LANDS = shores.map((ring) => ring.map(([x, y]) => ({ x, y })));

function isAtSea(site: Located): boolean {
  const point = pointOf(site);
  if (LANDS.some((land) => encloses(land, { x: point[0], y: point[1] }))) return false;
  return !shores.some((ring) => ring.some((shore) => apart(shore, point) < FORESHORE_MILES));
}

const surveyed = new WeakMap<object, Fault[]>();

function* cautionsOfPlaces(places: CampaignScenario["places"]): Generator<Fault> {
  for (const [at, place] of places.entries()) {
    const caution = (message: string): Fault => ({ path: ["places", at], message });
    if (isAtSea(place)) yield caution(`${capitalised(place.name)} lies in the sea.`);
    // Two that are spelt alike to the letter are a fault.
    if (places.slice(0, at).some(({ name }) => name !== place.name && isAlike(name, place.name)))
      yield caution(`There are two places called ${place.name}.`);
  }
}

function* cautionsOfTroops(scenario: CampaignScenario): Generator<Fault> {
  const { forces, arrivals, places, start, end } = scenario;
  const everyone = [...forces, ...arrivals];
  for (const [index, troops] of everyone.entries()) {
    const { name, side, place } = troops;
    const path = index < forces.length ? ["forces", index] : ["arrivals", index - forces.length];
    const caution = (message: string): Fault => ({ path, message: capitalised(message) });
    if (name && everyone.slice(0, index).some((other) => other.side === side && isAlike(other.name, name)))
      yield caution(`There are two ${seatName(side, scenario)} forces called ${name}.`);
    if (!("date" in troops) || !troops.date) continue;
    if (start && troops.date < start) yield caution(`${name} is due before the first day.`);
    if (end && troops.date > end) yield caution(`${name} is due after the last day, and will never come.`);
    if (troops.bySea && places.find((each) => each.name === place)?.port === false)
      yield caution(`${name} comes by sea to ${place}, which is no port.`);
  }
}

/** What can be played, but is unlikely to be meant. */
export function cautionsFor(scenario: CampaignScenario): Fault[] {
  const { places } = scenario;
  const ofPlaces = surveyed.get(places) ?? [...cautionsOfPlaces(places)];
  surveyed.set(places, ofPlaces);
  return [...ofPlaces, ...cautionsOfTroops(scenario)];
}

/** The place on the map that a fault concerns. */
export function placeOf(scenario: CampaignScenario, { path: [list, at] }: Fault): string | undefined {
  if (typeof at === "string") return list === "siegeSystems" || list === "circumstances" ? at : undefined;
  if (list === "places") return scenario.places[at ?? -1]?.name;
  if (list === "roads") return scenario.roads[at ?? -1]?.from;
  return list === "forces" || list === "arrivals" ? scenario[list][at ?? -1]?.place : undefined;
}
