import { z } from "zod";
import { BATTLES } from "../../battles/index.ts";
import { nameSchema, sideSchema, slug } from "../../engine/scenario.ts";
import { GROUNDS } from "../../fight/ground.ts";
import { TROOP_KINDS } from "../../fight/troop-types.ts";
import { ARMS, GRADES, REGIMENT_TYPES } from "../../fight/troops.ts";
import { WEATHERS } from "../../table/weather.ts";
import { placeName } from "../map/map.ts";
import { figureSchema } from "./figures.ts";
import { aimSchema, eventSchema, sentence, whenSchema } from "./vocabulary.ts";

// What one war has and another has not. Whatever is left out is absent from the game.

export function bySide<T extends z.ZodType>(schema: T): z.ZodRecord<typeof sideSchema, T> {
  return z.record(sideSchema, schema);
}

const weatherTable = z.array(z.enum(WEATHERS)).min(1).max(20);

const seasonSchema = z.strictObject({
  name: nameSchema,
  months: z.array(z.int().min(1).max(12)).min(1).max(12),
  /** Added to the weather's die. */
  add: figureSchema().optional(),
  weather: weatherTable.optional(),
});

const regionSchema = z.strictObject({
  /** What its battlefields look like. */
  ground: z.enum(GROUNDS).optional(),
  /** The region to which each side's garrisons go when they promise to leave this one. */
  withdrawal: bySide(nameSchema).optional(),
  /** The score on which each side hears of an enemy here. */
  news: bySide(figureSchema(1, 7)).optional(),
});

/** Several regions under one name, such as a kingdom. */
const areaSchema = z.strictObject({
  regions: z.array(nameSchema).max(400),
  except: z.array(placeName).max(400).optional(),
});

/** A regiment is of the kind that it names. One that names none is of the kind whose id is its arm. */
const kindSchema = z.strictObject({
  id: slug,
  /** Left out, it is for both sides. */
  side: sideSchema.optional(),
  /** "British foot" */
  name: nameSchema.optional(),
  arm: z.enum(ARMS).optional(),
  /** Miles a day. */
  pace: figureSchema(1).optional(),
  /** What it becomes under each battle system. Left out, that follows from its arm and grade. */
  tables: z
    .strictObject(Object.fromEntries(BATTLES.map(({ id, staging }) => [id, z.enum(staging.types)])))
    .partial()
    .optional(),
});
export type Kind = z.infer<typeof kindSchema>;

/** A public count from 0 to `most`, such as a side's morale. */
const trackSchema = z.strictObject({
  id: slug,
  /** As it stands in a sentence: "the King's favour". */
  name: nameSchema,
  /** The side whose fortunes it follows. */
  side: sideSchema,
  start: figureSchema(0),
  most: figureSchema(1),
  /** For a fortress taken from a garrison, until it is lost again; and for one of the prizes. */
  fortress: figureSchema().optional(),
  prize: figureSchema().optional(),
  /** Won or lost with a battle in which the loser had at least `battlePoints`. */
  battle: figureSchema().optional(),
  battlePoints: figureSchema(0).optional(),
  /** The clause of the campaign's rules that describes it, if one does. */
  clause: slug.optional(),
});
export type Track = z.infer<typeof trackSchema>;

const recruitSchema = z.union([
  nameSchema,
  z.strictObject({
    name: nameSchema,
    fightsAs: z.enum(REGIMENT_TYPES.filter((type) => TROOP_KINDS[type].arm === "foot")),
  }),
]);

const levySchema = z.strictObject({
  region: nameSchema,
  /** Each month: one unless given. */
  rolls: figureSchema(0, 10).optional(),
  /** Only while the side has troops in the region. */
  ifPresent: z.boolean().optional(),
  /** Raw foot unless given. */
  arm: z.enum(ARMS).optional(),
  grade: z.enum(GRADES).optional(),
  kind: slug.optional(),
  /** The regiments, taken in order. Any more are of the last one's type. */
  names: z.array(recruitSchema).max(100).optional(),
});
export type Levy = z.infer<typeof levySchema>;

const recruitingSchema = z.strictObject({
  levies: z.array(levySchema).max(100),
  modifiers: z
    .array(z.strictObject({ by: figureSchema(), why: sentence, when: whenSchema }))
    .max(20)
    .optional(),
  /** It may offer a great castle a truce, and pays for it in recruits. */
  truce: z.boolean().optional(),
});

/** Worsens desertion from any force that has the side, the kind of troops and the whereabouts given. */
const hardshipSchema = z.strictObject({
  why: sentence,
  side: sideSchema.optional(),
  kind: slug.optional(),
  in: nameSchema.optional(),
  when: whenSchema,
});

export const particularsSchema = z.object({
  /** The week's weather for a score of 1, 2, 3… Left out, the book's. */
  weather: weatherTable.optional(),
  seasons: z.array(seasonSchema).max(12).default([]),
  regions: z.record(placeName, regionSchema).default({}),
  areas: z.record(placeName, areaSchema).default({}),
  kinds: z.array(kindSchema).max(100).default([]),
  /** Points that each side may ship in a week. */
  shipping: bySide(figureSchema(0)).default({}),
  recruiting: bySide(recruitingSchema).default({}),
  desertion: z.strictObject({ hardships: z.array(hardshipSchema).max(20).default([]) }).optional(),
  tracks: z.array(trackSchema).max(10).default([]),
  /** Tried in order, each evening. */
  events: z.array(eventSchema).max(200).default([]),
  /** The first that is met ends the campaign. */
  aims: z.array(aimSchema).max(50).default([]),
});
export type Particulars = z.infer<typeof particularsSchema>;
