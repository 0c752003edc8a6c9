import { z } from "zod";
import { type AtTable, unplacedSchema } from "../../../battle/real/table.ts";
import type { ClsTypes } from "../index.ts";
import { FORMATIONS, rosterUnitSchema } from "../rules/battle.ts";
import { stateSchema } from "../state.ts";

const orderSchema = z.object({
  kind: z.enum(["hold", "advance", "move", "retire", "face", "charge", "form", "dismount"]),
  target: z.string().optional(),
  formation: z.enum(FORMATIONS).optional(),
  reinIn: z.boolean().optional(),
  /** Its target has yet to be named. */
  open: z.literal(true).optional(),
  /** The solo opponent's own words for it. */
  words: z.string().optional(),
});
export type Order = z.infer<typeof orderSchema>;

export const boardSchema = stateSchema
  .pick({ scale: true, turn: true, phase: true, melees: true, committed: true, outcome: true })
  .extend({
    units: z.array(unplacedSchema.extend(rosterUnitSchema.shape)),
    orders: z.record(z.string(), orderSchema),
    /** The solo opponent lets the other side write first, since its questions would give its orders away. */
    patient: z.array(z.string()).default([]),
  });
export type Board = z.infer<typeof boardSchema>;
export type Unit = Board["units"][number];
export type At = AtTable<ClsTypes, Board>;
