import { z } from "zod";
import { nameSchema } from "../../engine/scenario.ts";
import { unitsLostSchema } from "../../fight/losses.ts";
import { fightActionSchemas } from "../../settling/settling.ts";
import { INTENTS, instructionSchema, provisoSchema, STANCES, standingSchema } from "../state.ts";

const id = z.string().max(300);
const ids = z.array(id).max(400);
const count = z.int().min(0).max(200).optional();
const stance = z.enum(STANCES);
export const MOST_PROVISOS = 4;
export const LONGEST_LETTER = 4000;
const text = z.string().trim().min(1).max(LONGEST_LETTER);
const note = z.string().trim().min(1).max(400);

/** Written orders. They are given in the morning, may be changed until the day begins, and are unseen by the enemy. */
const orderSchemas = [
  z.strictObject({
    type: z.literal("march"),
    force: id,
    to: id,
    /** Places to call at on the way. */
    via: z.array(id).max(40).optional(),
    forced: z.boolean().optional(),
    intent: z.enum(INTENTS).optional(),
    stance: stance.optional(),
  }),
  z.strictObject({
    type: z.literal(["hold", "besiege", "summon", "storm", "slight", "sally"]),
    force: id,
    stance: stance.optional(),
  }),
  z.strictObject({ type: z.literal("stance"), force: id, stance }),
  z.strictObject({ type: z.literal("provisos"), force: id, provisos: z.array(provisoSchema).max(MOST_PROVISOS) }),
  z.strictObject({
    type: z.literal("detach"),
    force: id,
    units: ids.min(1),
    light: count,
    heavy: count,
    mortars: count,
    commanders: ids.optional(),
    name: nameSchema.optional(),
  }),
  z.strictObject({ type: z.literal("join"), force: id, into: id }),
  /** The whole force goes within the walls, unless `units` are named, with any pieces and commanders to go with them. */
  z.strictObject({
    type: z.literal("garrison"),
    force: id,
    units: ids.min(1).optional(),
    light: count,
    mortars: count,
    heavy: count,
    commanders: ids.optional(),
  }),
  z.strictObject({ type: z.literal("embark"), force: id, to: id }),
  z.strictObject({
    type: z.literal(["leave-pieces", "spike-pieces", "take-pieces"]),
    force: id,
    light: count,
    heavy: count,
    mortars: count,
  }),
] as const;
export type OrderAction = z.infer<(typeof orderSchemas)[number]>;

const umpireSchemas = [
  /** `side` is told of a force that is not there. */
  z.strictObject({
    type: z.literal("rumour"),
    side: id,
    place: id,
    points: z.int().min(1).max(200),
    name: nameSchema.optional(),
    note,
  }),
  z.strictObject({ type: z.literal("move-force"), force: id, place: id, note }),
  z.strictObject({ type: z.literal("set-track"), track: id, value: z.int().min(0).max(1000), note }),
] as const;
export type UmpireAction = z.infer<(typeof umpireSchemas)[number]>;

const postSchemas = [
  z.strictObject({
    type: z.literal("letter"),
    to: id,
    text,
    map: z.boolean().optional(),
    /** A second copy goes by another road. */
    copies: z.literal([1, 2]).optional(),
    instruction: instructionSchema.optional(),
  }),
  /** Words to the generals who are with the speaker. */
  z.strictObject({ type: z.literal("talk"), text }),
  // The rest are the umpire's.
  z.strictObject({ type: z.literal("delay-letter"), letter: z.int(), days: z.int().min(1).max(100) }),
  z.strictObject({ type: z.literal("lose-letter"), letter: z.int() }),
  z.strictObject({
    type: z.literal("forge-letter"),
    from: id,
    to: id,
    text,
    instruction: instructionSchema.optional(),
  }),
] as const;
export type PostAction = z.infer<(typeof postSchemas)[number]>;

export const campaignActionSchema = z.discriminatedUnion("type", [
  ...orderSchemas,
  ...umpireSchemas,
  ...postSchemas,
  ...fightActionSchemas,
  z.strictObject({ type: z.literal("pin"), fight: z.string(), night: nameSchema }),
  standingSchema.extend({ type: z.literal("standing") }),
  /** Each takes the default for whatever is unanswered. From the umpire, they do so for every side that is late. */
  z.strictObject({ type: z.literal(["advance", "wait", "week"]) }),
  /** Takes back the word to go on, while the enemy is still writing his orders. */
  z.strictObject({ type: z.literal("recall") }),
  z.strictObject({ type: z.literal("answer"), decision: id, option: id, words: z.string().trim().max(400).optional() }),
  z.strictObject({ type: z.literal("lose"), force: id, units: unitsLostSchema }),
]);
export type CampaignAction = z.infer<typeof campaignActionSchema>;

const typesOf = (schemas: readonly { shape: { type: { values: ReadonlySet<string> } } }[]): Set<string> =>
  new Set(schemas.flatMap(({ shape }) => [...shape.type.values]));

export const ORDER_TYPES: ReadonlySet<string> = typesOf(orderSchemas);
const POST_TYPES = typesOf(postSchemas);
const UMPIRE_TYPES = typesOf(umpireSchemas);

export function isOrder(action: CampaignAction): action is OrderAction {
  return ORDER_TYPES.has(action.type);
}

export function isUmpireAction(action: CampaignAction): action is UmpireAction {
  return UMPIRE_TYPES.has(action.type);
}

export function isPostAction(action: CampaignAction): action is PostAction {
  return POST_TYPES.has(action.type);
}
