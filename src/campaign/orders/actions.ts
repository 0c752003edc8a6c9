import { z } from "zod";
import { nameSchema } from "../../engine/scenario.ts";
import { unitsLostSchema } from "../../fight/losses.ts";
import { fightActionSchemas } from "../../settling/settling.ts";
import { INTENTS, STANCES } from "../state.ts";

const id = z.string().max(300);
const ids = z.array(id).max(400);
const count = z.int().min(0).max(200).optional();
const stance = z.enum(STANCES);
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

export const campaignActionSchema = z.discriminatedUnion("type", [
  ...orderSchemas,
  ...umpireSchemas,
  ...fightActionSchemas,
  /** Both take the default for whatever is unanswered. From the umpire, they do so for every side that is late. */
  z.strictObject({ type: z.literal(["advance", "wait"]) }),
  /** Takes back the word to go on, while the enemy is still writing his orders. */
  z.strictObject({ type: z.literal("recall") }),
  z.strictObject({ type: z.literal("answer"), decision: id, option: id, words: z.string().trim().max(400).optional() }),
  z.strictObject({ type: z.literal("lose"), force: id, units: unitsLostSchema }),
]);
export type CampaignAction = z.infer<typeof campaignActionSchema>;

const typesOf = (schemas: readonly { shape: { type: { values: ReadonlySet<string> } } }[]): Set<string> =>
  new Set(schemas.flatMap(({ shape }) => [...shape.type.values]));

export const ORDER_TYPES: ReadonlySet<string> = typesOf(orderSchemas);
const UMPIRE_TYPES = typesOf(umpireSchemas);

export function isOrder(action: CampaignAction): action is OrderAction {
  return ORDER_TYPES.has(action.type);
}

export function isUmpireAction(action: CampaignAction): action is UmpireAction {
  return UMPIRE_TYPES.has(action.type);
}
