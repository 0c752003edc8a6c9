import { sumOf } from "../../base/numbers.ts";
import { type Count, FIGURE_WORDS, MEN_WORDS, ROUGHLY, readCount } from "./counts.ts";
import { COUNTED, type Counted, type Entry, type NumberedEntry, otherThan, UnclearNumbers } from "./entry.ts";
import { excerpt, isFootnote, isOrnament, isProse, isTotal, tidied, unmarked } from "./words.ts";

const NUMBER = "(?:\\d{1,3}(?:[,.'’]\\d{3})+|\\d{1,2} \\d{3}(?!\\d)|\\d+)(?:[.,]\\d{1,2}(?!\\d))?k?";
const AMOUNT = `(?<![\\p{L}\\d])(?:${ROUGHLY})?(?:(${NUMBER})( ?[-–—] ?| to ))?(${NUMBER})[+?*†‡]{0,3}`;
const WORDS = { men: MEN_WORDS, figures: FIGURE_WORDS };
const LABELS = { men: "men|strength|head ?count", figures: FIGURE_WORDS };
const STATED = COUNTED.map((counted) => ({
  counted,
  after: new RegExp(`${AMOUNT}[ -]?(?:${WORDS[counted]})\\b(?: strong)?\\.?[*†‡]*`, "iu"),
  before: new RegExp(`\\b(?:${LABELS[counted]})(?: ?[:=] ?| )${AMOUNT}(?![\\p{L}\\d])`, "iu"),
}));
const BARE = new RegExp(`${AMOUNT}[)\\]]?\\.?$`, "iu");
const BULLET = /^(?:[-*+•·◦▪–—>\u2500-\u257f]+ |[•◦▪]|\d{1,3}[.)] |[a-z]\) )+/;
const NUMBERED_HEADING = /\b(?:brigade|division|line|wing|column|corps|turn|day|no\.?) \d{1,2}$|\b1[67]\d\d\)?$/i;
const JOINTS = " -–—:;,=/|.…";
const LONGEST_LINE = 400;
// Markdown headings rank above any indentation, and unindented ones in capitals above the rest.
const MARKDOWN = -10;

interface Found {
  readonly count: Count | null;
  readonly from: number;
  readonly to: number;
}

function amountIn(text: string, match: RegExpExecArray | null): Found | null {
  if (!match) return null;
  const [whole, low, dash = "", high = ""] = match;
  const read = (written: string): Count | null => {
    const count = readCount(written);
    return count === "unreadable" ? null : count;
  };
  const [least, most] = [read(low ?? "")?.value ?? 0, read(high)?.value ?? 0];
  // In "Troop 1 - 80 men" the dash only parts the name from its strength.
  const range = least < most && least * (dash.length > 1 ? 3 : 10) >= most;
  const from = match.index + (low && !range ? whole.indexOf(low) + low.length : 0);
  const count = read(range ? `${low}-${high}` : high);
  const loose = count && high.includes(" ") && /\p{L} $/u.test(text.slice(0, from));
  const doubt = `"${high}" was read as one number`;
  return { count: loose ? { ...count, doubt } : count, from, to: match.index + whole.length };
}

