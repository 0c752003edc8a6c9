import { sure } from "../../base/rule-error.ts";
import type { CampaignMap, Place, Road, Spot } from "./map.ts";

/** Miles and days are fractions, so nearer than this counts as equal. */
export const HAIR = 1e-6;

/** A place with its roads. Distances are kept in arrays, by the `index` of the place at the other end. */
interface Junction {
  readonly place: Place;
  readonly index: number;
  readonly roads: Map<string, Road>;
  readonly exits: { readonly to: Junction; readonly road: Road }[];
  readonly roadMiles: number[];
  /** Each is worked out when it is first wanted. */
  around: ReadonlyMap<string, number> | null;
  miles: readonly number[] | null;
  readonly rings: (readonly string[])[];
}

/** The last step of the cheapest way to a place. */
interface Way {
  readonly to: Junction;
  readonly cost: number;
  /** With the least that the rest of the way could cost. */
  readonly hope: number;
  readonly by: Way | null;
}

type Starts = readonly (readonly [place: string, cost: number])[];
type RoadCost = (road: Road, to: string) => number;

/** A map with its look-ups. Every distance is by road. */
export class Atlas {
  private readonly junctions = new Map<string, Junction>();
  private readonly unreached: readonly number[];

  constructor(readonly map: CampaignMap) {
    this.unreached = map.places.map(() => Number.MAX_VALUE);
    for (const [index, place] of map.places.entries()) {
      const roadMiles = map.places.map(() => Number.POSITIVE_INFINITY);
      const junction = { place, index, roads: new Map(), exits: [], roadMiles, around: null, miles: null, rings: [] };
      this.junctions.set(place.name, junction);
    }
    for (const road of map.roads) {
      const ends = [this.junctions.get(road.from), this.junctions.get(road.to)];
      for (const [from, to] of [ends, ends.toReversed()]) {
        if (!from || !to) continue;
        from.roads.set(to.place.name, road);
        from.exits.push({ to, road });
        from.roadMiles[to.index] = road.miles;
      }
    }
  }

  private junction(name: string): Junction {
    return this.junctions.get(name) ?? sure<Junction>(null, `a place called ${name}`);
  }

  has(name: string): boolean {
    return this.junctions.has(name);
  }

  place(name: string): Place {
    return this.junction(name).place;
  }

  /** The roads out of a place, by where they lead. */
  roadsFrom(name: string): ReadonlyMap<string, Road> {
    return this.junction(name).roads;
  }

  road(from: string, to: string): Road {
    return this.roadsFrom(from).get(to) ?? sure<Road>(null, `a road from ${from} to ${to}`);
  }

  /** The place that a spot is reckoned to be in. */
  nearest({ at, toward, miles }: Spot): Place {
    return this.place(toward !== null && miles * 2 > this.road(at, toward).miles ? toward : at);
  }

  /** The A* search, which with nothing to hope for goes nearest first. `starts` gives the cost of being at each. */
  private search(starts: Starts, cost: RoadCost, goal?: Junction, aMile = 0): Way[] {
    const ways: Way[] = [];
    const least = this.unreached.slice();
    const miles = goal && this.milesFrom(goal);
    const open: Way[] = [];
    const offer = (to: Junction, cost: number, by: Way | null): void => {
      if (cost >= (least[to.index] as number)) return;
      least[to.index] = cost;
      const hope = miles ? cost + aMile * (miles[to.index] as number) : cost;
      // The most hopeful is kept last, and of equals the one that was found first.
      let at = open.length;
      for (; at > 0 && (open[at - 1] as Way).hope <= hope; at--) open[at] = open[at - 1] as Way;
      open[at] = { to, cost, hope, by };
    };
    for (const [name, cost] of starts) offer(this.junction(name), cost, null);
    for (let here = open.pop(); here; here = open.pop()) {
      if (here.cost > (least[here.to.index] as number)) continue;
      ways.push(here);
      if (here.to === goal) break;
      for (const { to, road } of here.to.exits)
        if ((least[to.index] as number) > here.cost) offer(to, here.cost + cost(road, to.place.name), here);
    }
    return ways;
  }

  /** The places on the cheapest way to a goal, from the start that it leaves. No mile may cost less than `aMile`. */
  cheapest(starts: Starts, cost: RoadCost, goal: string, aMile = 0): string[] {
    const last = this.search(starts, cost, this.junction(goal), aMile).at(-1);
    const places: string[] = [];
    for (let way = last?.to.place.name === goal ? last : sure<Way>(null, "a road"); way; way = way.by as Way)
      places.push(way.to.place.name);
    return places.reverse();
  }

  /** Miles from a place to every other that can be reached, nearest first. */
  around(name: string): ReadonlyMap<string, number> {
    const junction = this.junction(name);
    junction.around ??= new Map(
      this.search([[name, 0]], (road) => road.miles).map(({ to, cost }) => [to.place.name, cost]),
    );
    return junction.around;
  }

  /** The places no more than so many miles from one, nearest first. */
  within(name: string, miles: number): readonly string[] {
    const { rings } = this.junction(name);
    rings[miles] ??= [...this.around(name)].filter(([, away]) => away <= miles).map(([place]) => place);
    return rings[miles];
  }

  private milesFrom(junction: Junction): readonly number[] {
    junction.miles ??= this.map.places.map(
      ({ name }) => this.around(junction.place.name).get(name) ?? Number.POSITIVE_INFINITY,
    );
    return junction.miles;
  }

  private measure(at: Junction, toward: Junction | null, miles: number, goal: Junction): number {
    const table = goal.miles ?? this.milesFrom(goal);
    const back = miles + (table[at.index] as number);
    if (toward === null) return back;
    return Math.min(back, (at.roadMiles[toward.index] as number) - miles + (table[toward.index] as number));
  }

  milesTo({ at, toward, miles }: Spot, place: string): number {
    return this.measure(this.junction(at), toward === null ? null : this.junction(toward), miles, this.junction(place));
  }

  between(a: Spot, b: Spot): number {
    if (b.toward === null) return this.milesTo(a, b.at);
    const along = a.toward === null ? null : this.milesAlong(a, b.at, b.toward);
    if (along !== null) return Math.abs(along - b.miles);
    const at = this.junction(a.at);
    const toward = a.toward === null ? null : this.junction(a.toward);
    const near = this.junction(b.at);
    const far = this.junction(b.toward);
    const rest = (near.roadMiles[far.index] as number) - b.miles;
    return Math.min(this.measure(at, toward, a.miles, near) + b.miles, this.measure(at, toward, a.miles, far) + rest);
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
