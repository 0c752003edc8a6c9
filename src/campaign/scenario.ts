import { z } from "zod";
import { parseDate, writtenDate } from "../base/calendar.ts";
import { type Fault, report } from "../base/gate.ts";
import type { Path } from "../base/json.ts";
import { capitalised, counted, noSuch } from "../base/words.ts";
import { nameSchema, scenarioSchema } from "../engine/scenario.ts";
import { TROOP_KINDS } from "../fight/troop-types.ts";
import { musterSchema, points, REGIMENT_TYPES, traitsMark } from "../fight/troops.ts";
import { circumstancesSchema } from "../siege/siege.ts";
import { SIEGE_SYSTEMS } from "../sieges/index.ts";
import type { CampaignBook } from "./book.ts";
import { atlasOf } from "./map/atlas.ts";
import { placeName, placeSchema, REGIONS, roadSchema } from "./map/map.ts";
import { STANDARD_MAP } from "./map/standard-map.ts";

export const CAMPS = ["jacobite", "government"] as const;
/** One of the campaign's two sides. */
export type Camp = (typeof CAMPS)[number];
export const campSchema = z.enum(CAMPS);

export function enemyOf(side: Camp): Camp {
  return side === "jacobite" ? "government" : "jacobite";
}

export function bySide<T extends z.ZodType>(schema: T): z.ZodObject<{ jacobite: T; government: T }, z.core.$strict> {
  return z.strictObject({ jacobite: schema, government: schema });
}

const LONGEST_DAYS = 1100;

const contingentSchema = musterSchema.extend({ name: nameSchema, units: musterSchema.shape.units.min(1) });
export type Contingent = z.infer<typeof contingentSchema>;

const openingForceSchema = contingentSchema.extend({
  side: campSchema,
  place: placeName,
  /** It starts within the walls. */
  garrison: z.boolean().default(false),
  /** The enemy starts with no report of it. */
  secret: z.boolean().default(false),
  /** It starts under orders to march there. */
  marchingTo: placeName.optional(),
});

const arrivalSchema = contingentSchema.extend({ side: campSchema, date: writtenDate, place: placeName });
const seaborneSchema = arrivalSchema.extend({
  /** It must land at a port. */
  bySea: z.boolean().default(false),
});

const recruitSchema = z.union([
  nameSchema,
  z.strictObject({
    name: nameSchema,
    fightsAs: z.enum(REGIMENT_TYPES.filter((type) => TROOP_KINDS[type].arm === "foot")),
  }),
]);

/** The places and people that the rules speak of. */
const landmarksSchema = z.strictObject({
  capitals: bySide(placeName),
  /** Where a retreat makes for, when it has a choice of roads. */
  refuges: bySide(placeName),
  /** Fortresses that are worth more to the Cause than the rest. */
  prizes: z.array(placeName).max(50).default([]),
  /** Open places in Scotland that start in the Government's hands. */
  loyal: z.array(placeName).max(400).default([]),
  /** Places in an English region that do not count as England. */
  notEngland: z.array(placeName).max(50).default([]),
  /** The commander whose capture ends the rising, and who is the Jacobite headquarters. */
  prince: nameSchema,
  /** The region to which a garrison must go when it promises to leave its own, where that is not the usual one. */
  withdrawals: bySide(z.partialRecord(z.enum(REGIONS), z.enum(REGIONS)).optional()).optional(),
  /** Commanders who are slow to start a march. */
  sluggards: z.array(nameSchema).max(20).default([]),
});
export type Landmarks = z.infer<typeof landmarksSchema>;

const fields = scenarioSchema.extend({
  sides: z.tuple([z.literal("jacobite"), z.literal("government")]).default(["jacobite", "government"]),
  traits: traitsMark,
  start: writtenDate,
  end: writtenDate,
  places: z.array(placeSchema).min(2).max(400).default(STANDARD_MAP.places),
  roads: z.array(roadSchema).min(1).max(1200).default(STANDARD_MAP.roads),
  landmarks: landmarksSchema,
  /** The siege system of each fortress that does not use the printed one. */
  siegeSystems: z.record(placeName, z.enum(SIEGE_SYSTEMS.map(({ id }) => id))).default({}),
  /** What some siege systems ask of a fortress and its governor. */
  circumstances: z.record(placeName, circumstancesSchema.omit({ stormsThisYear: true })).default({}),
  forces: z.array(openingForceSchema).min(2).max(200),
  arrivals: z.array(seaborneSchema).max(200).default([]),
  france: z.strictObject({
    port: placeName,
    /** One for each landing that may be made at the port. */
    landings: z.array(contingentSchema).max(20),
    beach: placeName,
    invasion: contingentSchema,
  }),
  /** The regiments raised in each region, taken in order. Any more are of the last one's type. */
  recruits: bySide(z.partialRecord(z.enum(REGIONS), z.array(recruitSchema).max(100)).default({})).prefault({}),
});
export type CampaignScenario = z.infer<typeof fields>;

type Blame = (path: Path, message: string) => void;

