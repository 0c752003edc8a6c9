import { sumOf } from "../../base/numbers.ts";
import { MEN_TO_A_FIGURE } from "../ratio.ts";
import { columnsOf } from "./columns.ts";
import { COUNTED, type Counted, type Entry, type NumberedEntry, UnclearNumbers } from "./entry.ts";
import { endsInDate, saysUnknown, strayAfter, strayBefore, straysIn, valueOfStray } from "./strays.ts";
import {
  bareNumberIn,
  bareStrengths,
  type Strengths,
  statesStrength,
  strengthByArm,
  strengthsIn,
} from "./strengths.ts";
import {
  excerpt,
  isFootnote,
  isFormation,
  isOrnament,
  isProse,
  isStruckOut,
  isTotal,
  tidied,
  trimmed,
  unmarked,
} from "./words.ts";

const BULLET = /^(?:[-*+•·◦▪–—>\u2500-\u257f]+ |[•◦▪]|\d{1,3}[.)] |[a-z]\) |\[[ xX]\] |[☐☑☒✓✔] ?)+/;
const NUMBERED_HEADING = /\b(?:brigade|division|line|wing|column|corps|turn|day|no\.?) \d{1,2}$|\b174[4-6]\)?$/i;
const ONLY_PIECES = /[-–—:,] ?\d+ (?:\S+ ){0,2}(?:guns?|pieces?|cannons?|mortars?)\.?$/i;
const RATIO =
  /\b(?:1|one|each) (?:fig(?:ure)?|model) ?(?:=|:|to|per|is|equals|represents) ?(\d+) men\b|\b(\d+) men (?:=|to|per) (?:1 |one |an? |each )?(?:fig(?:ure)?|model)\b/i;
const JOINTS = " -–—:;,=/|.…";
// Markdown headings rank above any indentation, and unindented ones in capitals above the rest.
const MARKDOWN = -10;

function nameIn(lead: string): string {
  const name = trimmed(lead.replace(/ [x×] $/, ""), "", `${JOINTS}([`);
  const abbreviated = /\b(?:co|coy|regt|bn|btn)$/i.test(name) && lead.charAt(name.length) === ".";
  return unmarked(abbreviated ? `${name}.` : name).replace(/^"(.*)"$/, "$1");
}

function leftOut(text: string, line: number, why: string): Entry {
  return { kind: "unread", line, text, doubts: [`"${excerpt(text)}" was left out: ${why}.`] };
}

