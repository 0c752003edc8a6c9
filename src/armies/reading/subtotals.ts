import { COUNTED, type Entry, type NumberedEntry } from "./entry.ts";
import { excerpt, isFormation } from "./words.ts";

// Where nothing is indented, "First line, 700" looks like one more unit, and its men would be counted twice.

/** These name single units too, such as the Atholl Brigade, so a sum that agrees may be chance. */
const MAY_GATHER = /\b(?:brigade|division|wing|column|army|command|force|contingent|overall|combined)\b|^all\b/i;
const LONGEST_RUN = 100;

/** The units next to an entry, nearest first, up to the next line that is anything else. */
function runFrom(entries: readonly Entry[], n: number, step: 1 | -1): NumberedEntry[] {
  const run: NumberedEntry[] = [];
  for (let at = n + step; run.length < LONGEST_RUN; at += step) {
    const entry = entries[at];
    if (entry?.kind !== "unit" || isFormation(entry.text)) break;
    run.push(entry);
  }
  return run;
}

/** How many units from the start of the run add up to the entry, or 0. */
function covered(entry: NumberedEntry, run: readonly NumberedEntry[]): number {
  const counted = COUNTED.find((each) => entry[each]) ?? "men";
  let sum = 0;
  return (
    run.findIndex((unit) => {
      sum += unit[counted]?.value ?? 0;
      return sum === entry[counted]?.value;
    }) + 1
  );
}

export function withFlatSubtotal(entry: Entry, n: number, entries: readonly Entry[]): Entry {
  if (entry.kind !== "unit" || entry.verbatim) return entry;
  const formation = isFormation(entry.text);
  if (!formation && !MAY_GATHER.test(entry.text)) return entry;
  const [below, above] = [runFrom(entries, n, 1), runFrom(entries, n, -1)];
  const [heads, sums] = [covered(entry, below), covered(entry, above)];
  if (formation && heads > 0 && heads === below.length) return { ...entry, kind: "heading" };
  if (formation && sums > 0 && sums === above.length) return { ...entry, kind: "total" };
  const suspect = formation ? below.length + above.length > 0 : heads > 1 || sums > 1;
  if (!suspect) return entry;
  const doubt = `${excerpt(entry.text)} was read as a unit, but may be the sum of others. If so, end its name with Total.`;
  return { ...entry, doubts: [...entry.doubts, doubt] };
}
