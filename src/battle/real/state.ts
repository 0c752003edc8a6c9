import { z } from "zod";
import type { Choice } from "../../engine/game.ts";
import type { Seat, Side } from "../../engine/scenario.ts";
import type { Battle } from "../scenario.ts";
import { memorySchema, type Question, questionSchema } from "./enquiry.ts";
import { type Dial, type Entry, TEMPERS } from "./table.ts";

const id = z.string().max(300);

const doSchema = z.strictObject({ type: z.literal("do"), deed: id, unit: id.optional() });
/** The solo opponent's next step. It cannot see the table, so this also hands its questions to the other side. */
const soloSchema = z.strictObject({ type: z.literal("solo"), temper: z.enum(TEMPERS) });

export const realActionSchema = z.discriminatedUnion("type", [
  doSchema,
  soloSchema,
  z.strictObject({ type: z.literal("answer"), answer: id }),
  z.strictObject({ type: z.literal("cancel") }),
  z.strictObject({ type: z.literal("correct"), unit: id, field: id, value: z.int().min(0) }),
]);
export type RealAction = z.infer<typeof realActionSchema>;

/** A step that has stopped at a question, with all that is needed to run it again as far as that. */
const pendingSchema = z.object({
  /** None for a phase that plays itself. */
  by: z.object({ side: z.string(), action: z.union([doSchema, soloSchema]) }).nullable(),
  answers: z.array(z.string()),
  faces: z.array(z.array(z.int())),
  /** The lines that are in the log already. */
  told: z.int().min(0),
  question: questionSchema,
});
export type Pending = z.infer<typeof pendingSchema>;

const frameSchema = z.object({
  memory: memorySchema,
  pending: pendingSchema.nullable(),
  /** The side that questions are put to: the last to have had the phone. */
  holder: z.string(),
  /** The sides that the solo opponent plays, and what it has seen to in this phase. */
  automata: z.array(z.string()),
  seenTo: z.array(z.string()),
});

export type RealState<Board = object> = z.infer<typeof frameSchema> & { board: Board };

export function realStateSchema<Board>(board: z.ZodType<Board>): z.ZodType<RealState<Board>> {
  return frameSchema.extend({ board }) as unknown as z.ZodType<RealState<Board>>;
}

export interface RealView {
  readonly seat: Seat;
  readonly due: readonly Side[];
  readonly prompt: string;
  readonly asking: boolean;
  /** Only for the seat that is asked. */
  readonly question: Question | null;
  /** Whether the solo opponent could hand the question to a person. */
  readonly mayHandOver: boolean;
  readonly offers: readonly Choice<RealAction>[];
  readonly reminders: readonly string[];
  readonly roster: readonly Entry<Omit<Dial, "set">>[];
}

export interface RealTypes {
  readonly scenario: Battle;
  readonly books: object;
  readonly state: RealState;
  readonly action: RealAction;
  readonly view: RealView;
}
