import { z } from "zod";
import { isSame } from "../base/json.ts";

// What people make besides games: armies, scenarios, house rules, trackers, studies and the seats that they hold.

export const MOST_THING_MEGABYTES = 8;

const nameSchema = z.string().regex(/^[\w.~-]{1,120}$/, "Use up to 120 letters, digits, dots and hyphens");

export const changeSchema = z.strictObject({
  kind: nameSchema,
  id: nameSchema,
  /** Null deletes it. The host does not look inside: unfinished work is kept too. */
  value: z.unknown().refine((value): boolean => value !== undefined, "Give the thing, or null to delete it"),
  /** The revision that the writer last saw, or 0. */
  seen: z.int().min(0),
  /** Tells one browser from another. */
  by: nameSchema,
});
export type Change = Readonly<z.infer<typeof changeSchema>>;

export interface Thing extends Omit<Change, "seen"> {
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

/** The part of a store that holds things. A change is safe once its promise resolves. */
export interface Things {
  list(): Promise<Thing[]>;
  /** Answers with what it has written. */
  put(change: Change): Promise<Thing[]>;
}

/** Where a version goes that has had to make way for another. */
export function asideId(id: string, now: number): string {
  return `${id.split("~")[0]}~${now.toString(36)}`;
}

/** What a store writes for a change. A version that its writer never saw is set aside, not overwritten. */
export function writtenFor({ seen, ...change }: Change, stored: Thing | undefined, now: number): Thing[] {
  if (change.value === null) return [];
  if (stored && isSame(stored.value, change.value)) return [stored];
  const thing = { ...change, revision: (stored?.revision ?? 0) + 1, updated: now };
  const unseen = stored && stored.revision !== seen && stored.by !== change.by;
  return unseen ? [thing, { ...stored, id: asideId(stored.id, now) }] : [thing];
}
