import { sumOf } from "../../base/numbers.ts";
import { amountOf, numbersIn } from "./counts.ts";
import { COUNTED, type Entry } from "./entry.ts";
import { excerpt, inCapitals, soundOf } from "./words.ts";

// The second stage, between rows: a row that looks like a unit may be the sum of others, and a heading may be a unit.

const LONGEST_RUN = 100;
/** A nation or a commander heads units as often as a brigade does. */
const PEOPLE =
  /^(?:the )?(?:french|dutch|swiss|scots|allies|\w+(?:ish|ans))$|^(?:lord|duke|prince|general|brigadier) [^']+$/i;
const sizeOf = (entry: Entry): number =>
  entry.men ?? entry.figures ?? amountOf(entry.asks?.about.split(" ")[0] ?? "") ?? 0;
const isUnit = (entry?: Entry): boolean => entry?.kind === "unit";
const isBreak = ({ kind, name }: Entry): boolean => !/unit|ignored/.test(kind) || soundOf(name) === "formation";
const doubted = (entry: Entry, why: string): Entry => ({ ...entry, why: `${excerpt(entry.name)} ${why}.` });

/** How many units from the start of the run add up to the entry, or 0. */
function covered(entry: Entry, run: readonly Entry[]): number {
  let left = sizeOf(entry);
  for (const [n, unit] of run.entries()) {
    left -= entry.men === null ? (unit.figures ?? sizeOf(unit)) : (unit.men ?? 0);
    if (left <= 0) return left === 0 ? n + 1 : 0;
  }
  return 0;
}

function unitsUntil(entries: readonly Entry[], ends: (entry: Entry) => boolean): Entry[] {
  const end = entries.findIndex(ends);
  return (end < 0 ? entries : entries.slice(0, end)).filter(isUnit);
}

/** The lines of a run of units that are each the sum of the next few, if they take up the whole run. */
function chainOf([first, ...rest]: readonly Entry[]): number[] {
  const count = first ? covered(first, rest) : 0;
  const others = count > 1 ? chainOf(rest.slice(count)) : [];
  return first && count > 1 && (count === rest.length || others.length > 0) ? [first.line, ...others] : [];
}

function unitOrSum(entry: Entry, above: readonly Entry[], below: readonly Entry[]): Entry {
  const { name, depth, line } = entry;
  const indented = unitsUntil(below, (other) => other.depth <= depth);
  const [run, back] = [unitsUntil(below, isBreak), unitsUntil(above, isBreak)];
  const [heads, sums] = [covered(entry, below.filter(isUnit)), covered(entry, above.filter(isUnit))];
  // A sum of sums ranks above them.
  const heading: Entry = { ...entry, kind: "heading", depth: depth - Number(heads > run.length && !indented[0]) };
  if (indented[0]) {
    // A bullet or a single space may be only untidy typing, so then the sum must agree.
    const clear = indented.every((other) => other.depth > depth + 1) || depth < -1;
    if (Number(clear) + Number(heads === indented.length) + Number(indented.length > 1) > 1) return heading;
    if (clear) return doubted(entry, "has a unit indented under it, and both were counted");
  }
  const sound = soundOf(name) ?? "";
  const surely = /formation|arm/.test(sound);
  const gap = (run[heads]?.line ?? 0) > (run[heads - 1]?.line ?? 0) + 1;
  const near = run.length > 1 && Math.abs(sumOf(run, sizeOf) - sizeOf(entry)) * 6 < sizeOf(entry);
  const whole = heads > (surely ? 0 : 1) && (heads >= run.length || gap);
  if (surely ? whole || near : whole && /(?:['’]s|\dst|\dnd|\drd|first|second) brigade/i.test(name)) return heading;
  if ((sound === "formation" && sums >= Math.max(1, back.length)) || (!name && sums > 1))
    return { ...entry, kind: "total" };
  const chain = chainOf([...back.toReversed(), entry, ...run]);
  const chained = chain.includes(line) && (chain.length > 1 || sizeOf(below[run.length] ?? { ...entry, men: 0 }) > 0);
  const marked = sound === "group" || (inCapitals(name) && !run.some((unit) => inCapitals(unit.name)));
  if (sound !== "regiment" && (chained || (whole && marked)))
    return doubted(heading, "was read as a heading, as it is the sum of the units below");
  const largest = run.length > 1 && run.every((unit) => sizeOf(unit) < sizeOf(entry));
  const alike = sound === "group" ? sums > 1 || heads > 1 || near : sound === "arm" ? largest : sound === "formation";
  const dwarfs = run.every((unit) => sizeOf(unit) * 2 < sizeOf(entry));
  const first =
    !back[0] &&
    (whole || (sound !== "regiment" && entry.men !== null && (heads > 1 || (near && run.length > 2 && dwarfs))));
  const suspect = (alike && run.length + back.length > 0) || first || (sums > 2 && sums === back.length);
  return suspect ? doubted(entry, "was read as a unit, but may be the sum of others") : entry;
}

function headingOrUnit(entry: Entry, above: readonly Entry[], below: readonly Entry[]): Entry {
  const [{ name, depth, text }, next] = [entry, below.find(({ kind }) => kind !== "ignored")];
  const indented = unitsUntil(below, (other) => other.depth <= Math.max(depth, 0));
  const sums = COUNTED.map((counted) => sumOf(indented, (unit) => unit[counted] ?? 0));
  const [stray = ""] = numbersIn(name);
  if (indented.length > 1 && sums.includes(amountOf(stray) ?? -1)) return { ...entry, why: undefined };
  const leads =
    indented[0] || depth < 0 || /:\W*$/.test(text) || /^1.*\b(?:bat|bt?n|tro|co|squ)/i.test(next?.name ?? "");
  if (entry.why || leads || !isUnit(next) || !above[0]) return entry;
  if (soundOf(name) === "regiment")
    return doubted({ ...entry, kind: "ignored" }, "was left out: its strength is not given");
  // Nothing sets it off from the units round it, and the list has no headings, or names brigades and wings in them.
  const last = above.find(({ kind }) => kind === "heading");
  const unlike = !last || (/formation|group/.test(soundOf(last.name) ?? "") && !PEOPLE.test(name));
  const alone = isUnit(above[0]) && above[0].line === entry.line - 1 && unlike;
  return alone && !soundOf(name)
    ? doubted(entry, "was read as a heading, but may be a unit without a strength")
    : entry;
}

/** Works upwards, so that a sum of sums finds its parts already sorted out. */
export function outlined(read: readonly Entry[]): Entry[] {
  const entries = [...read];
  for (const [n, entry] of [...read.entries()].reverse()) {
    const judge = entry.settled ? null : isUnit(entry) ? unitOrSum : entry.kind === "heading" && headingOrUnit;
    const above = entries.slice(Math.max(0, n - LONGEST_RUN), n).reverse();
    if (judge) entries[n] = judge(entry, above, entries.slice(n + 1, n + LONGEST_RUN));
  }
  return entries;
}
