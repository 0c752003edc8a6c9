import { z } from "zod";
import { DEPLOY_ACTIONS, deployingSchema } from "../../battle/deployment.ts";
import { MOST_UNITS } from "../../battle/scenario.ts";
import type { Seat } from "../../engine/scenario.ts";
import { FACES } from "../../table/faces.ts";
import { placedUnitSchema, poseSchema } from "../../table/units.ts";
import type { StormBooks } from "./book.ts";
import type { Field, FieldInPlay } from "./geometry/field.ts";
import { listedWorkSchema } from "./geometry/works.ts";
import { ledgerSchema } from "./options/ledger.ts";
import { troopFields } from "./rules/units.ts";
import type { StormScenario } from "./scenario.ts";

export const PHASES = ["initiative", "orders", "shooting", "melee"] as const;

/** Over the wall; through a gate that guns, a petard or men broke; through a gap; or into a lone building. */
const WAYS_IN = ["ladders", "gunfire", "petard", "breach", "doors", "battering"] as const;
export type WayIn = (typeof WAYS_IN)[number];

const unitSchema = placedUnitSchema.extend({
  ...troopFields,
  post: z.string().nullable(),
  casualties: z.int().min(0),
  disordered: z.boolean(),
  /** Destroyed. It stays in the list so that the loss can be carried back to its regiment. */
  removed: z.boolean(),
  /** It has used its initiative, or been given an order, this turn. */
  moved: z.boolean(),
  /** The faces that have fired this turn. */
  fired: z.array(z.enum(FACES)),
  gaveClosingFire: z.boolean(),
  wayIn: z.enum(WAYS_IN).nullable(),
});
export type Unit = z.infer<typeof unitSchema>;

const commanderSchema = z.object({
  name: z.string(),
  side: z.string(),
  rating: z.int(),
  /** The unit that he is with. */
  with: z.string(),
  /** He gives no more orders this turn. */
  done: z.boolean(),
  /** A unit was destroyed while he was with it. */
  endangered: z.boolean(),
});
export type Commander = z.infer<typeof commanderSchema>;

const contactSchema = z.object({
  charger: z.string(),
  target: z.string(),
  /** A face of the target or of its post; `stairs`; or the id of the post that the charger comes from. */
  by: z.string(),
  ladder: z.boolean(),
  /** The charge was made this turn. */
  fresh: z.boolean(),
  fought: z.boolean(),
});
export type Contact = z.infer<typeof contactSchema>;

const breachSchema = listedWorkSchema.extend({
  id: z.string(),
  name: z.string(),
  width: z.number(),
  depth: z.number(),
});

export const stormStateSchema = z.object({
  deploying: deployingSchema,
  /** 0 until the first turn opens. */
  turn: z.int().min(0),
  active: z.string(),
  phase: z.enum(PHASES),
  units: z.array(unitSchema),
  commanders: z.array(commanderSchema),
  contacts: z.array(contactSchema),
  /** By work: a module's damage points, or a gate's unsaved hits. */
  damage: z.record(z.string(), z.int()),
  /** Gates broken, bastions wrecked and modules fallen. Under the damage options a ruin may be a new breach. */
  ruins: z.array(
    z.object({ work: z.string(), by: z.enum(["gunfire", "petard", "battering"]), breach: breachSchema.optional() }),
  ),
  ledger: ledgerSchema.optional(),
  /** Gates and doors at which a petard or a battering has failed this turn. */
  misfires: z.array(z.string()),
  /** The attackers who stood at the flag when their turn ended. */
  atFlag: z.array(z.string()),
  /** How the first attacker got in or, once the flag is taken, how its captor did. */
  entered: z.enum(WAYS_IN).nullable(),
  result: z.object({ winner: z.string(), reason: z.string() }).nullable(),
});
export type StormState = z.infer<typeof stormStateSchema>;

const id = z.string().max(120);

/** Where a unit is to go. It is a free move in the initiative phase, and an order after it. */
const AIMS = [
  z.strictObject({ type: z.literal("move"), unit: id, to: poseSchema }),
  z.strictObject({ type: z.literal("charge"), unit: id, target: id }),
  z.strictObject({ type: z.literal("occupy"), unit: id, post: id }),
  z.strictObject({ type: z.literal("petard"), unit: id, gate: id }),
] as const;
export type Aim = z.infer<(typeof AIMS)[number]>;

const TASKS = ["crew", "barricade", "drop"] as const;
export type Task = (typeof TASKS)[number];

export const stormActionSchema = z.discriminatedUnion("type", [
  ...DEPLOY_ACTIONS,
  ...AIMS,
  /** Each unit is sent in turn, until an order fails. */
  z.strictObject({ type: z.literal("move-group"), moves: z.array(AIMS[0]).min(1).max(MOST_UNITS) }),
  z.strictObject({ type: z.literal("rally"), unit: id }),
  z.strictObject({ type: z.literal("task"), unit: id, task: z.enum(TASKS) }),
  z.strictObject({ type: z.literal("ride"), commander: id, unit: id }),
  z.strictObject({ type: z.literal("shoot"), unit: id, target: id }),
  z.strictObject({ type: z.literal("fire-at-will") }),
  z.strictObject({ type: z.literal("end"), phase: z.enum(PHASES).exclude(["melee"]) }),
]);
export type StormAction = z.infer<typeof stormActionSchema>;

/** The part of a scenario that play looks at. */
export type Site = Pick<
  StormScenario,
  "sides" | "banners" | "kind" | "garrison" | "table" | "terrain" | "works" | "turns" | "weather"
>;

/** A storm has no secrets, so every seat sees the whole state. */
export interface StormView {
  readonly seat: Seat;
  readonly site: Site;
  readonly state: StormState;
}

export interface StormTypes {
  readonly scenario: StormScenario;
  readonly books: StormBooks;
  readonly state: StormState;
  readonly action: StormAction;
  readonly view: StormView;
  readonly progress: StormState;
  readonly field: Field;
  readonly draft: FieldInPlay;
  readonly unit: Unit;
}
