import { z } from "zod";
import { drawsSchema } from "../dice/seeded.ts";
import { requestSchema, thrownSchema } from "../dice/thrown.ts";
import { playerSchema } from "./bot.ts";
import type { Types } from "./game.ts";
import { patchSchema } from "./patch.ts";
import { nameSchema } from "./scenario.ts";

export const SAVE_FORMAT = 1;

const eventSchema = z.object({
  when: z.string(),
  text: z.string(),
  rule: z.string().optional(),
  to: z.array(z.string()).readonly().optional(),
  weight: z.enum(["major", "minor"]).optional(),
  about: z.array(z.string()).readonly().optional(),
  rolls: z.array(thrownSchema).readonly(),
});
export type GameEvent = z.infer<typeof eventSchema>;

/** The umpire's edit of one value in the state. Leaving `value` out removes it. */
export const overrideSchema = z.object({
  path: patchSchema.shape.path,
  value: z.unknown().optional(),
  note: z.string().trim().min(1).max(500),
});
export type Override = z.infer<typeof overrideSchema>;

/** What set a step going. A note changes nothing: it records something done to the game, such as a rewind. */
const deedSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("action"), seat: z.string(), action: z.unknown(), why: z.string().optional() }),
  z.object({ kind: z.literal("tick") }),
  z.object({ kind: z.literal("override"), override: overrideSchema }),
  z.object({ kind: z.literal("note") }),
]);
export type Deed = z.infer<typeof deedSchema>;

const entrySchema = z.object({
  deed: deedSchema,
  events: z.array(eventSchema).readonly(),
  patches: z.array(patchSchema).readonly(),
});
export type JournalEntry = z.infer<typeof entrySchema>;

/** A step that has stopped for real dice. `answers` holds each handful so far; null stands for one left to the seed. */
const waitingSchema = z.object({
  deed: deedSchema,
  answers: z.array(z.array(z.int()).readonly().nullable()).readonly(),
  roller: z.string(),
  request: requestSchema,
});
export type Waiting = z.infer<typeof waitingSchema>;

/** The clauses whose dice a seat throws by hand. */
export const typedSchema = z.union([z.literal("all"), z.array(z.string().max(80)).max(200).readonly()]);
export type Typed = z.infer<typeof typedSchema>;

/** A save's frame. Its scenario, books and state are checked by their own game. */
export const saveSchema = z.object({
  product: z.literal("chamade"),
  format: z.literal(SAVE_FORMAT),
  title: nameSchema,
  seed: z.string().min(1).max(200),
  scenario: z.unknown(),
  books: z.unknown(),
  players: z.record(z.string(), playerSchema),
  typed: z.record(z.string(), typedSchema),
  /** False when two players want nobody to see both sides. The umpire's seat then opens only at the end. */
  umpired: z.boolean(),
  /** How many commands each seat has given. It never goes back, so a repeated command is recognised. */
  commands: z.record(z.string(), z.int().min(0)),
  /** Everything that an undo takes back. */
  position: z.object({ state: z.unknown(), draws: drawsSchema, actions: z.record(z.string(), z.int().min(0)) }),
  waiting: waitingSchema.nullable(),
  journal: z.array(entrySchema).readonly(),
});
type Frame = z.infer<typeof saveSchema>;

export type Position<T extends Types = Types> = Omit<Frame["position"], "state"> & { state: T["state"] };

/** A whole game. It is never changed in place: every step gives a new one. */
export type Save<T extends Types = Types> = Readonly<
  Omit<Frame, "scenario" | "books" | "position"> & { scenario: T["scenario"]; books: T["books"]; position: Position<T> }
>;
