import { isDate, parseDate } from "../base/calendar.ts";
import type { Fault } from "../base/gate.ts";
import { capitalised, counted, didYouMean, noSuch } from "../base/words.ts";
import { DRAW, seatName, UMPIRE } from "../engine/scenario.ts";
import { ARMS, points } from "../fight/troops.ts";
import { type CampaignBook, OWN_CLAUSES } from "./book.ts";
import { atlasOf } from "./map/atlas.ts";
import type { CampaignScenario } from "./scenario.ts";
import { figureIn } from "./war/figures.ts";
import { mentionsIn, type Thing } from "./war/mentions.ts";
import type { Contingent } from "./war/vocabulary.ts";

const LONGEST_DAYS = 1100;

type Check = (scenario: CampaignScenario) => Generator<Fault>;

/** Every force that may ever take the field, with its side and where it would appear. */
export function contingentsIn({
  forces,
  arrivals,
  events,
}: CampaignScenario): (Contingent & { side: string; place: string })[] {
  const sent = events.flatMap(({ effects = [] }) =>
    effects.flatMap((each) => ("force" in each ? { ...each.force, side: each.side, place: each.place } : [])),
  );
  return [...forces, ...arrivals, ...sent];
}

export function commandersIn(scenario: CampaignScenario): string[] {
  return contingentsIn(scenario).flatMap(({ commanders }) => commanders.map(({ name }) => name));
}

const ids = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);

/** All that a scenario has of each thing that it can name. */
export function namesIn(scenario: CampaignScenario): Record<Exclude<Thing, "date">, readonly string[]> {
  const { sides } = scenario;
  const place = scenario.places.map(({ name }) => name);
  const region = [...new Set([...scenario.places.map(({ region }) => region), ...Object.keys(scenario.regions)])];
  return {
    ...{ side: sides, winner: [...sides, DRAW], hearer: [...sides, UMPIRE], place, region },
    zone: [...Object.keys(scenario.areas), ...region, ...place],
    commander: commandersIn(scenario),
    kind: [...new Set([...ids(scenario.kinds), ...ARMS])],
    track: ids(scenario.tracks),
    event: ids(scenario.events),
    clause: OWN_CLAUSES,
  };
}

const checkNames: Check = function* (scenario) {
  const { calendar } = scenario;
  const known = namesIn(scenario);
  const words: Partial<Record<Thing, string>> = {
    winner: "side",
    hearer: "side",
    zone: "region or place",
    kind: "kind of troops",
  };
  for (const { thing, name, path } of mentionsIn(scenario)) {
    if (thing === "date") {
      if (isDate(name) && !isDate(name, calendar)) yield { path, message: `There is no ${name} in the New Style.` };
    } else if (!known[thing].includes(name)) yield { path, message: noSuch(words[thing] ?? thing, name, known[thing]) };
  }
  // A region may be described before it has a place, so only a near miss is taken for a slip.
  const bare = known.region.filter((name) => !Object.hasOwn(scenario.regions, name));
  for (const name of Object.keys(scenario.regions)) {
    const hint = scenario.places.some((each) => each.region === name) ? "" : didYouMean(name, bare);
    if (hint) yield { path: ["regions", name], message: `No place is in ${name}.${hint}` };
  }
  for (const list of ["tracks", "events"] as const) {
    for (const [at, id] of ids(scenario[list]).entries())
      if (ids(scenario[list]).indexOf(id) < at)
        yield { path: [list, at, "id"], message: `There are two ${list} called ${id}.` };
  }
};

const checkMap: Check = function* (scenario) {
  const { places, roads } = scenario;
  const names = places.map(({ name }) => name);
  const joined = new Set<string>();
  for (const [at, name] of names.entries()) {
    if (names.indexOf(name) < at)
      yield { path: ["places", at, "name"], message: `There are two places called ${name}.` };
  }
  for (const [at, { from, to }] of roads.entries()) {
    const [path, pair] = [["roads", at], JSON.stringify([from, to].sort())];
    if (from === to) yield { path, message: `A road must join two different places, not ${from} to itself.` };
    if (joined.has(pair)) yield { path, message: `There are two roads between ${from} and ${to}.` };
    joined.add(pair);
  }
  const [first] = names;
  if (first === undefined || !roads.every(({ from, to }) => names.includes(from) && names.includes(to))) return;
  const reached = atlasOf(scenario).around(first);
  for (const [at, name] of names.entries()) {
    if (!reached.has(name)) yield { path: ["places", at], message: `No road leads from ${first} to ${name}.` };
  }
};

