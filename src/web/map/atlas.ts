import { type Line, rounded } from "./lines.ts";
import { type Located, type Point, pointOf } from "./sheet.ts";

export type Walls = "open" | "tower" | "fort" | "castle" | "town";

export interface MapPlace extends Located {
  readonly name: string;
  readonly walls: Walls;
  readonly port: boolean;
}

export interface MapRoad {
  readonly from: string;
  readonly to: string;
  readonly kind: string;
  readonly waypoints: readonly Located[];
}

export interface Town extends MapPlace {
  readonly at: Point;
  /** Where names would collide, the higher rank keeps its own. */
  readonly rank: number;
}

/** A campaign's places and roads, laid on the sheet. */
export interface Atlas {
  readonly towns: ReadonlyMap<string, Town>;
  readonly roads: readonly (MapRoad & { readonly line: Line })[];
}

const RANKS: Record<Walls, number> = { castle: 9, town: 6, fort: 5, tower: 1, open: 0 };

export function atlasOf(places: readonly MapPlace[], roads: readonly MapRoad[]): Atlas {
  const rank = ({ name, walls, port }: MapPlace): number =>
    RANKS[walls] + Number(port) + roads.filter(({ from, to }) => from === name || to === name).length;
  const towns = new Map(places.map((place) => [place.name, { ...place, at: pointOf(place), rank: rank(place) }]));
  return {
    towns,
    roads: roads.flatMap((road) => {
      const [from, to] = [towns.get(road.from), towns.get(road.to)];
      return from && to ? [{ ...road, line: rounded([from.at, ...road.waypoints.map(pointOf), to.at], 2.5) }] : [];
    }),
  };
}

/** The road between two neighbouring places, running from the first. */
export function roadLine({ roads }: Atlas, from: string, to: string): Line {
  const joining = (a: string, b: string): Line | undefined =>
    roads.find((road) => road.from === a && road.to === b)?.line;
  return joining(from, to) ?? joining(to, from)?.toReversed() ?? [];
}
