import { sure } from "../../base/rule-error.ts";
import type { CampaignMap, Place, Road, Spot } from "./map.ts";

/** Miles and days are fractions, so nearer than this counts as equal. */
export const HAIR = 1e-6;

/** The cheapest way from one place to each of the others, nearest first. */
export type Ways = ReadonlyMap<string, { readonly cost: number; readonly by: string | null }>;

/** A map with its look-ups. Every distance is by road. */
export class Atlas {
  private readonly named: Map<string, Place>;
  private readonly exits = new Map<string, Map<string, Road>>();
  private readonly mileages = new Map<string, Ways>();

  private readonly rings = new Map<string, string[][]>();

  constructor(readonly map: CampaignMap) {
    this.named = new Map(map.places.map((place) => [place.name, place]));
    for (const { name } of map.places) this.exits.set(name, new Map());
    for (const road of map.roads) {
      this.exits.get(road.from)?.set(road.to, road);
      this.exits.get(road.to)?.set(road.from, road);
    }
  }

  has(name: string): boolean {
    return this.named.has(name);
  }

  place(name: string): Place {
    return this.named.get(name) ?? sure<Place>(null, `a place called ${name}`);
  }

  /** The roads out of a place, by where they lead. */
  roadsFrom(name: string): ReadonlyMap<string, Road> {
    return this.exits.get(name) ?? sure<Map<string, Road>>(null, `a place called ${name}`);
  }

  road(from: string, to: string): Road {
    return this.roadsFrom(from).get(to) ?? sure<Road>(null, `a road from ${from} to ${to}`);
  }

  /** The place that a spot is reckoned to be in. */
  nearest({ at, toward, miles }: Spot): Place {
    return this.place(toward !== null && miles * 2 > this.road(at, toward).miles ? toward : at);
  }

  /** Dijkstra's search. `starts` gives the cost of being at each starting place; it stops once it has reached `goal`. */
  search(
    starts: readonly (readonly [string, number])[],
    cost: (road: Road, to: string) => number,
    goal?: string,
  ): Ways {
    const ways = new Map<string, { cost: number; by: string | null }>();
    const open = starts.map(([name, spent]) => ({ name, cost: spent, by: null as string | null }));
    while (open.length > 0) {
      let best = 0;
      for (let at = 1; at < open.length; at++) if (sure(open[at]).cost < sure(open[best]).cost) best = at;
      const here = sure(open.splice(best, 1)[0]);
      if (ways.has(here.name)) continue;
      ways.set(here.name, here);
      if (here.name === goal) break;
      for (const [name, road] of this.roadsFrom(here.name)) {
        if (!ways.has(name)) open.push({ name, cost: here.cost + cost(road, name), by: here.name });
      }
    }
    return ways;
  }

  /** Miles from a place to every other, nearest first. */
  around(name: string): Ways {
    let ways = this.mileages.get(name);
    if (!ways) {
      ways = this.search([[name, 0]], (road) => road.miles);
      this.mileages.set(name, ways);
    }
    return ways;
  }

  /** The places no more than so many miles from one, nearest first. */
  within(name: string, miles: number): readonly string[] {
    const rings = this.rings.get(name) ?? [];
    this.rings.set(name, rings);
    rings[miles] ??= [...this.around(name)].filter(([, { cost }]) => cost <= miles).map(([place]) => place);
    return rings[miles];
  }

  milesTo({ at, toward, miles }: Spot, place: string): number {
    const ways = this.around(place);
    const back = miles + sure(ways.get(at)).cost;
    return toward === null ? back : Math.min(back, this.road(at, toward).miles - miles + sure(ways.get(toward)).cost);
  }

  between(a: Spot, b: Spot): number {
    if (b.toward === null) return this.milesTo(a, b.at);
    const along = a.toward === null ? null : this.milesAlong(a, b.at, b.toward);
    if (along !== null) return Math.abs(along - b.miles);
    const rest = this.road(b.at, b.toward).miles - b.miles;
    return Math.min(this.milesTo(a, b.at) + b.miles, this.milesTo(a, b.toward) + rest);
  }

  /** How far a spot lies along one road, ends included, or null if it is not on it. */
  milesAlong({ at, toward, miles }: Spot, from: string, to: string): number | null {
    if (at === from && (toward === null || toward === to)) return miles;
    return at === to && (toward === null || toward === from) ? this.road(from, to).miles - miles : null;
  }

  together(a: Spot, b: Spot): boolean {
    if (a.toward === null || b.toward === null) return a.toward === b.toward && a.at === b.at;
    const along = this.milesAlong(a, b.at, b.toward);
    return along !== null && Math.abs(along - b.miles) < HAIR;
  }
}

const opened = new WeakMap<readonly Road[], Atlas>();

export function atlasOf(map: CampaignMap): Atlas {
  const known = opened.get(map.roads);
  if (known?.map.places === map.places) return known;
  const atlas = new Atlas({ places: map.places, roads: map.roads });
  opened.set(map.roads, atlas);
  return atlas;
}
