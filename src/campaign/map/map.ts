import { z } from "zod";
import { nameSchema, sideSchema } from "../../engine/scenario.ts";
import { FORTRESSES, type PlaceTraits } from "../../fight/fight.ts";
import type { Particulars } from "../war/particulars.ts";

/** Places are looked up by name in plain records, where these names would find something else. */
export const placeName = nameSchema.refine((name) => !(name in {}), "expected another name: that one is reserved");

const located = { latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) };

export const placeSchema = z.strictObject({
  name: placeName,
  /** It keys the dice and the ground of the place, so that another name changes neither. Left out, the name does. */
  id: nameSchema.optional(),
  ...located,
  region: placeName.default("The country"),
  /** Whose it is at the start, unless the enemy has troops in it. Left out, it is the side's whose capital is nearer. */
  owner: sideSchema.optional(),
  /** Null for an open place. */
  fortress: z.enum(FORTRESSES).nullable().default(null),
  /** Its bastions hold magazines, which mortars can blow up. */
  magazines: z.boolean().optional().describe("Magazines in its bastions"),
  port: z.boolean().default(false),
  /** For the first side, from 0 to 3. It decides where recruits gather. */
  sympathy: z.int().min(0).max(3).default(1),
  note: z.string().max(400).default(""),
});
export type Place = z.infer<typeof placeSchema>;

export function traitsOf(
  { regions }: Pick<Particulars, "regions">,
  { id, name, region, magazines }: Place,
): PlaceTraits {
  const ground = regions[region]?.ground;
  return { placeId: id ?? name, region, ...(ground && { ground }), ...(magazines && { magazines }) };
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

export const MOST_PICTURE_CHARACTERS = 1_500_000;

export const pictureSchema = z.strictObject({
  /** Only kinds of picture that cannot hold a script. */
  picture: z
    .string()
    .max(MOST_PICTURE_CHARACTERS)
    .regex(
      /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+=*$/,
      "expected a PNG, JPEG or WebP picture, as a data: address",
    ),
  /** Its scale: the miles from its left edge to its right. */
  milesAcross: z.number().positive().max(25_000),
  /** Its height over its width. Left out, three quarters. */
  depth: z.number().min(0.1).max(9).optional(),
});
export type Picture = z.infer<typeof pictureSchema>;

export interface CampaignMap {
  readonly places: readonly Place[];
  readonly roads: readonly Road[];
  readonly map?: Picture | undefined;
}

/** At a place, or so many miles from it along the road towards another. */
export const spotSchema = z.object({ at: z.string(), toward: z.string().nullable(), miles: z.number().min(0) });
export type Spot = Readonly<z.infer<typeof spotSchema>>;

export function spotAt(place: string): Spot {
  return { at: place, toward: null, miles: 0 };
}

/** A copy. Spelt out, it has the shape of every other spot, which a spread copy has not. */
export function sameSpot({ at, toward, miles }: Spot): Spot {
  return { at, toward, miles };
}

export function isAt(spot: Spot, place: string): boolean {
  return spot.toward === null && spot.at === place;
}

/** "the Netherlands", "the lakes", "Brabant" */
export function theRegion(region: string): string {
  return /^the /i.test(region) ? `t${region.slice(1)}` : region.endsWith("lands") ? `the ${region}` : region;
}

/** "at Ath", "between Ath and Mons" */
export function spotInWords({ at, toward }: Spot): string {
  return toward === null ? `at ${at}` : `between ${at} and ${toward}`;
}
