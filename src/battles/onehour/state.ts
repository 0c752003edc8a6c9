import { z } from "zod";
import { DEPLOY_ACTIONS, deployingSchema, placeSchema } from "../../battle/deployment.ts";
import type { Sided } from "../../engine/banners.ts";
import { type Seat, type Side, sideSchema } from "../../engine/scenario.ts";
import type { Forwards } from "../../table/baselines.ts";
import type { Landscape } from "../../table/ground.ts";
import { placedUnitSchema } from "../../table/units.ts";
import type { Weather } from "../../table/weather.ts";
import type { OnehourBooks } from "./book.ts";
import type { Field } from "./geometry/field.ts";
import { meleeSchema, phaseSchema, rosterCommanderSchema, rosterUnitSchema } from "./rules/battle.ts";
import type { OnehourScenario } from "./scenario.ts";

const unitSchema = placedUnitSchema.extend(rosterUnitSchema.shape);
export type Unit = z.infer<typeof unitSchema>;

const commanderSchema = placedUnitSchema.extend(rosterCommanderSchema.shape);
export type Commander = z.infer<typeof commanderSchema>;

export const onehourStateSchema = z.object({
  turn: z.int().min(1),
  /** Whose turn it is. */
  side: sideSchema,
  phase: phaseSchema,
  deploying: deployingSchema,
  units: z.array(unitSchema),
  commanders: z.array(commanderSchema),
  melees: z.array(meleeSchema),
  /** Camps in the hands of their enemies. */
  captured: z.array(z.string()).optional(),
});
export type OnehourState = z.infer<typeof onehourStateSchema>;

/** Where a unit ends its move. `pivot` is its facing on the way; left out, any that will serve is found. */
const marchSchema = placeSchema.extend({ pivot: placeSchema.shape.facing.optional() });
export type March = z.infer<typeof marchSchema>;

const id = z.string().max(200);

export const onehourActionSchema = z.discriminatedUnion("type", [
  ...DEPLOY_ACTIONS,
  /** Units and commanders, moved one after another. */
  z.strictObject({ type: z.literal("move"), places: z.array(marchSchema).min(1).max(200) }),
  z.strictObject({ type: z.literal("charge"), unit: id, target: id }),
  z.strictObject({ type: z.literal("face"), unit: id, target: id }),
  z.strictObject({ type: z.literal("rally"), commander: id, unit: id }),
  z.strictObject({ type: z.literal("shoot"), unit: id, target: id }),
  /** Every unit that has yet to shoot does so, at its best target. */
  z.strictObject({ type: z.literal("fire-at-will") }),
  /** The phase is named so that a second click cannot end the next one too. */
  z.strictObject({ type: z.literal("end"), phase: z.enum(["movement", "shooting"]) }),
]);
export type OnehourAction = z.infer<typeof onehourActionSchema>;

/** The parts of the scenario that play needs. */
export interface Terms extends Landscape, Sided {
  readonly sides: readonly [Side, Side];
  readonly forward: Forwards;
  readonly weather: Weather;
  readonly first: Side;
  readonly turns: number;
  readonly holding: Side | null;
  readonly works?: OnehourScenario["works"];
}

/** Nothing is hidden in this game. */
export interface OnehourView extends Terms {
  readonly seat: Seat;
  readonly state: OnehourState;
}

export interface OnehourTypes {
  readonly scenario: OnehourScenario;
  readonly books: OnehourBooks;
  readonly state: OnehourState;
  readonly action: OnehourAction;
  readonly view: OnehourView;
  readonly progress: OnehourState;
  readonly field: Field;
  readonly draft: Field;
  readonly unit: Unit | Commander;
}
