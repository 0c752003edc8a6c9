import { z } from "zod";
import { DEPLOY_ACTIONS, deployingSchema, placeSchema } from "../../battle/deployment.ts";
import type { Sided } from "../../engine/banners.ts";
import { type Seat, type Side, sideSchema } from "../../engine/scenario.ts";
import type { Forwards } from "../../table/baselines.ts";
import { FACES } from "../../table/faces.ts";
import type { Landscape } from "../../table/ground.ts";
import { placedUnitSchema } from "../../table/units.ts";
import type { Weather } from "../../table/weather.ts";
import type { OnehourBooks } from "./book.ts";
import type { Field } from "./geometry/field.ts";
import { GRADES, kindSchema } from "./rules/kinds.ts";
import { rankSchema } from "./rules/rally.ts";
import type { OnehourScenario } from "./scenario.ts";

const unitSchema = placedUnitSchema.extend({
  type: kindSchema,
  grade: z.enum(GRADES),
  size: z.enum(["R", "S"]),
  hits: z.int().min(0),
  /** The hits that remove it. */
  limit: z.int().min(1),
  /** Units never leave the list, so that a campaign can read their fate from it. */
  status: z.enum(["standing", "removed", "bogged"]),
  /** How far through this turn's move it is. One that has pivoted may still march, and one that has marched pivot. */
  move: z.enum(["none", "pivoted", "marched", "over"]),
  shot: z.boolean(),
  headlong: z.boolean(),
  /** The rest belong to field works, and are left out of a game that has none. */
  pavises: z.boolean().optional(),
  outpost: z.boolean().optional(),
  position: z.enum(["none", "hasty", "improved"]).optional(),
  /** How far it has marched this turn. */
  marched: z.int().min(0).optional(),
  /** The hits that prepared defences have spared it. */
  spared: z.int().min(0).optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const commanderSchema = placedUnitSchema.extend({
  rank: rankSchema,
  /** The unit that he has rallied, and whose fate he shares. */
  joined: z.string().nullable(),
  ridden: z.boolean(),
});
export type Commander = z.infer<typeof commanderSchema>;

/** The attacker's front is against this face of the target. */
const meleeSchema = z.object({ attacker: z.string(), target: z.string(), face: z.enum(FACES) });

export const onehourStateSchema = z.object({
  turn: z.int().min(1),
  /** Whose turn it is. */
  side: sideSchema,
  phase: z.enum(["muster", "deployment", "movement", "shooting", "melee", "elimination", "over"]),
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
