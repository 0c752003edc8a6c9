import diff from "microdiff";
import { z } from "zod";
import { copy, type Path, pathName, valueAt } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";

/** One changed value. `was` is absent for a new one, and `now` for one that has gone. */
export const patchSchema = z.object({
  path: z
    .array(z.union([z.string(), z.int().min(0)]))
    .min(1)
    .readonly(),
  was: z.unknown().optional(),
  now: z.unknown().optional(),
});
export type Patch = z.infer<typeof patchSchema>;

export function patchesBetween(before: object, after: object): Patch[] {
  return diff(before, after, { cyclesFix: false }).map((change) => ({
    path: change.path,
    ...(change.type !== "CREATE" && { was: change.oldValue }),
    ...(change.type !== "REMOVE" && { now: change.value }),
  }));
}

/** Sets one value in place, or removes it if it is undefined. */
export function put(root: object, path: Path, value: unknown): void {
  const parent = valueAt(root, path.slice(0, -1));
  const key = path.at(-1);
  const fits = Array.isArray(parent) ? typeof key === "number" && key <= parent.length : key !== "__proto__";
  if (typeof parent !== "object" || parent === null || key === undefined || !fits) {
    refuse(`There is no ${pathName(path)} in this game.`);
  }
  if (value !== undefined) (parent as Record<string | number, unknown>)[key] = copy(value);
  else if (Array.isArray(parent)) parent.splice(key as number, 1);
  else delete (parent as Record<string | number, unknown>)[key];
}

function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  return diff(a, b, { cyclesFix: false }).length === 0;
}

/** Takes patches back in place. Each must find the value that it left, which is how a damaged save shows itself. */
export function revert(root: object, patches: readonly Patch[]): void {
  for (const { path, now } of patches) {
    if (!same(valueAt(root, path), now)) refuse(`${pathName(path)} does not agree with the journal.`);
  }
  // Lists shrink from their end and grow towards it.
  for (const { path, was } of patches.toReversed()) if (was === undefined) put(root, path, undefined);
  for (const { path, was } of patches) if (was !== undefined) put(root, path, was);
}
