import { type CampaignMap, type Place, type Road, type Spot, spotAt } from "../campaign/map/map.ts";
import type { Fortress } from "../fight/fight.ts";
import { type Line, rounded, upTo } from "./lines.ts";
import { sheetOf } from "./projections.ts";
import type { Point, Sheet } from "./sheet.ts";

export type Walls = Fortress | "open";

export interface Town extends Place {
  readonly walls: Walls;
  readonly at: Point;
  /** Where names would collide, the higher rank keeps its own. */
  readonly rank: number;
}

/** A campaign's places and roads, laid on the sheet. */
export interface Chart {
  readonly sheet: Sheet;
  readonly towns: ReadonlyMap<string, Town>;
  readonly roads: readonly (Road & { readonly line: Line })[];
}

const RANKS: Record<Walls, number> = { castle: 9, town: 6, fort: 5, tower: 1, open: 0 };

export function chartOf({ places, roads, map }: CampaignMap): Chart {
  const sheet = sheetOf({ places, map });
  const { pointOf } = sheet;
  const rank = ({ name, fortress, port }: Place): number =>
    RANKS[fortress ?? "open"] + Number(port) + roads.filter(({ from, to }) => from === name || to === name).length;
  const towns = new Map<string, Town>(
    places.map((place) => [
      place.name,
      { ...place, walls: place.fortress ?? "open", at: pointOf(place), rank: rank(place) },
    ]),
  );
  return {
    sheet,
    towns,
    roads: roads.flatMap((road) => {
      const [from, to] = [towns.get(road.from), towns.get(road.to)];
      return from && to ? [{ ...road, line: rounded([from.at, ...road.waypoints.map(pointOf), to.at], 2.5) }] : [];
    }),
  };
}

/** The road from a spot to the next place, which lies at one end or the other of the road that the spot is on. */
function roadAhead({ roads }: Chart, { at, toward, miles }: Spot, next: string): Line {
  const ends = [at, toward ?? next];
  const road = roads.find(({ from, to }) => ends.includes(from) && ends.includes(to));
  if (!road) return [];
  const back = road.from === next ? road.line : road.line.toReversed();
  return upTo(back, next === at ? miles / road.miles : 1 - miles / road.miles).reverse();
}

export function pointAt(chart: Chart, spot: Spot): Point {
  const onRoad = spot.toward === null ? undefined : roadAhead(chart, spot, spot.toward)[0];
  return onRoad ?? chart.towns.get(spot.at)?.at ?? [0, 0];
}

/** The line of a march, from a spot through the places ahead. */
export function routeLine(chart: Chart, from: Spot, route: readonly string[]): Line {
  return route.flatMap((next, leg) => {
    const last = route[leg - 1];
    return roadAhead(chart, last === undefined ? from : spotAt(last), next);
  });
}
