import { z } from "zod";
import { DEPLOY_ACTIONS, deployingSchema } from "../../battle/deployment.ts";
import { battleSchema } from "../../battle/scenario.ts";
import type { Sided } from "../../engine/banners.ts";
import type { Seat, Side } from "../../engine/scenario.ts";
import { placedUnitSchema, pointSchema, poseSchema } from "../../table/units.ts";
import type { Weather } from "../../table/weather.ts";
import { FORMATIONS, meleeSchema, rosterUnitSchema } from "./rules/battle.ts";

const count = z.int().min(0);
const id = z.string().max(120);

const unitSchema = placedUnitSchema.extend(rosterUnitSchema.shape);
export type Unit = z.infer<typeof unitSchema>;

/** The enemy that foot is to fire on once it has moved. */
const fireOn = id.optional();
const MANOEUVRES = ["advance", "move", "retire", "face", "attack"] as const;

const orderSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("hold"), target: id.optional() }),
  z.strictObject({ kind: z.literal("advance"), fireOn }),
  z.strictObject({ kind: z.literal("move"), to: pointSchema, fireOn }),
  z.strictObject({ kind: z.literal("retire"), distance: count.optional(), fireOn }),
  z.strictObject({ kind: z.literal("face"), facing: poseSchema.shape.facing, fireOn }),
  z.strictObject({ kind: z.literal("charge"), target: id, reinIn: z.boolean().optional() }),
  /** Marches on a unit, or on whichever is nearest, and charges it when it can. */
  z.strictObject({ kind: z.literal("attack"), target: id.optional(), fireOn }),
  z.strictObject({ kind: z.literal("form"), formation: z.enum(FORMATIONS) }),
  z.strictObject({ kind: z.literal("dismount") }),
  z.strictObject({ kind: z.literal("follow"), target: id }),
]);
export type Order = z.infer<typeof orderSchema>;

/** An order that leaves foot its second operation, the fire. */
export function isManoeuvre(order: Order): order is Extract<Order, { kind: (typeof MANOEUVRES)[number] }> {
  return MANOEUVRES.some((kind) => kind === order.kind);
}

/** The enemy that an order names for the unit's fire. */
export function markOf(order: Order | undefined): string | undefined {
  if (order && "fireOn" in order && order.fireOn !== undefined) return order.fireOn;
  return order?.kind === "hold" || order?.kind === "attack" ? order.target : undefined;
}

/** A move in progress. */
const marchSchema = z.object({
  unit: id,
  /** The middle of its front as it set out, which decides the face that a charge hits. */
  from: pointSchema,
  heading: z.int(),
  /** The move that it has left on open ground, and the distance at which it means to stop. */
  left: count,
  wanted: count,
  quarry: id.nullable(),
});
export type March = z.infer<typeof marchSchema>;

export const PHASES = [
  "organising",
  "deploying",
  "impetuous",
  "orders",
  "changes",
  "movement",
  "artillery",
  "small-arms",
  "losses",
  "pre-melee",
  "melee",
  "breakthrough",
  "rally",
] as const;

export const stateSchema = z.object({
  table: z.object({ width: z.number(), depth: z.number() }),
  terrain: battleSchema.shape.terrain,
  scale: z.literal([15, 25]),
  /** The way that each party faces: its baseline is the edge behind it. */
  forward: z.record(z.string(), z.int()),
  turn: count,
  phase: z.enum(PHASES),
  deploying: deployingSchema,
  units: z.array(unitSchema),
  melees: z.array(meleeSchema),
  marches: z.array(marchSchema),
  orders: z.record(z.string(), orderSchema),
  committed: z.array(z.string()),
  outcome: z.object({ winner: z.string(), reason: z.string() }).nullable(),
});
export type ClsState = z.infer<typeof stateSchema>;

/** The table as anybody standing beside it sees it. */
export type Field = Pick<ClsState, "table" | "terrain" | "scale" | "forward" | "turn" | "units" | "melees">;

export interface ClsView
  extends Field,
    Sided,
    Pick<ClsState, "phase" | "deploying" | "orders" | "committed" | "outcome"> {
  readonly seat: Seat;
  readonly sides: readonly [Side, Side];
  readonly turns: number;
  readonly weather: Weather;
  readonly impetuous: boolean;
}

const ids = z.array(id).min(1).max(200);

const ORGANISING_ACTIONS = [
  z.strictObject({ type: z.literal("combine"), units: ids }),
  z.strictObject({ type: z.literal("converge"), units: ids }),
  z.strictObject({ type: z.literal("detach"), unit: id }),
] as const;
export type Organising = z.infer<(typeof ORGANISING_ACTIONS)[number]>;

export const actionSchema = z.discriminatedUnion("type", [
  ...ORGANISING_ACTIONS,
  ...DEPLOY_ACTIONS,
  z.strictObject({
    type: z.literal("order"),
    orders: z
      .array(z.strictObject({ unit: id, order: orderSchema }))
      .min(1)
      .max(400),
  }),
  z.strictObject({ type: z.literal("commit") }),
]);
export type ClsAction = z.infer<typeof actionSchema>;
