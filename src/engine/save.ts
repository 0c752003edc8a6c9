import { z } from "zod";
import { drawsSchema } from "../dice/seeded.ts";
import { requestSchema, thrownSchema } from "../dice/thrown.ts";
import { type Player, playerSchema } from "./bot.ts";
import { type EditRequest, editSchema } from "./edits.ts";
import type { Types } from "./game.ts";
import { patchSchema } from "./patch.ts";
import { FORMAT, nameSchema, UMPIRE } from "./scenario.ts";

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
export type Override = z.infer<typeof overrideSchema> | EditRequest;

/** What set a step going. A note changes nothing: it records something done to the game, such as a rewind. */
const deedSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("action"),
    seat: z.string(),
    action: z.unknown(),
    why: z.string().optional(),
    bot: z.literal(true).optional(),
    /** The seat that accepted it, if it had to be proposed. */
    agreed: z.string().optional(),
  }),
  z.object({ kind: z.literal("tick") }),
  z.object({ kind: z.literal("override"), override: z.union([overrideSchema, editSchema]) }),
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

/** `of` is the seat that is asked, where the other side has several. */
const parties = { by: z.string(), of: z.string().optional() };

/** What one side has asked the other to agree to. A rewind would keep so many `entries` of the journal. */
const proposalSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("action"), ...parties, action: z.unknown() }),
  z.object({ kind: z.literal("rewind"), ...parties, entries: z.int().min(0), moment: z.string() }),
]);
export type Proposal = z.infer<typeof proposalSchema>;

/** A weekday, with Sunday as 0, and a time in a named zone. */
export const deadlineSchema = z.strictObject({
  weekday: z.int().min(0).max(6),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "expected a time such as 20:00"),
  zone: z.string().min(1).max(60),
});

/** What a seat asks its followers. If it is binding, the action of the answer that wins is carried out. */
export const questionSchema = z.strictObject({
  question: z.string().trim().min(1).max(400),
  options: z
    .array(z.strictObject({ label: nameSchema, action: z.unknown().optional() }))
    .min(2)
    .max(8),
  binding: z.boolean(),
});

const pollSchema = questionSchema.extend({
  /** The secret part of its link. */
  token: z.string(),
  seat: z.string(),
  /** Each voter's answer, by its place in the list. */
  ballots: z.record(z.string(), z.int().min(0)),
  /** The moment of the game at which it was closed. */
  closed: z.string().optional(),
});
export type Poll = z.infer<typeof pollSchema>;

export function hasOnePerson(players: Readonly<Record<string, Player>>): boolean {
  return Object.values(players).filter((player) => player === "person").length <= 1;
}

const frameSchema = z.object({
  product: z.literal("chamade"),
  format: z.literal([1, FORMAT]),
  title: nameSchema,
  seed: z.string().min(1).max(200),
  scenario: z.unknown(),
  books: z.unknown(),
  players: z.record(z.string(), playerSchema),
  typed: z.record(z.string(), typedSchema),
  /** False when two players want nobody to see both sides. The umpire's seat then opens only at the end. */
  umpired: z.boolean(),
  /** True until a second person has had a side, or the game is set up for a club. Only then does a bot agree to things. */
  solo: z.boolean().optional(),
  typedForbidden: z.boolean().optional(),
  /** For a battle that is played with figures, and has no positions. */
  table: z.literal("real").optional(),
  proposal: proposalSchema.optional(),
  /** It next falls `at` so many milliseconds since 1970, and is for that `week` of the game. */
  deadline: deadlineSchema.extend({ at: z.number(), week: z.int() }).optional(),
  polls: z.array(pollSchema).optional(),
  /** When each seat that is waited for began to be, in milliseconds since 1970. */
  since: z.record(z.string(), z.number()).optional(),
  /** At a table: the side that each general of its campaign sits for. */
  deputies: z.record(z.string(), z.string()).optional(),
  /** How often the game has been turned back in everybody's sight. */
  rewinds: z.int().min(0).optional(),
  /** The last number that each seat has spent or been overtaken at. It never goes back. */
  commands: z.record(z.string(), z.int().min(0)),
  /** Each seat's last command, to know it by if it comes again. */
  lastCommands: z.record(z.string(), z.object({ number: z.int(), checksum: z.string() })).optional(),
  /** Everything that an undo takes back. */
  position: z.object({ state: z.unknown(), draws: drawsSchema, actions: z.record(z.string(), z.int().min(0)) }),
  waiting: waitingSchema.nullable(),
  journal: z.array(entrySchema).readonly(),
});

/** For a file that does not say. A side can have been lent to a bot only by a command from its own seat or the umpire's. */
function wasAlwaysSolo({ players, commands }: z.infer<typeof frameSchema>): boolean {
  const lent = Object.keys(players).some((side) => players[side] !== "person" && commands[side]);
  return hasOnePerson(players) && !lent && !commands[UMPIRE];
}

/** A save's frame. Its scenario, books and state are checked by their own game. */
export const saveSchema = frameSchema.transform((frame) => ({ ...frame, solo: frame.solo ?? wasAlwaysSolo(frame) }));
type Frame = z.infer<typeof saveSchema>;

export type Position<T extends Types = Types> = Omit<Frame["position"], "state"> & { state: T["state"] };

/** A whole game. It is never changed in place: every step gives a new one. */
export type Save<T extends Types = Types> = Readonly<
  Omit<Frame, "scenario" | "books" | "position"> & { scenario: T["scenario"]; books: T["books"]; position: Position<T> }
>;
