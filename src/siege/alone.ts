import { z } from "zod";
import { CALENDARS, writtenDate } from "../base/calendar.ts";
import type { Seat } from "../engine/scenario.ts";
import { nameSchema, scenarioSchema, sideSchema } from "../engine/scenario.ts";
import { type Fight, FORTRESSES, fightSchema, placeTraitsSchema } from "../fight/fight.ts";
import { unitsLostSchema } from "../fight/losses.ts";
import { musterSchema, partySchema } from "../fight/troops.ts";
import { fightActionSchemas } from "../settling/settling.ts";
import { WEATHERS } from "../table/weather.ts";
import type { SiegeBooks } from "./book.ts";
import { circumstancesSchema, type Lines, type Siege, siegeSchema } from "./siege.ts";

// The scenario, state, actions and view of a siege that is played alone.

const armySchema = musterSchema.extend({ side: sideSchema, name: nameSchema, units: musterSchema.shape.units.min(1) });

export const siegeScenarioSchema = scenarioSchema
  .extend({
    calendar: z.enum(CALENDARS).default("old-style"),
    place: nameSchema,
    ...placeTraitsSchema.shape,
    kind: z.enum(FORTRESSES),
    /** The day of the first summons. */
    date: writtenDate,
    weather: z.enum(WEATHERS).default("clear"),
    besieger: armySchema,
    garrison: armySchema,
    circumstances: circumstancesSchema.optional(),
    /** Forces of the garrison's side that attack the besieger, each so many days after the first summons. */
    reliefs: z
      .array(armySchema.omit({ side: true }).extend({ day: z.int().min(1).max(1000) }))
      .max(20)
      .refine((reliefs) => new Set(reliefs.map(({ day }) => day)).size === reliefs.length, "expected one relief a day")
      .optional(),
  })
  .refine(
    ({ sides, besieger, garrison }) =>
      besieger.side !== garrison.side && [besieger, garrison].every(({ side }) => sides.includes(side)),
    {
      path: ["garrison", "side"],
      message: "expected the besieger and the garrison to take one of the scenario's sides each",
    },
  );
export type SiegeScenario = z.infer<typeof siegeScenarioSchema>;

const stateFrame = z.object({
  besieger: partySchema,
  garrison: partySchema,
  fight: fightSchema.nullable(),
  /** The relieving force, while its battle is open. */
  relief: partySchema.optional(),
  fightsFought: z.int().min(0),
  /** How the besieger has asked for the days to run: one, or all until something happens. */
  pace: z.enum(["halted", "one-day", "onward"]),
  /** What the captor has made of the place. */
  fate: z.enum(["garrisoned", "slighted"]).nullable(),
});
export type SiegeState<Progress = unknown> = z.infer<typeof stateFrame> & { siege: Siege<Progress> };

export function siegeStateSchema<Progress>(progress: z.ZodType<Progress>): z.ZodType<SiegeState<Progress>> {
  return stateFrame.extend({ siege: siegeSchema(progress) });
}

export const siegeActionSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("answer"), option: z.string(), words: z.string().trim().max(400).optional() }),
  z.strictObject({ type: z.literal("advance") }),
  z.strictObject({ type: z.literal("wait") }),
  z.strictObject({ type: z.literal("withdraw") }),
  z.strictObject({ type: z.literal("lose"), units: unitsLostSchema }),
  ...fightActionSchemas,
]);
export type SiegeAction = z.infer<typeof siegeActionSchema>;

/** Besieger and garrison are in plain sight of each other, so every seat sees the same unless the system has secrets. */
export interface SiegeView<Progress = unknown> {
  readonly seat: Seat;
  /** The date of day 0. */
  readonly summoned: number;
  readonly lines: Lines;
  readonly siege: Siege<Progress>;
  readonly fight: Fight | null;
  readonly fate: SiegeState["fate"];
}

export interface SiegeTypes<Progress = unknown, Books extends SiegeBooks = SiegeBooks> {
  readonly scenario: SiegeScenario;
  readonly books: Books;
  readonly state: SiegeState<Progress>;
  readonly action: SiegeAction;
  readonly view: SiegeView<Progress>;
}
