import { isSame } from "../../../base/json.ts";
import { bestBy, clamp } from "../../../base/numbers.ts";
import { refuse, sure } from "../../../base/rule-error.ts";
import { noSuch } from "../../../base/words.ts";
import { sheetOf } from "../../../chart/projections.ts";
import { apart, type Located } from "../../../chart/sheet.ts";
import { unused } from "../../../web/editor/names.ts";
import { atlasOf } from "../../map/atlas.ts";
import type { Gazetteer } from "../../map/gazetteer.ts";
import { type Picture, type Place, placeSchema, type Road, roadSchema } from "../../map/map.ts";
import type { CampaignScenario as Draft } from "../../scenario.ts";
import { SOMEWHERE, STAND_INS } from "./blank.ts";
import { withPlaceRenamed } from "./redraft.ts";

// Edits that measure the map.

/** A road is this much longer than the crow flies. */
const WINDING = 1.15;

/** The miles by road that a draft's map suggests between two sites. */
function rulerOf(draft: Draft): (from: Located, to: Located) => number {
  const { pointOf, miles } = sheetOf(draft);
  return (from, to) => apart(pointOf(from), pointOf(to)) * miles * WINDING;
}

export function withRoad(draft: Draft, from: Place, to: Place): Draft {
  const ends = [from.name, to.name];
  if (from === to || draft.roads.some((road) => ends.includes(road.from) && ends.includes(road.to))) return draft;
  const miles = clamp(Math.round(rulerOf(draft)(from, to)), 1, 1000);
  return { ...draft, roads: [...draft.roads, roadSchema.parse({ from: from.name, to: to.name, miles })] };
}

/** Adds an open place, with a road to its nearest neighbour. It is the last in the list. */
export function withNewPlace(draft: Draft, where: Located): Draft {
  const ruler = rulerOf(draft);
  const nearest = sure(bestBy(draft.places, (place) => -ruler(place, where)));
  const name = unused(
    "New place",
    draft.places.flatMap((place) => [place.name, place.id]),
  );
  const place = placeSchema.parse({ name, ...where, region: nearest.region });
  return withRoad({ ...draft, places: [...draft.places, place] }, nearest, place);
}

/** Every road measured afresh on the map as it now is. */
export function withRoadsMeasured(draft: Draft): Draft {
  const ruler = rulerOf(draft);
  const roads = draft.roads.map((road): Road => {
    const [from, to] = [road.from, road.to].map((end) => draft.places.find(({ name }) => name === end));
    return from && to ? { ...road, miles: clamp(Math.round(ruler(from, to)), 1, 1000) } : road;
  });
  return { ...draft, roads };
}

/** The same places, as they lay on their old sheet, on a picture or back in the world. */
export function withPicture(draft: Draft, map: Picture | undefined): Draft {
  const [before, after] = [sheetOf(draft), sheetOf({ places: [{ ...sure(draft.places[0]), ...SOMEWHERE }], map })];
  const moved = <T extends Located>(site: T): T => {
    const [x, y] = before.pointOf(site);
    return { ...site, ...after.siteOf([(x * after.width) / before.width, (y * after.height) / before.height]) };
  };
  return {
    ...draft,
    map,
    places: draft.places.map(moved),
    roads: draft.roads.map((road) => ({ ...road, waypoints: road.waypoints.map(moved) })),
  };
}

/** The scale at which two places are so many miles apart by road. */
export function withScale(draft: Draft, from: Place, to: Place, miles: number): Draft {
  const [map, now] = [sure(draft.map), rulerOf(draft)(from, to)];
  return now > 0
    ? withRoadsMeasured({ ...draft, map: { ...map, milesAcross: (map.milesAcross * miles) / now } })
    : draft;
}

/**
 * Places of the same name are brought up to date, and the rest added. Any that no road then reaches gets one.
 * The stand-ins of an empty war give way to the first and last of the list.
 */
export function withGazetteer(given: Draft, { places, roads }: Gazetteer): Draft {
  let draft = given;
  if (
    places.length > 1 &&
    isSame(
      given.places.map(({ name }) => name),
      STAND_INS,
    )
  ) {
    const seats = given.sides.map((side, at) => places.find(({ owner }) => owner === side) ?? sure(places.at(-at)));
    for (const [at, { name }] of seats.entries())
      if (seats[0] !== seats[1]) draft = withPlaceRenamed(draft, sure(STAND_INS[at]), name);
    if (draft !== given) draft = { ...draft, roads: [] };
  }
  const all = new Map(draft.places.map((place) => [place.name, place]));
  for (const place of places) all.set(place.name, placeSchema.parse({ ...all.get(place.name), ...place }));
  const pairOf = ({ from, to }: Road): string => JSON.stringify([from, to].sort());
  draft = {
    ...draft,
    places: [...all.values()],
    roads: [...new Map([...draft.roads, ...roads].map((road) => [pairOf(road), road])).values()],
  };
  const stranger = draft.roads.flatMap(({ from, to }) => [from, to]).find((name) => !all.has(name));
  if (stranger !== undefined) refuse(noSuch("place", stranger, [...all.keys()]));
  const ruler = rulerOf(draft);
  for (;;) {
    const reached = atlasOf(draft).around(sure(draft.places[0]).name);
    const gaps = draft.places
      .filter(({ name }) => !reached.has(name))
      .map((far) => {
        const near = sure(
          bestBy(
            [...reached.keys()].map((name) => sure(all.get(name))),
            (place) => -ruler(place, far),
          ),
        );
        return { near, far };
      });
    const least = bestBy(gaps, ({ near, far }) => -ruler(near, far));
    if (!least) return draft;
    draft = withRoad(draft, least.near, least.far);
  }
}