const checkForces: Check = function* (scenario) {
  const { places, forces, siegeSystems, circumstances } = scenario;
  const isOpen = (name: string): boolean => places.find((place) => place.name === name)?.fortress === null;
  for (const [key, byPlace] of Object.entries({ siegeSystems, circumstances })) {
    for (const name of Object.keys(byPlace))
      if (isOpen(name)) yield { path: [key, name], message: `${name} has no walls.` };
  }
  for (const [at, { garrison, place }] of forces.entries()) {
    const path = ["forces", at, "garrison"];
    if (garrison && isOpen(place)) yield { path, message: `${place} has no walls to garrison.` };
    if (garrison && forces.findIndex((other) => other.garrison && other.place === place) < at)
      yield { path, message: `${place} has a garrison already.` };
  }
  const everyone = commandersIn(scenario);
  for (const twin of new Set(everyone.filter((name, at) => name && everyone.indexOf(name) < at))) {
    const at = forces.findLastIndex(({ commanders }) => commanders.some(({ name }) => name === twin));
    yield { path: at < 0 ? ["arrivals"] : ["forces", at], message: `There are two commanders called ${twin}.` };
  }
};

const checkSides: Check = function* (scenario) {
  const { sides, landmarks, forces } = scenario;
  const [first, second] = sides.map((side) => landmarks.capitals[side]);
  const path = ["landmarks", "capitals"];
  if (first !== undefined && first === second) yield { path, message: `${first} cannot be the capital of both sides.` };
  for (const side of sides) {
    const [own, chief] = [seatName(side, scenario), landmarks.headquarters[side]];
    if (landmarks.capitals[side] === undefined) yield { path, message: `Name the ${own} capital, as "${side}".` };
    const escort = forces.find(({ commanders }) => commanders.some(({ name }) => name === chief));
    if (escort && escort.side !== side)
      yield {
        path: ["landmarks", "headquarters", side],
        message: `${chief} must start with one of the ${own} forces.`,
      };
  }
};

const checkGenerals: Check = function* (scenario) {
  const { generals = [], sides } = scenario;
  for (const [at, { seat, side, commander }] of generals.entries()) {
    const [path, earlier] = [["generals", at], generals.slice(0, at)];
    if (sides.includes(seat) || earlier.some((each) => each.seat === seat))
      yield { path, message: `There is a seat called ${seat} already.` };
    if (earlier.some((each) => each.commander === commander))
      yield { path, message: `${commander} has a seat already.` };
    const escort = contingentsIn(scenario).find(({ commanders }) => commanders.some(({ name }) => name === commander));
    if (escort && escort.side !== side) yield { path, message: `${commander} is on the other side.` };
  }
};

const checkParticulars: Check = function* ({ events, aims }) {
  for (const [at, { effects = [], repeat }] of events.entries()) {
    for (const [each, effect] of effects.entries()) {
      const path = ["events", at, "effects", each];
      if (effect.do === "recall" && !effect.kind && !effect.commander)
        yield { path, message: "Say which kind of troops is recalled, or which commander." };
      if (repeat && "force" in effect && effect.force.commanders.length > 0)
        yield { path, message: "A force that comes more than once cannot have a named commander." };
    }
  }
  for (const [at, { when = [], lastDay }] of aims.entries()) {
    if (when.length === 0 && !lastDay)
      yield { path: ["aims", at], message: "An aim needs a condition, unless it is for the last day." };
  }
};

/** What is wrong with a scenario whose every field is right by itself. */
export function* faultsOfSense(scenario: CampaignScenario): Generator<Fault> {
  const days = parseDate(scenario.end, scenario.calendar) - parseDate(scenario.start, scenario.calendar);
  if (days < 1 || days > LONGEST_DAYS)
    yield { path: ["end"], message: `The last day must be from 1 to ${LONGEST_DAYS} days after the first.` };
  for (const check of [checkNames, checkSides, checkForces, checkMap, checkGenerals, checkParticulars])
    yield* check(scenario);
}

/** Garrisons that are too large for their walls, and paces at which nobody would arrive. */
export function campaignFaults({ forces, places, kinds }: CampaignScenario, book: CampaignBook): Fault[] {
  const crowded = forces.flatMap((force, at) => {
    const kind = force.garrison && places.find(({ name }) => name === force.place)?.fortress;
    if (!kind || points(force) <= book.shelter[kind]) return [];
    const room = `${capitalised(force.place)} shelters ${counted(book.shelter[kind], "point")}`;
    return { path: ["forces", at, "garrison"], message: `${room}, but ${force.name} has ${points(force)}.` };
  });
  const rooted = kinds.flatMap(({ pace = 1 }, at) =>
    figureIn(book, pace) < 1 ? { path: ["kinds", at, "pace"], message: "A pace must be at least a mile a day." } : [],
  );
  return [...crowded, ...rooted];
}
