import { MEN_TO_A_FIGURE } from "../ratio.ts";
import { numbersIn } from "./counts.ts";
import { type Choices, type Entry, entryFor, type Row, rowKey } from "./entry.ts";
import { statesStrength, strengthIn } from "./strength.ts";
import { excerpt, inCapitals, isFootnote, isProse, isStruckOut, isTotal, soundOf, tidied, unmarked } from "./words.ts";

// The second stage, down a list typed a unit to a line: what each row is.

const BULLET = /^(?:[-*+•·◦▪–—>.|\u2500-\u257f]+ |[•◦▪]|\d{1,3}[.)] |[a-z]\) |\[[ xX]\] |[☐☑☒✓✔] ?)+/;
const BANNER = /^(\+{1,3}|={2,}) ?(.+?) ?\1$/;
const TITLES = /^(?:unit|name|regiment|clan)s?[ /:–—-]+(?:(men|strength)|fig(?:ure)?s|models)(?:[ /:–—-]+[a-z]+)?$/i;
const RATIO =
  /\b(?:1|one|each) (?:fig(?:ure)?|model) ?(?:=|:|to|per|is|equals|represents) ?(\d+) men\b|\b(\d+) men (?:=|to|per) (?:1 |one |an? |each )?(?:fig(?:ure)?|model)\b/i;
const PER_BASE =
  /^\D*(?:(?:1|one|each) (?:base|stand) ?(?:=|:|is|has) ?(\d+) fig\w*|(\d+) fig\w* (?:per|to a) (?:base|stand))\D*$/i;
const UNKNOWN =
  /(?:[-–—:,(] ?| )(?:\?+|unknown|not (?:known|recorded|given|stated)|no (?:return|figures?|strength)|n\/a|tb[acd])(?!\w)/i;
const POINTS = / ?[-–:]? ?[[(]?(?:\d+ ?PL, )?\d[\d,]* ?(?:points?|pts?)\b[\])]?/i;
const ONLY_GUNS = /[-–—:,] ?\d+ (?:\S+ ){0,2}(?:guns?|pieces?|cannons?|mortars?)\.?$/i;
export const PRICED = "The costs in points were not counted.";
// Markdown headings rank above any indentation, and unindented ones in capitals above the rest.
const MARKDOWN = -10;

function depthOf(written: string): number {
  const level = /^#{1,6}(?= )/.exec(written)?.[0].length ?? 4 - (BANNER.exec(written.trim())?.[1]?.length ?? 4);
  if (level) return MARKDOWN + level;
  const indent = /^(?:[\s│|]|\. )*/.exec(written)?.[0].replaceAll("\t", "    ").length ?? 0;
  return indent + (BULLET.test(tidied(written)) ? 1 : 0);
}

function plainText(written: string): string {
  // A wide gap between two numbers parts them, and tidying would close it.
  return tidied(written.replace(/(?<=\d)(?:\t| {2})\s*(?=\d)/g, ", ").replace(/[,;]+$/, ""))
    .replace(/^"([^"]*)"$/, "$1")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/^#+ /, "")
    .replace(BANNER, "$2")
    .replace(/(?<!\d|men|figures|figs) ?\[(\d+)\]$/, (mark, n) => (mark[0] === " " || n > 9 ? ` (${n})` : mark))
    .replace(BULLET, "")
    .replace(/(\*\*|__)(?=\S)([^*_]{1,200})\1/g, "$2")
    .replace(/^([*_])(?=\S)([^*_]{1,200})\1$/, "$2")
    .replace(/(?<= [x×])(?=\d)|(?<=\d ?[x×])(?=[\p{Lu}\d])/gu, " ");
}

/** A roster program prices a unit on one line, and lists its models under it. Those lines belong to the unit's. */
function modelsUnder(rows: readonly Row[], n: number): Row[] {
  const [head = "", depth, below] = [rows[n]?.text, depthOf(rows[n]?.text ?? ""), rows.slice(n + 1, n + 30)];
  if (!POINTS.test(head) || depth < 0 || soundOf(plainText(head).replace(POINTS, "")) === "formation") return [];
  const belongs = ({ text }: Row): boolean =>
    /^\s*(?:selections|categories|rules):/i.test(text) ||
    (depthOf(text) > depth && (!POINTS.test(text) || /^\d+ ?[x×] /.test(plainText(text))));
  const own = below.slice(0, [...below.map(belongs), false].indexOf(false));
  return [head, ...own.map(({ text }) => text)].some(statesStrength) ? [] : own;
}

/** An asterisk may be a bullet, so a mark opens a footnote only if a line above refers to it. */
function isReferredTo(written: string, above: readonly string[]): boolean {
  const [, mark = "", rest = ""] = /^([^\p{L}\d\s]*)\s*(.*)/u.exec(tidied(written)) ?? [];
  const aside = /^(?:[\p{Ll}\d]|Incl|Of |Plus |Only |Some )/u.test(rest);
  return isFootnote(written) && (!mark || (aside && above.some((line) => line.includes(mark, 1))));
}

