import { z } from "zod";
import { nameSchema } from "../../engine/scenario.ts";
import { FORTRESSES, type PlaceTraits } from "../../fight/fight.ts";

export const REGIONS = ["Highlands", "Lowlands", "Northern England", "Midlands", "Wales", "Southern England"] as const;
export type Region = (typeof REGIONS)[number];

/** Places are looked up by name in plain records, where these names would find something else. */
export const placeName = nameSchema.refine((name) => !(name in {}), "expected another name: that one is reserved");

const located = { latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) };

export const placeSchema = z.strictObject({
  name: placeName,
  /** It keys the dice and the ground of the place, so that another name changes neither. Left out, the name does. */
  id: nameSchema.optional(),
  ...located,
  region: z.enum(REGIONS),
  /** Null for an open place. */
  fortress: z.enum(FORTRESSES).nullable().default(null),
  /** Its bastions hold magazines, which mortars can blow up. */
  magazines: z.boolean().optional().describe("Magazines in its bastions"),
  port: z.boolean().default(false),
  /** For the Jacobites, from 0 to 3. It decides where recruits gather. */
  sympathy: z.int().min(0).max(3).default(1),
  note: z.string().max(400).default(""),
});
export type Place = z.infer<typeof placeSchema>;

export function traitsOf({ id, name, region, magazines }: Place): PlaceTraits {
  return { placeId: id ?? name, region, ...(magazines && { magazines }) };
}

export const roadSchema = z.strictObject({
  from: placeName,
  to: placeName,
  miles: z.number().min(1).max(1000),
  kind: z.enum(["post road", "military road", "track"]).default("track"),
  hill: z.boolean().default(false),
  waypoints: z
    .array(z.strictObject({ name: nameSchema, ...located }))
    .max(40)
    .default([]),
});
export type Road = z.infer<typeof roadSchema>;

export interface CampaignMap {
  readonly places: readonly Place[];
  readonly roads: readonly Road[];
}

/** At a place, or so many miles from it along the road towards another. */
export const spotSchema = z.object({ at: z.string(), toward: z.string().nullable(), miles: z.number().min(0) });
export type Spot = Readonly<z.infer<typeof spotSchema>>;

export function spotAt(place: string): Spot {
  return { at: place, toward: null, miles: 0 };
}

export function isAt(spot: Spot, place: string): boolean {
  return spot.toward === null && spot.at === place;
}

export function inScotland(region: Region): boolean {
  return region === "Highlands" || region === "Lowlands";
}

/** "the Highlands", "Wales" */
export function theRegion(region: Region): string {
  return region.endsWith("lands") ? `the ${region}` : region;
}

/** "at Kelso", "between Kelso and Berwick" */
export function spotInWords({ at, toward }: Spot): string {
  return toward === null ? `at ${at}` : `between ${at} and ${toward}`;
}