function unitOf(text: string, found: Strengths, line: number, depth: number): Entry {
  const spans = Object.values(found).toSorted((a, b) => a.from - b.from);
  const before = text.slice(0, spans[0]?.from);
  if (spans.some(({ count }) => !count)) return leftOut(text, line, "its number is too large");
  if (isProse(text) && !/[-–—:,(] ?$/.test(before)) return leftOut(text, line, "it reads as a sentence");

  const after = spans
    .map(({ to }, n) => trimmed(text.slice(to, spans[n + 1]?.from), `${JOINTS})]`, `${JOINTS}([`))
    .map((gap) => gap.replace(/^\((.*)\)$|^([^(]*)\)$/, "$1$2"))
    .filter((gap) => !/^(?:and|or|in|as)?$/.test(gap))
    .join("; ");
  const name = nameIn(before) || unmarked(after.replace(/^(?:of|from) /, ""));
  const details = nameIn(before) && after ? { notes: after } : {};
  const stray = strayBefore(before) ?? (nameIn(before) ? strayAfter(after) : strayBefore(after));
  const uncounted = stray ? [`"${stray}" was not counted in "${excerpt(text)}". Check this unit's strength.`] : [];
  const doubts = statesStrength(after)
    ? [`"${excerpt(after)}" was not counted. Give each unit a line of its own.`]
    : uncounted;
  const [men = null, figures = null] = COUNTED.map((counted) => found[counted]?.count);
  return { kind: isTotal(name) ? "total" : "unit", line, text: name, men, figures, depth, details, extra: [], doubts };
}

/** "First line, 800 men" above the units that make it up is their heading and their total, not one more unit. */
function withSubtotal(entry: Entry, n: number, entries: readonly Entry[]): Entry {
  if (entry.kind !== "unit") return entry;
  const under: NumberedEntry[] = [];
  for (let next = n + 1; next < entries.length; next++) {
    const below = entries[next];
    if (!below || ("depth" in below && below.depth <= entry.depth)) break;
    if (below.kind === "unit") under.push(below);
  }
  if (under.length === 0) return entry;
  const agrees = COUNTED.some((counted) => entry[counted]?.value === sumOf(under, (unit) => unit[counted]?.value ?? 0));
  // A bullet or a single space may be only untidy typing, so then the sum must agree.
  const indented = under.every(({ depth }) => depth > entry.depth + 1);
  if (!indented) return agrees && under.length > 1 ? { ...entry, kind: "heading" } : entry;
  if (agrees || under.length > 1 || entry.depth < -1) return { ...entry, kind: "heading" };
  return { ...entry, doubts: [...entry.doubts, `${entry.text} has a unit indented under it, and both were counted.`] };
}

function depthOf(written: string): number {
  const hashes = /^#{1,6}(?= )/.exec(written)?.[0].length;
  if (hashes) return MARKDOWN + hashes;
  const indent = /^[\s│]*/.exec(written)?.[0].replaceAll("\t", "    ").length ?? 0;
  return indent + (BULLET.test(tidied(written)) ? 1 : 0);
}

/** Under a line such as "Unit Men Figures", what the first of a unit's numbers counts. */
function countedUnder(text: string): Counted | undefined {
  const { titles, at } = columnsOf(text.split(/[ /:–—-]+/, 4));
  if (at.name !== 0 || Object.keys(at).length < titles.length) return undefined;
  return COUNTED.find((counted) => at[counted] === 1);
}

function plainText(written: string): string {
  // A wide gap between two numbers parts them, and tidying would close it.
  return tidied(written.replace(/(?<=\d)(?:\t| {2})\s*(?=\d)/g, ", "))
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/^#+ /, "")
    .replace(BULLET, "")
    .replace(/(\*\*|__)(?=\S)([^*_]{1,200})\1/g, "$2")
    .replace(/^([*_])(?=\S)([^*_]{1,200})\1$/, "$2")
    .replace(/(?<= [x×])(?=\d)/, " ");
}

/** A line such as "1 figure = 20 men" has the look of a unit. */
function ratioRemark(text: string, line: number): Entry | null {
  const ratio = RATIO.exec(text);
  if (!ratio || statesStrength(text.replace(RATIO, ""))) return null;
  const usual = Number(ratio[1] ?? ratio[2]) === MEN_TO_A_FIGURE;
  const doubts = usual ? [] : [`"${ratio[0]}" was not used: figures are worked out at 1:${MEN_TO_A_FIGURE}.`];
  return { kind: "remark", line, text, doubts };
}

/** An asterisk may be a bullet, so a mark opens a footnote only if a line above refers to it. */
function isReferredTo(written: string, referred: ReadonlySet<string>): boolean {
  if (!isFootnote(written)) return false;
  const [, mark = "", rest = ""] = /^([^\p{L}\d\s]*)\s*(.*)/u.exec(tidied(written)) ?? [];
  return !mark || (referred.has(mark) && /^(?:[\p{Ll}\d]|Incl|Of |Plus |Only |Some )/u.test(rest));
}

function remarkOf(text: string, line: number, footnote: boolean): Entry {
  if (footnote || straysIn(text).length === 0) return { kind: "remark", line, text, doubts: [] };
  return leftOut(text, line, "it reads as a sentence");
}

/** "Right wing - 2 foot" counts regiments. */
function straysOnHeading(text: string): string[] {
  const formation = isFormation(nameIn(text.replace(/\d.*/, "")));
  return straysIn(text).filter((stray) => !formation || valueOfStray(stray) >= 10);
}

/** Where bare numbers count men, "Atholl 1745" may as well be a regiment as a dated heading. */
function yearAtEnd(text: string): string[] {
  return endsInDate(text) ? [] : (text.match(/(?<= )174[4-6]$/) ?? []);
}

/** Reads a list typed a unit to a line, under headings that may be indented. */
export function listEntries(lines: readonly string[], file: string, answer?: Counted): Entry[] {
  const filled = lines.flatMap((written, at) => (isOrnament(written) ? [] : [{ written, line: at + 1 }]));
  let numbers = answer;
  const referred = new Set<string>();
  const entries = filled.map(({ written, line }, n): Entry => {
    const [text, depth, next] = [plainText(written), depthOf(written), filled[n + 1]];
    const footnote = isReferredTo(written, referred);
    for (const [mark] of text.matchAll(/(?<=\S ?)[*†‡§¶¹²³⁴-⁹]+/g)) referred.add(mark);
    if (isStruckOut(text)) return leftOut(text, line, "it is struck out");
    const ratio = ratioRemark(text, line);
    if (ratio) return ratio;
    const found = strengthsIn(text);
    if (found.men || found.figures)
      return footnote ? leftOut(text, line, "it reads as a footnote") : unitOf(text, found, line, depth);
    const leads = next !== undefined && depthOf(next.written) > depth;
    const starred = /^\s*\* /.test(written) && !footnote && (straysIn(text).length > 0 || saysUnknown(text));
    const note = !leads && !starred && isFootnote(written);
    if (isProse(text) || note) return remarkOf(text, line, note);
    const bare = unmarked(text);
    if (countedUnder(bare)) {
      numbers = countedUnder(bare);
      return { kind: "header", line, text, doubts: [] };
    }
    const title = n === 0 && next !== undefined && next.line > line + 1 && !bareNumberIn(plainText(next.written));
    const heads = leads || title || depth < 0;
    const byArm = heads ? null : strengthByArm(bare);
    if (byArm) return unitOf(bare, byArm, line, depth);
    if (!heads && ONLY_PIECES.test(bare))
      return leftOut(text, line, 'it counts guns. Give the gunners too, as in "40 men"');
    const number = heads || NUMBERED_HEADING.test(bare) || endsInDate(bare) ? undefined : bareNumberIn(bare);
    if (number && !numbers) throw new UnclearNumbers(`${file}, line ${line}`, number);
    if (number && numbers) return unitOf(bare, bareStrengths(bare, numbers), line, depth);
    if (!heads && saysUnknown(bare)) return leftOut(text, line, "its strength is not given");
    const rank = depth === 0 && !/\p{Ll}/u.test(bare) ? -1 : depth;
    const amongUnits = numbers === "men" && !heads && (n > 0 || depth > 0);
    return {
      kind: "heading",
      line,
      text: bare.replace(/:$/, ""),
      depth: rank,
      strays: [...straysOnHeading(text), ...(amongUnits ? yearAtEnd(bare) : [])],
      doubts: [],
    };
  });
  return entries.map(withSubtotal);
}