export function typedEntries(rows: readonly Row[], given: Choices): Entry[] {
  const lines = rows.map(({ text }) => plainText(text));
  const perBase = Number(lines.find((line) => PER_BASE.test(line))?.replace(PER_BASE, "$1$2")) || undefined;
  const choices = { ...given, figuresPerBase: given.figuresPerBase ?? perBase };
  const mostlyStated = lines.filter(statesStrength).length * 2 >= lines.filter((line) => numbersIn(line)[0]).length;
  const owners = new Map<Row, string>();
  return rows.map((row, n): Entry => {
    const [next, depth, line = ""] = [rows[n + 1], depthOf(row.text), lines[n]];
    const models = owners.has(row) ? [] : modelsUnder(rows, n);
    const outermost = models.filter(({ text }) => depthOf(text) <= depthOf(models[0]?.text ?? ""));
    const text = [line, ...outermost.map((each) => plainText(each.text).replace(POINTS, ""))].join(", ");
    const title = n === 0 && next && next.line > row.line + 1 && !/\d\S?$/.test(lines[1] ?? "");
    const heads = (!models[0] && next && depthOf(next.text) > depth) || title || depth < 0;
    const likely = !!choices.numbers || !mostlyStated || /\d\)?\.?$|[ (]\d+ \p{Ll}/u.test(unmarked(line));
    const bold = /unit|total/.test(given.rows?.[rowKey(row)] ?? "") || (!heads && !isProse(line) && likely);
    const read = strengthIn(statesStrength(text) ? text : unmarked(text), choices, bold);
    const [name, priced] = [
      unmarked(read.name.split(POINTS)[0] || read.name).replace(/^"(.*)"$/, "$1"),
      POINTS.test(line),
    ];
    for (const each of models) owners.set(each, name);
    const doubts = [...read.doubts.map((doubt) => `${excerpt(name)}: ${doubt}.`), ...(priced ? [PRICED] : [])];
    const entry = entryFor(row, { ...read, name, depth, doubts, partOf: owners.get(row) });
    const leftOut = (why: string): Entry => ({ ...entry, why: `"${excerpt(line)}" was left out: ${why}.` });
    const [ratio, titles, whole] = [RATIO.exec(line), TITLES.exec(line), unmarked(line.replace(POINTS, ""))];
    const [strays, strong] = [numbersIn(whole), (read.men ?? read.figures ?? read.asks) !== undefined];

    if (titles) choices.numbers = titles[1] ? "men" : "figures";
    if (titles || owners.has(row) || PER_BASE.test(line)) return { ...entry, kind: titles ? "header" : "ignored" };
    if (ratio && !statesStrength(line.replace(RATIO, ""))) {
      const why = `"${ratio[0]}" was not used: figures are worked out at 1:${MEN_TO_A_FIGURE}.`;
      return Number(ratio[1] ?? ratio[2]) === MEN_TO_A_FIGURE ? entry : { ...entry, why };
    }
    if (isStruckOut(line)) return leftOut("it is struck out");
    const note = isFootnote(row.text) && !heads && !UNKNOWN.test(line) && !strays[0] && !strong;
    if (note || isReferredTo(row.text, lines.slice(0, n))) return strays[0] ? leftOut("it reads as a footnote") : entry;
    const sentence = isProse(line) && !(strong && /^ ?[-–—:,(]/.test(line.slice(read.name.length)));
    if (sentence) return strays[0] ? leftOut("it reads as a sentence") : entry;
    if (strong || isTotal(name)) return { ...entry, kind: isTotal(name) ? "total" : "unit" };
    if (!heads && ONLY_GUNS.test(line)) return leftOut('it counts guns. Give the gunners too, as in "40 men"');
    const gathers = /formation|arm|group/.test(soundOf(name) ?? "");
    if (!heads && (UNKNOWN.test(line) || (priced && !gathers && n > 0))) return leftOut("its strength is not given");
    // "Right wing - 2 foot" counts regiments. Where bare numbers count men, "Atholl 1745" may be a regiment.
    const year = choices.numbers === "men" && !heads && n > 0 ? /^\D+ (174[4-6])$/.exec(whole)?.[1] : undefined;
    const stray = strays.find((each) => each.length > 1 || !gathers) ?? year;
    const why = stray && `"${excerpt(whole)}" was read as a heading, and "${stray}" was not counted.`;
    const rank = depth === 0 && inCapitals(whole) ? -1 : depth;
    return { ...entry, kind: "heading", name: whole.replace(/:$/, ""), depth: rank, why };
  });
}
