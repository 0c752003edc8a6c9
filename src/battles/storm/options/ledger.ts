import { z } from "zod";

const ids = z.array(z.string());

/** What the options have to remember. A storm that uses none has no ledger. */
export const ledgerSchema = z.object({
  /** Whether a unit's ladders reach the top of a post, once it has tried them there. */
  ladders: z.array(z.object({ unit: z.string(), post: z.string(), reach: z.boolean() })),
  /** Units that have put down or used up what they carried. */
  unladen: ids,
  /** Inches of ditch left, by post, where fascines have been laid. */
  ditches: z.record(z.string(), z.number()),
  barricades: z.array(z.object({ x: z.int(), y: z.int(), facing: z.int(), width: z.number(), depth: z.number() })),
  /** Buildings whose doors are broken, and those on fire. */
  doors: ids,
  fires: ids,
  /** Palisades with ladders left against them. */
  scaled: ids,
  /** The garrison's lost guns that the besiegers have crewed. */
  crewed: ids,
});
export type Ledger = z.infer<typeof ledgerSchema>;

interface Keeper {
  readonly state: { ledger?: Ledger | undefined };
}

function blank(): Ledger {
  return { ladders: [], unladen: [], ditches: {}, barricades: [], doors: [], fires: [], scaled: [], crewed: [] };
}

const BLANK = blank();

export function ledgerOf({ state }: Keeper): Readonly<Ledger> {
  return state.ledger ?? BLANK;
}

export function isAlight(storm: Keeper, work: { readonly id: string }): boolean {
  return ledgerOf(storm).fires.includes(work.id);
}

/** The ledger, to be written in. */
export function openLedger({ state }: Keeper): Ledger {
  state.ledger ??= blank();
  return state.ledger;
}
