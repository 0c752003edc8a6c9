import { z } from "zod";
import { copy, isRecord, isSame, type Path, pathName, valueAt } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";

/** One changed value. `was` is absent for a new one, and `now` for one that has gone. */
export const patchSchema = z.object({
  path: z
    .array(z.union([z.string(), z.int().min(0)]))
    .min(1)
    .readonly(),
  was: z.unknown().optional(),
  now: z.unknown().optional(),
  /** It comes into or goes out of the middle of a list. These are made first, in order, and other paths allow for them. */
  splice: z.literal(true).optional(),
});
export type Patch = z.infer<typeof patchSchema>;

/** Stricter than `isSame`, because a rule may depend on the order of a record's keys. */
function isUntouched(was: unknown, drafted: unknown): boolean {
  if (was === drafted) return true;
  let at = 0;
  if (Array.isArray(was) && Array.isArray(drafted)) {
    if (was.length !== drafted.length) return false;
    while (at < was.length && isUntouched(was[at], drafted[at])) at++;
    return at === was.length;
  }
  if (!isRecord(was) || !isRecord(drafted)) return false;
  const keys = Object.keys(was);
  for (const key in drafted) {
    if (keys[at] !== key && drafted[key] === undefined) continue;
    if (keys[at++] !== key || !isUntouched(was[key], drafted[key])) return false;
  }
  return at === keys.length;
}

/** Whether two items of a list are the one thing, before and after. */
function isSameThing(was: unknown, drafted: unknown): boolean {
  if (!isRecord(was) || !isRecord(drafted)) return false;
  return typeof was.id === "string" ? was.id === drafted.id : isUntouched(was, drafted);
}

function stepsTo(list: readonly unknown[], from: number, thing: unknown): number {
  for (let at = from; at < list.length; at++) if (isSameThing(list[at], thing)) return at - from;
  return Number.POSITIVE_INFINITY;
}

/**
 * A copy of a draft that shares with `before` whatever has not changed, and the patches between the two.
 * The sharing lets every later comparison skip most of a position. Without `splicing`, a list that loses its first
 * item is patched in every field of every other.
 */
export function settle<T extends object>(before: T, draft: T, splicing = false): { after: T; patches: Patch[] } {
  const patches: Patch[] = [];
  const path: (string | number)[] = [];

  function part(key: string | number, was: unknown, drafted: unknown): unknown {
    if (isUntouched(was, drafted)) return was;
    path.push(key);
    const now = whole(was, drafted);
    path.pop();
    return now;
  }
  function linedUp(list: unknown[], drafted: unknown[]): unknown[] {
    const was = [...list];
    for (let at = 0; at < Math.min(was.length, drafted.length); at++) {
      const gone = stepsTo(was, at, drafted[at]);
      const come = gone === 0 ? 0 : stepsTo(drafted, at, was[at]);
      if (come < gone) {
        was.splice(at, 0, copy(drafted[at]));
        patches.push({ path: [...path, at], now: was[at], splice: true });
      } else if (Number.isFinite(gone)) {
        for (const item of was.splice(at, gone)) patches.push({ path: [...path, at], was: item, splice: true });
      }
    }
    return was;
  }
  function list(before: unknown[], drafted: unknown[]): unknown[] {
    const was = splicing ? linedUp(before, drafted) : before;
    const now = drafted.map((each, at) => part(at, was[at], each));
    for (let at = now.length; at < was.length; at++) part(at, was[at], undefined);
    return now;
  }
  function record(was: Record<string, unknown>, drafted: Record<string, unknown>): object {
    const now: Record<string, unknown> = {};
    for (const key in drafted) {
      if (drafted[key] !== undefined && key !== "__proto__")
        now[key] = part(key, Object.hasOwn(was, key) ? was[key] : undefined, drafted[key]);
    }
    for (const key in was) if (!Object.hasOwn(now, key)) part(key, was[key], undefined);
    return now;
  }
  function whole(was: unknown, drafted: unknown): unknown {
    if (Array.isArray(was) && Array.isArray(drafted)) return list(was, drafted);
    if (isRecord(was) && isRecord(drafted)) return record(was, drafted);
    const now = copy(drafted);
    patches.push({ path: [...path], ...(was !== undefined && { was }), ...(now !== undefined && { now }) });
    return now;
  }
  return { after: whole(before, draft) as T, patches };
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

function splice(root: object, path: Path, item: unknown): void {
  const [list, at] = [valueAt(root, path.slice(0, -1)), path.at(-1)];
  if (!Array.isArray(list) || typeof at !== "number") refuse(`There is no ${pathName(path)} in this game.`);
  if (item === undefined) list.splice(at, 1);
  else list.splice(at, 0, copy(item));
}

/** Makes the changes in place. Apart from splices, lists shrink from their end and grow towards it. */
export function advance(root: object, patches: readonly Patch[]): void {
  for (const patch of patches) if (patch.splice) splice(root, patch.path, patch.now);
  const plain = patches.filter((patch) => !patch.splice);
  for (const { path, now } of plain.toReversed()) if (now === undefined) put(root, path, undefined);
  for (const { path, now } of plain) if (now !== undefined) put(root, path, now);
}

/** Takes patches back in place. Each must find the value that it left, which is how a damaged save shows itself. */
export function revert(root: object, patches: readonly Patch[]): void {
  const check = ({ path, now }: Patch): void => {
    if (!isSame(valueAt(root, path), now)) refuse(`${pathName(path)} does not agree with the journal.`);
  };
  const plain = patches.filter((patch) => !patch.splice);
  plain.forEach(check);
  advance(
    root,
    plain.map(({ path, was }) => ({ path, now: was })),
  );
  for (const patch of patches.filter((each) => each.splice).reverse()) {
    if (patch.now !== undefined) check(patch);
    splice(root, patch.path, patch.was);
  }
}
