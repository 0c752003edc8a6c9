import type { Fault } from "../../../base/gate.ts";
import { capitalised } from "../../../base/words.ts";
import { isAtSea } from "../../../chart/coasts.ts";
import type { Line } from "../../../chart/lines.ts";
import { sheetOf } from "../../../chart/projections.ts";
import { seatName } from "../../../engine/scenario.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { isAlike } from "./redraft.ts";

// What can be played, but is unlikely to be meant.

/** With no `shores`, nothing is taken to be at sea. */
export function* cautionsOfPlaces(
  { places }: Pick<CampaignScenario, "places">,
  shores?: readonly Line[],
): Generator<Fault> {
  const sheet = sheetOf({ places });
  for (const [at, place] of places.entries()) {
    const caution = (message: string): Fault => ({ path: ["places", at], message });
    if (shores && isAtSea(sheet, shores, sheet.pointOf(place)))
      yield caution(`${capitalised(place.name)} lies in the sea.`);
    // Two that are spelt alike to the letter are a fault.
    if (places.slice(0, at).some(({ name }) => name !== place.name && isAlike(name, place.name)))
      yield caution(`There are two places called ${place.name}.`);
  }
}

export function* cautionsOfTroops(scenario: CampaignScenario): Generator<Fault> {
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

/** The place on the map that a fault concerns. */
export function placeOf(scenario: CampaignScenario, { path: [list, at] }: Fault): string | undefined {
  if (typeof at === "string") return list === "siegeSystems" || list === "circumstances" ? at : undefined;
  if (list === "places") return scenario.places[at ?? -1]?.name;
  if (list === "roads") return scenario.roads[at ?? -1]?.from;
  return list === "forces" || list === "arrivals" ? scenario[list][at ?? -1]?.place : undefined;
}
