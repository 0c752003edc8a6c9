import { copy, valueAt } from "../../../base/json.ts";
import { listed, spelledOut } from "../../../base/words.ts";
import { put } from "../../../engine/patch.ts";
import { unused } from "../../../web/editor/names.ts";
import { type Place, placeName } from "../../map/map.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { commandersIn } from "../../scenario-checks.ts";
import { mentionsIn, type Thing } from "../../war/mentions.ts";

// Edits to a campaign's scenario that touch more than one field, because places and commanders are known by name.

type Draft = CampaignScenario;

const ALIKE = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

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

/** Follows a name wherever the draft mentions it. */
function withMentions(draft: Draft, things: readonly Thing[], from: string, to: string): Draft {
  const next = copy(draft);
  const found = mentionsIn(draft).filter(({ thing, name }) => things.includes(thing) && name === from);
  for (const { path, isKey } of found) {
    put(next, isKey ? path.with(-1, to) : path, isKey ? valueAt(draft, path) : to);
    if (isKey) put(next, path, undefined);
  }
  return next;
}

export function withPlaceRenamed(draft: Draft, from: string, to: string): Draft {
  if (from === to) return draft;
  const wider = Object.hasOwn(draft.areas, from) || draft.places.some(({ region }) => region === from);
  const places = draft.places.map((place) => (place.name === from ? { ...place, name: to } : place));
  return withMentions({ ...draft, places }, wider ? ["place"] : ["place", "zone"], from, to);
}

export function removalRefusal(draft: Draft, name: string): string | null {
  const { forces, arrivals, landmarks } = draft;
  const named = (list: string): boolean =>
    mentionsIn(draft).some((each) => each.name === name && each.path[0] === list);
  const ties = [
    ...forces.filter(({ place }) => place === name).map((force) => `${force.name} starts here`),
    ...forces.filter(({ marchingTo }) => marchingTo === name).map((force) => `${force.name} is marching here`),
    ...arrivals.filter(({ place }) => place === name).map((arrival) => `${arrival.name} will arrive here`),
    ...(Object.values(landmarks.capitals).includes(name) ? ["it is a capital"] : []),
    ...(Object.values(landmarks.refuges).includes(name) ? ["it is a refuge"] : []),
    ...(named("events") ? ["an event names it"] : []),
    ...(named("aims") ? ["an aim names it"] : []),
  ];
  return ties.length > 0 ? `${name} cannot be removed while ${listed(ties)}.` : null;
}

export function withoutPlace(draft: Draft, name: string): Draft {
  const others = (names: readonly string[] = []): string[] => names.filter((each) => each !== name);
  const areas = Object.entries(draft.areas).map(([id, area]) => [
    id,
    area.except ? { ...area, except: others(area.except) } : area,
  ]);
  return {
    ...draft,
    places: draft.places.filter((place) => place.name !== name),
    roads: draft.roads.filter(({ from, to }) => from !== name && to !== name),
    ...withoutSiegeOf(draft, name),
    landmarks: { ...draft.landmarks, prizes: others(draft.landmarks.prizes) },
    areas: Object.fromEntries(areas),
  };
}

/** After an edit, the commanders whom the scenario names are still the same men under whatever names they now have. */
export function withCommandersFollowed(before: Draft, after: Draft): Draft {
  const [old, present] = [commandersIn(before), commandersIn(after)];
  const changed = old.flatMap((name, at) => (name === present[at] ? [] : [[name, present[at] ?? name] as const]));
  const [renamed] = old.length === present.length && changed.length === 1 ? changed : [];
  const draft = renamed ? withMentions(after, ["commander"], ...renamed) : after;
  const sluggards = draft.landmarks.sluggards.filter((name) => present.includes(name));
  return { ...draft, landmarks: { ...draft.landmarks, sluggards } };
}

/** An id that nothing in a list has. */
export function freshId(noun: string, list: readonly { id: string }[]): string {
  return unused(
    noun,
    list.map(({ id }) => spelledOut(id)),
  )
    .replaceAll(/\W+/g, "-")
    .replace(/-$/, "");
}
