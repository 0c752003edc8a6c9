import { z } from "zod";
import { FACES } from "../../../table/faces.ts";
import { ledgerSchema } from "../options/ledger.ts";
import { troopFields } from "./units.ts";

export const PHASES = ["initiative", "orders", "shooting", "melee"] as const;

/** Over the wall; through a gate that guns, a petard or men broke; through a gap; or into a lone building. */
const WAYS_IN = ["ladders", "gunfire", "petard", "breach", "doors", "battering"] as const;
export type WayIn = (typeof WAYS_IN)[number];

export const fighterSchema = z.object({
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

export const ruinSchema = z.object({ work: z.string(), by: z.enum(["gunfire", "petard", "battering"]) });

/** A storm without its units, and with no position in it. */
export const progressSchema = z.object({
  /** 0 until the first turn opens. */
  turn: z.int().min(0),
  active: z.string(),
  phase: z.enum(PHASES),
  commanders: z.array(commanderSchema),
  contacts: z.array(contactSchema),
  /** By work: a module's damage points, or a gate's unsaved hits. */
  damage: z.record(z.string(), z.int()),
  /** Gates broken, bastions wrecked and modules fallen. */
  ruins: z.array(ruinSchema),
  ledger: ledgerSchema.optional(),
  /** Gates and doors at which a petard or a battering has failed this turn. */
  misfires: z.array(z.string()),
  /** The attackers who stood at the flag when their turn ended. */
  atFlag: z.array(z.string()),
  /** How the first attacker got in or, once the flag is taken, how its captor did. */
  entered: z.enum(WAYS_IN).nullable(),
  result: z.object({ winner: z.string(), reason: z.string() }).nullable(),
});
export type Progress = z.infer<typeof progressSchema>;
