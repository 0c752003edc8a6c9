import { z } from "zod";
import { CALENDARS, writtenDate } from "../base/calendar.ts";
import { report } from "../base/gate.ts";
import { nameSchema, scenarioSchema, sideSchema } from "../engine/scenario.ts";
import { circumstancesSchema } from "../siege/siege.ts";
import { SIEGE_SYSTEMS } from "../sieges/index.ts";
import { pictureSchema, placeName, placeSchema, roadSchema } from "./map/map.ts";
import { standardMap } from "./map/standard-map.ts";
import { faultsOfSense } from "./scenario-checks.ts";
import { bySide, particularsSchema } from "./war/particulars.ts";
import { contingentSchema } from "./war/vocabulary.ts";

const openingForceSchema = contingentSchema.extend({
  side: sideSchema,
  place: placeName,
  /** It starts within the walls. */
  garrison: z.boolean().default(false),
  /** The enemy starts with no report of it. */
  secret: z.boolean().default(false),
  /** It starts under orders to march there. */
  marchingTo: placeName.optional(),
});

const arrivalSchema = contingentSchema.extend({
  side: sideSchema,
  date: writtenDate,
  place: placeName,
  /** It must land at a port. */
  bySea: z.boolean().default(false),
});

/** The places and people that the rules speak of. */
const landmarksSchema = z.strictObject({
  capitals: bySide(placeName),
  /** Where a retreat makes for, when it has a choice of roads. Left out, the capital. */
  refuges: bySide(placeName).default({}),
  /** The commander to whom a side's news is brought. Left out, it goes to the capital. */
  headquarters: bySide(nameSchema).default({}),
  /** Fortresses that are worth more than the rest. */
  prizes: z.array(placeName).max(50).default([]),
  /** Commanders who are slow to start a march. */
  sluggards: z.array(nameSchema).max(20).default([]),
});
export type Landmarks = z.infer<typeof landmarksSchema>;

const fields = scenarioSchema.extend({
  calendar: z.enum(CALENDARS).default("new-style"),
  start: writtenDate,
  end: writtenDate,
  /** The user's own picture of the country, in place of the drawn map. */
  map: pictureSchema.optional(),
  places: z
    .array(placeSchema)
    .min(2)
    .max(400)
    .default(() => standardMap().places),
  roads: z
    .array(roadSchema)
    .min(1)
    .max(1200)
    .default(() => standardMap().roads),
  landmarks: landmarksSchema,
  /** The siege system of each fortress that does not use the printed one. */
  siegeSystems: z.record(placeName, z.enum(SIEGE_SYSTEMS.map(({ id }) => id))).default({}),
  /** What some siege systems ask of a fortress and its governor. */
  circumstances: z.record(placeName, circumstancesSchema.omit({ stormsThisYear: true })).default({}),
  forces: z.array(openingForceSchema).min(2).max(200),
  arrivals: z.array(arrivalSchema).max(200).default([]),
  /** Seats that each command one force. Seniority 1 is the highest; without it they rank as listed, after the rest. */
  generals: z
    .array(
      z.strictObject({
        seat: sideSchema,
        side: sideSchema,
        commander: nameSchema,
        seniority: z.int().min(1).max(99).optional(),
      }),
    )
    .min(1)
    .max(24)
    .optional(),
  ...particularsSchema.shape,
});
export type CampaignScenario = z.infer<typeof fields>;

export const campaignScenarioSchema: z.ZodType<CampaignScenario> = fields.superRefine((scenario, context) =>
  report(context, faultsOfSense(scenario)),
);
