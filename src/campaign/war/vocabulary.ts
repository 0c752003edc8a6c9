import { z } from "zod";
import { writtenDate } from "../../base/calendar.ts";
import { nameSchema, sideSchema, slug } from "../../engine/scenario.ts";
import { musterSchema } from "../../fight/troops.ts";
import { WEATHERS } from "../../table/weather.ts";
import { placeName } from "../map/map.ts";
import { figureSchema } from "./figures.ts";

// The conditions and effects in which a war's events and aims are written. Each is one sentence with blanks, and a
// field's name says what fills it: see mentions.ts.

const side = sideSchema;
const place = placeName;
/** The name of an area, a region or a place. */
const zone = nameSchema;
const count = figureSchema(0);
export const sentence = z.string().trim().min(1).max(400);

export const contingentSchema = musterSchema.extend({ name: nameSchema, units: musterSchema.shape.units.min(1) });
export type Contingent = z.infer<typeof contingentSchema>;

const not = z.boolean().optional();

const TESTS = [
  /** With `walls`, the fortress and not merely the town below a great castle. */
  z.strictObject({ is: z.literal("holds"), not, side, place, walls: z.boolean().optional() }),
  z.strictObject({ is: z.literal("friendly"), not, side, place }),
  z.strictObject({ is: z.literal("besieged"), not, place }),
  z.strictObject({
    is: z.literal("owns"),
    not,
    side,
    atLeast: count,
    what: z.enum(["places", "fortresses"]),
    in: zone.optional(),
  }),
  /** It owns more fortresses than the enemy, or as many and more places. */
  z.strictObject({ is: z.literal("ahead"), not, side }),
  /** In points. Troops under terms of surrender count only with `all`. */
  z.strictObject({
    is: z.literal("troops"),
    not,
    side,
    atLeast: count,
    in: zone.optional(),
    all: z.boolean().optional(),
  }),
  z.strictObject({ is: z.literal("present"), not, commander: nameSchema, in: zone }),
  z.strictObject({ is: z.literal("taken"), not, commander: nameSchema }),
  z.strictObject({ is: z.literal("track"), not, track: slug, atLeast: count }),
  /** On or after it. */
  z.strictObject({ is: z.literal("date"), not, date: writtenDate }),
  z.strictObject({ is: z.literal("weather"), not, weather: z.enum(WEATHERS) }),
  z.strictObject({ is: z.literal("happened"), not, event: slug, daysAgo: count.optional() }),
  /** An event's dice were thrown today. */
  z.strictObject({
    is: z.literal("rolled"),
    not,
    event: slug,
    atLeast: figureSchema(),
    plus: figureSchema().optional(),
  }),
] as const;

const anySchema = z.strictObject({
  is: z.literal("any"),
  not,
  of: z.array(z.discriminatedUnion("is", TESTS)).min(1).max(400),
});
const conditionSchema = z.discriminatedUnion("is", [...TESTS, anySchema]);
export type Condition = z.infer<typeof conditionSchema>;

/** All of them must be so. */
export const whenSchema = z.array(conditionSchema).max(40).optional();

const effectSchema = z.discriminatedUnion("do", [
  z.strictObject({ do: z.literal("shift"), track: slug, by: figureSchema(), why: sentence.optional() }),
  /** At the nearest friendly place, or with `bySea` port, if its own is not friendly. */
  z.strictObject({ do: z.literal("arrive"), side, place, force: contingentSchema, bySea: z.boolean().optional() }),
  /** At that very place whoever holds it, and in the sight of all. */
  z.strictObject({ do: z.literal("invade"), side, place, force: contingentSchema }),
  /** Every regiment of a kind, and a commander, leave the war. Those who are besieged stay. */
  z.strictObject({ do: z.literal("recall"), side, kind: slug.optional(), commander: nameSchema.optional() }),
  /** From its largest force in the open. */
  z.strictObject({ do: z.literal("lose"), side, points: count, in: zone.optional() }),
  /** Unless it is besieged, or the other side has a garrison in it. */
  z.strictObject({ do: z.literal("give"), side, place }),
]);
export type Effect = z.infer<typeof effectSchema>;

export const eventSchema = z.strictObject({
  id: slug,
  /** Not before this day. */
  date: writtenDate.optional(),
  /** Only on Sundays, or on the first of a month. */
  every: z.enum(["week", "month"]).optional(),
  /** A monthly event waits for this month to come round. */
  fromMonth: figureSchema(1, 12).optional(),
  when: whenSchema,
  /** Left out, it happens once. `each-time` is whenever its conditions come true afresh. */
  repeat: z.enum(["each-time", "always"]).optional(),
  /** Secret dice, with a track added. With `atLeast`, a lower score means that it does not happen that day. */
  roll: z
    .strictObject({
      label: nameSchema,
      dice: z.int().min(1).max(10).optional(),
      track: slug.optional(),
      atLeast: figureSchema().optional(),
    })
    .optional(),
  say: sentence.optional(),
  /** Who is told: a side or the umpire. Left out, everybody is. */
  to: slug.optional(),
  effects: z.array(effectSchema).max(20).optional(),
  /** The clause of the campaign's rules that describes it, if one does. */
  clause: slug.optional(),
});
export type WarEvent = z.infer<typeof eventSchema>;

export const aimSchema = z.strictObject({
  /** A side, or `draw`. */
  winner: slug,
  when: whenSchema,
  /** For so many days running. */
  days: figureSchema(1).optional(),
  lastDay: z.boolean().optional(),
  /** The verdict. `{name}` stands for the value of that track. */
  say: sentence.optional(),
});
export type Aim = z.infer<typeof aimSchema>;