function strengthsIn(text: string): Partial<Record<Counted, Found>> {
  if (text.length > LONGEST_LINE) return {};
  // "men: 400 figures: 20" has its labels in front, and must not be read as 400 figures.
  const [labelled, suffixed] = (["before", "after"] as const).map((form) =>
    Math.min(...STATED.map((stated) => stated[form].exec(text)?.index ?? LONGEST_LINE)),
  );
  const punctuated = /(?:[-–—:;,(] ?|^)$/.test(text.slice(0, labelled)) || /^[a-z ]+[:=]/i.test(text.slice(labelled));
  const labelsFirst = punctuated && (labelled ?? 0) < (suffixed ?? 0);
  const found = STATED.flatMap(({ counted, before, after }) => {
    const amount = amountIn(text, (labelsFirst ? before.exec(text) : null) ?? after.exec(text));
    return amount ? [[counted, amount] as const] : [];
  });
  return Object.fromEntries(found);
}

/** Whether a line gives a number and says what it counts. */
export function statesStrength(text: string): boolean {
  return Object.keys(strengthsIn(tidied(text).normalize("NFKC"))).length > 0;
}

function trimmed(text: string, before: string, after: string): string {
  let [from, to] = [0, text.length];
  while (from < to && before.includes(text.charAt(from))) from++;
  while (from < to && after.includes(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}

function nameBefore(text: string, end: number): string {
  const lead = text.slice(0, end).replace(/(?<=[^.\s])\.(?=\s*[-–—:,(]|\s*$)(?<=\b(?:co|coy|regt|bn|btn)\.)/i, "\0");
  return unmarked(trimmed(lead, "", `${JOINTS}([`).replace("\0", ".")).replace(/^"(.*)"$/, "$1");
}

function bareNumbers(text: string, first: Counted): Partial<Record<Counted, Found>> {
  const last = amountIn(text, BARE.exec(text));
  if (!last) return {};
  const rest = trimmed(text.slice(0, last.from), "", ` ,;/|(`);
  const earlier = amountIn(rest, BARE.exec(rest));
  return earlier && earlier.from > 0 ? { [first]: earlier, [otherThan(first)]: last } : { [first]: last };
}

function unitOf(text: string, found: Partial<Record<Counted, Found>>, line: number, depth: number): Entry {
  const spans = Object.values(found).toSorted((a, b) => a.from - b.from);
  const gaps = spans.map(({ to }, n) => text.slice(to, spans[n + 1]?.from));
  const rest = gaps.map((gap) => trimmed(gap, `${JOINTS})]`, `${JOINTS}([`).replace(/^\((.*)\)$|^([^(]*)\)$/, "$1$2"));
  const after = rest.filter((gap) => !/^(?:and|or|in|as)?$/.test(gap)).join("; ");
  const before = nameBefore(text, spans[0]?.from ?? 0);
  const name = before || unmarked(after.replace(/^(?:of|from) /, ""));
  const [men = null, figures = null] = COUNTED.map((counted) => found[counted]?.count);
  if (spans.some(({ count }) => !count)) {
    return { kind: "unread", line, text, doubts: [`"${excerpt(text)}" was left out: its number is too large.`] };
  }
  const details = before && after ? { notes: after } : {};
  return {
    kind: isTotal(name) ? "total" : "unit",
    line,
    text: name,
    men,
    figures,
    depth,
    details,
    extra: [],
    doubts: [],
  };
}

/** "First line, 800 men" above the units that make it up is their heading and their total, not one more unit. */
function withSubtotal(entry: Entry, n: number, entries: readonly Entry[]): Entry {
  if (entry.kind !== "unit") return entry;
  const under: NumberedEntry[] = [];
  for (let next = n + 1; next < entries.length; next++) {
    const below = entries[next];
    if (!below || ("depth" in below && below.depth < entry.depth + 2)) break;
    if (below.kind === "unit") under.push(below);
  }
  if (under.length === 0) return entry;
  const agrees = COUNTED.some((counted) => entry[counted]?.value === sumOf(under, (unit) => unit[counted]?.value ?? 0));
  if (agrees || under.length > 1 || entry.depth < -1) return { ...entry, kind: "heading" };
  return { ...entry, doubts: [`${entry.text} has a unit indented under it, and both were counted.`] };
}

function depthOf(written: string): number {
  const hashes = /^#{1,6}(?= )/.exec(written)?.[0].length;
  if (hashes) return MARKDOWN + hashes;
  const indent = /^[\s│]*/.exec(written)?.[0].replaceAll("\t", "    ").length ?? 0;
  return indent + (BULLET.test(tidied(written)) ? 1 : 0);
}

/** Reads a list typed a unit to a line, such as "Hamilton's: 180 men, 9 figures", under indented headings. */
export function listEntries(lines: readonly string[], file: string, numbers?: Counted): Entry[] {
  const filled = lines.flatMap((written, at) => (isOrnament(written) ? [] : [{ written, line: at + 1 }]));
  const labelled = lines.some(statesStrength);
  const entries = filled.map(({ written, line }, n): Entry => {
    const whole = tidied(written).replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
    const text = whole
      .replace(/^#+ /, "")
      .replace(BULLET, "")
      .replace(/\*\*(?=\S)([^*]{1,200})\*\*/g, "$1");
    const depth = depthOf(written);
    const found = strengthsIn(text);
    const [start] = Object.values(found)
      .map(({ from }) => from)
      .sort((a, b) => a - b);
    if (start !== undefined) {
      if (!isProse(text) || /[-–—:,(] ?$/.test(text.slice(0, start))) return unitOf(text, found, line, depth);
      return {
        kind: "unread",
        line,
        text,
        doubts: [`"${excerpt(text)}" reads as a sentence, so it was not taken for a unit.`],
      };
    }
    const leads = depthOf(filled[n + 1]?.written ?? "") > depth && n + 1 < filled.length;
    if (isProse(text) || text.length > LONGEST_LINE || (!leads && isFootnote(whole))) {
      return { kind: "remark", line, text, doubts: [] };
    }
    const bare = unmarked(text);
    const titled = leads || depth < 0 || NUMBERED_HEADING.test(bare) || (labelled && n === 0);
    const number = titled ? null : BARE.exec(bare);
    if (number && !numbers) throw new UnclearNumbers(`${file}, line ${line}`, number[3] ?? "");
    if (number && numbers) return unitOf(bare, bareNumbers(bare, numbers), line, depth);
    const name = bare.replace(/:$/, "");
    const rank = depth === 0 && !/\p{Ll}/u.test(name) ? -1 : depth;
    return { kind: "heading", line, text: name, depth: rank, doubts: [] };
  });
  return entries.map(withSubtotal);
}
