import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { listed } from "../../../base/words.ts";
import { unused } from "../../../web/editor/names.ts";
import { apart, type Located, pointOf } from "../../../web/map/sheet.ts";
import { type Place, placeName, placeSchema, type Road, roadSchema } from "../../map/map.ts";
import type { CampaignScenario, Contingent } from "../../scenario.ts";

// Edits to a campaign's scenario that touch more than one field, because places and commanders are known by name.

type Draft = CampaignScenario;

/** A road is this much longer than the crow flies. */
const WINDING = 1.15;
const ALIKE = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

function milesBetween(from: Located, to: Located): number {
  return Math.max(1, Math.round(apart(pointOf(from), pointOf(to)) * WINDING));
}

export function roadBetween(from: Place, to: Place): Road {
  return roadSchema.parse({ from: from.name, to: to.name, miles: Math.min(1000, milesBetween(from, to)) });
}

/** Adds an open place, with a road to its nearest neighbour. It is the last in the list. */
export function withNewPlace(draft: Draft, where: Located): Draft {
  const nearest = sure(bestBy(draft.places, (place) => -apart(pointOf(place), pointOf(where))));
  const name = unused(
    "New place",
    draft.places.flatMap((place) => [place.name, place.id]),
  );
  const place = placeSchema.parse({ name, ...where, region: nearest.region });
  return { ...draft, places: [...draft.places, place], roads: [...draft.roads, roadBetween(nearest, place)] };
}

/** A place that loses its walls loses its siege system, and its garrison stands in the open. */
export function withPlace(draft: Draft, place: Place): Draft {
  const places = draft.places.map((each) => (each.name === place.name ? place : each));
  if (place.fortress) return { ...draft, places };
  const forces = draft.forces.map((force) => (force.place === place.name ? { ...force, garrison: false } : force));
  return { ...draft, places, forces, ...withoutSiegeOf(draft, place.name) };
}

function withoutSiegeOf(draft: Draft, name: string): Pick<Draft, "siegeSystems" | "circumstances"> {
  const { [name]: _system, ...siegeSystems } = draft.siegeSystems;
  const { [name]: _circumstances, ...circumstances } = draft.circumstances;
  return { siegeSystems, circumstances };
}

/** Names that a player could not tell apart in an order. */
export function isAlike(one: string, other: string): boolean {
  return ALIKE.compare(one, other) === 0;
}

export function renamingRefusal({ places }: Draft, name: string, was?: string): string | null {
  const twin = places.find((place) => place.name !== was && isAlike(place.name, name));
  if (twin) return `There is a place called ${twin.name} already.`;
  if (name === "") return "A place needs a name.";
  return placeName.safeParse(name).success ? null : "That name cannot be used. Choose another.";
}

export function withPlaceRenamed(draft: Draft, from: string, to: string): Draft {
  const named = (name: string): string => (name === from ? to : name);
  const rekeyed = <T>(byPlace: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(byPlace).map(([name, value]) => [named(name), value]));
  const { landmarks, france } = draft;
  const both = (pair: typeof landmarks.capitals): typeof pair => ({
    jacobite: named(pair.jacobite),
    government: named(pair.government),
  });
  return {
    ...draft,
    places: draft.places.map((place) => ({ ...place, name: named(place.name) })),
    roads: draft.roads.map((road) => ({ ...road, from: named(road.from), to: named(road.to) })),
    forces: draft.forces.map((force) => ({
      ...force,
      place: named(force.place),
      marchingTo: force.marchingTo && named(force.marchingTo),
    })),
    arrivals: draft.arrivals.map((arrival) => ({ ...arrival, place: named(arrival.place) })),
    siegeSystems: rekeyed(draft.siegeSystems),
    circumstances: rekeyed(draft.circumstances),
    landmarks: {
      ...landmarks,
      capitals: both(landmarks.capitals),
      refuges: both(landmarks.refuges),
      prizes: landmarks.prizes.map(named),
      loyal: landmarks.loyal.map(named),
      notEngland: landmarks.notEngland.map(named),
    },
    france: { ...france, port: named(france.port), beach: named(france.beach) },
  };
}

export function removalRefusal({ forces, arrivals, landmarks, france }: Draft, name: string): string | null {
  const ties = [
    ...forces.filter(({ place }) => place === name).map((force) => `${force.name} starts here`),
    ...forces.filter(({ marchingTo }) => marchingTo === name).map((force) => `${force.name} is marching here`),
    ...arrivals.filter(({ place }) => place === name).map((arrival) => `${arrival.name} will arrive here`),
    ...(Object.values(landmarks.capitals).includes(name) ? ["it is a capital"] : []),
    ...(Object.values(landmarks.refuges).includes(name) ? ["it is a refuge"] : []),
    ...([france.port, france.beach].includes(name) ? ["the French may land here"] : []),
  ];
  return ties.length > 0 ? `${name} cannot be removed while ${listed(ties)}.` : null;
}

export function withoutPlace(draft: Draft, name: string): Draft {
  const others = (names: readonly string[]): string[] => names.filter((each) => each !== name);
  const { prizes, loyal, notEngland } = draft.landmarks;
  return {
    ...draft,
    places: draft.places.filter((place) => place.name !== name),
    roads: draft.roads.filter(({ from, to }) => from !== name && to !== name),
    ...withoutSiegeOf(draft, name),
    landmarks: { ...draft.landmarks, prizes: others(prizes), loyal: others(loyal), notEngland: others(notEngland) },
  };
}

function commandersIn({ forces, arrivals, france }: Draft): string[] {
  const everyone: Contingent[] = [...forces, ...arrivals, ...france.landings, france.invasion];
  return everyone.flatMap(({ commanders }) => commanders.map(({ name }) => name));
}

/** After an edit, the Prince and the sluggards are still the same men under whatever names they now have. */
export function withCommandersFollowed(before: Draft, after: Draft): Draft {
  const [old, present] = [commandersIn(before), commandersIn(after)];
  const renamed = old.length === present.length && old.filter((name, at) => name !== present[at]).length === 1;
  const follow = (name: string): string => (renamed ? (present[old.indexOf(name)] ?? name) : name);
  const { prince, sluggards } = after.landmarks;
  const slow = sluggards.map(follow).filter((name) => present.includes(name));
  return { ...after, landmarks: { ...after.landmarks, prince: follow(prince), sluggards: slow } };
}
