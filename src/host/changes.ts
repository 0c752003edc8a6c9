import { copy } from "../base/json.ts";
import type { LogLine } from "../engine/log.ts";
import { advance, type Patch, settle } from "../engine/patch.ts";
import type { Snapshot } from "../engine/snapshot.ts";

/** What has changed in a seat's snapshot. A value that has gone has no `now`. */
export type Changes = readonly Omit<Patch, "was">[];

/** A snapshot holds only the last lines of the log. By number they stay where they are as more are added. */
function byNumber(snapshot: Snapshot): Omit<Snapshot, "log"> & { log: Record<number, LogLine> } {
  return { ...snapshot, log: Object.fromEntries(snapshot.log.map((line) => [line.number, line])) };
}

export function changesBetween(before: Snapshot, after: Snapshot): Changes {
  return settle(byNumber(before), byNumber(after)).patches.map(({ path, now }) => ({ path, now }));
}

export function withChanges(before: Snapshot, changes: Changes): Snapshot {
  const after = copy(byNumber(before));
  advance(after, changes);
  return { ...after, log: Object.values(after.log) };
}
