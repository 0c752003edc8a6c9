import { z } from "zod";
import { DEPLOY_ACTIONS, deployingSchema } from "../../battle/deployment.ts";
import { MOST_UNITS } from "../../battle/scenario.ts";
import type { Seat } from "../../engine/scenario.ts";
import { placedUnitSchema, poseSchema } from "../../table/units.ts";
import type { StormBooks } from "./book.ts";
import type { Field, FieldInPlay } from "./geometry/field.ts";
import { listedWorkSchema } from "./geometry/works.ts";
import { fighterSchema, PHASES, progressSchema, ruinSchema } from "./rules/progress.ts";
import type { StormScenario } from "./scenario.ts";

const unitSchema = placedUnitSchema.extend(fighterSchema.shape);
export type Unit = z.infer<typeof unitSchema>;

const breachSchema = listedWorkSchema.extend({
  id: z.string(),
  name: z.string(),
  width: z.number(),
  depth: z.number(),
});

export const stormStateSchema = progressSchema.extend({
  deploying: deployingSchema,
  units: z.array(unitSchema),
  /** Under the damage options a ruin may be a new breach. */
  ruins: z.array(ruinSchema.extend({ breach: breachSchema.optional() })),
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