function checkMap({ places, roads }: CampaignScenario, fault: Blame): boolean {
  const names = places.map(({ name }) => name);
  const joined = new Set<string>();
  for (const [at, name] of names.entries()) {
    if (names.indexOf(name) < at) fault(["places", at, "name"], `There are two places called ${name}.`);
  }
  for (const [at, { from, to }] of roads.entries()) {
    const pair = JSON.stringify([from, to].sort());
    if (from === to) fault(["roads", at], `A road must join two different places, not ${from} to itself.`);
    if (joined.has(pair)) fault(["roads", at], `There are two roads between ${from} and ${to}.`);
    joined.add(pair);
  }
  return roads.every(({ from, to }) => names.includes(from) && names.includes(to));
}

function placesNamed(scenario: CampaignScenario): [Path, string | undefined][] {
  const { roads, landmarks, forces, arrivals, france, siegeSystems } = scenario;
  const each = <T>(items: readonly T[], path: Path, ...keys: (keyof T & string)[]): [Path, string | undefined][] =>
    items.flatMap((item, at) => keys.map((key): [Path, string] => [[...path, at, key], item[key] as string]));
  return [
    ...each(roads, ["roads"], "from", "to"),
    ...each(forces, ["forces"], "place", "marchingTo"),
    ...each(arrivals, ["arrivals"], "place"),
    ...(["capitals", "refuges", "prizes", "loyal", "notEngland"] as const).flatMap((group) =>
      Object.entries(landmarks[group]).map(([key, name]): [Path, string] => [["landmarks", group, key], name]),
    ),
    ...Object.keys(siegeSystems).map((name): [Path, string] => [["siegeSystems", name], name]),
    ...Object.keys(scenario.circumstances).map((name): [Path, string] => [["circumstances", name], name]),
    [["france", "port"], france.port],
    [["france", "beach"], france.beach],
  ];
}

function checkForces(
  { places, forces, arrivals, france, landmarks, siegeSystems, circumstances }: CampaignScenario,
  fault: Blame,
): void {
  const isOpen = (name: string): boolean => places.find((place) => place.name === name)?.fortress === null;
  for (const [key, byPlace] of Object.entries({ siegeSystems, circumstances })) {
    for (const name of Object.keys(byPlace)) if (isOpen(name)) fault([key, name], `${name} has no walls.`);
  }
  for (const [at, { garrison, place }] of forces.entries()) {
    if (garrison && isOpen(place)) fault(["forces", at, "garrison"], `${place} has no walls to garrison.`);
    if (garrison && forces.findIndex((other) => other.garrison && other.place === place) < at)
      fault(["forces", at, "garrison"], `${place} has a garrison already.`);
  }
  const officers = (list: readonly Contingent[]): string[] =>
    list.flatMap((each) => each.commanders.map(({ name }) => name));
  const jacobites = officers(forces.filter(({ side }) => side === "jacobite"));
  if (!jacobites.includes(landmarks.prince))
    fault(
      ["landmarks", "prince"],
      `The Prince must start with a Jacobite force. ${noSuch("Jacobite commander", landmarks.prince, jacobites)}`,
    );
  const everyone = officers([...forces, ...arrivals, ...france.landings, france.invasion]);
  for (const twin of new Set(everyone.filter((name, at) => name && everyone.indexOf(name) < at))) {
    const at = forces.findLastIndex((force) => officers([force]).includes(twin));
    fault(at < 0 ? ["arrivals"] : ["forces", at], `There are two commanders called ${twin}.`);
  }
  for (const [at, name] of landmarks.sluggards.entries()) {
    if (!everyone.includes(name)) fault(["landmarks", "sluggards", at], noSuch("commander", name, everyone));
  }
}

function crossCheck(scenario: CampaignScenario, fault: Blame): void {
  const days = parseDate(scenario.end) - parseDate(scenario.start);
  if (days < 1 || days > LONGEST_DAYS)
    fault(["end"], `The last day must be from 1 to ${LONGEST_DAYS} days after the first.`);
  const names = scenario.places.map(({ name }) => name);
  for (const [path, name] of placesNamed(scenario)) {
    if (name !== undefined && !names.includes(name)) fault(path, noSuch("place", name, names));
  }
  checkForces(scenario, fault);
  const [first = ""] = names;
  if (!checkMap(scenario, fault)) return;
  const reached = atlasOf(scenario).around(first);
  for (const [at, name] of names.entries()) {
    if (!reached.has(name)) fault(["places", at], `No road leads from ${first} to ${name}.`);
  }
}

export const campaignScenarioSchema: z.ZodType<CampaignScenario> = fields.superRefine((scenario, context) =>
  crossCheck(scenario, (path, message) => report(context, [{ path, message }])),
);

/** Garrisons that are too large for their walls. */
export function campaignFaults({ forces, places }: CampaignScenario, { shelter }: CampaignBook): Fault[] {
  return forces.flatMap((force, at) => {
    const kind = force.garrison && places.find(({ name }) => name === force.place)?.fortress;
    if (!kind || points(force) <= shelter[kind]) return [];
    const room = `${capitalised(force.place)} shelters ${counted(shelter[kind], "point")}`;
    return { path: ["forces", at, "garrison"], message: `${room}, but ${force.name} has ${points(force)}.` };
  });
}
