import { bestBy, sumOf } from "../../base/numbers.ts";
import { offRatio } from "../ratio.ts";
import {
  amountOf,
  blotted,
  type Count,
  FIGURE_WORDS,
  MEN_WORDS,
  numbersIn,
  ROUGHLY,
  readCount,
  SHORT_RANGE,
} from "./counts.ts";
import type { Choices, Entry } from "./entry.ts";
import { trimmed } from "./words.ts";

// Running text, such as "Ogilvy's: two battalions of 300 men", is cut into quantities. Each is used or is reported.

const MEASURES = {
  men: `${MEN_WORDS}|privates`,
  figures: FIGURE_WORDS,
  officers:
    "officers?|offr?s?|ser[gj]eants?|sgts?|ncos?|corporals?|drummers?|pipers?|captains?|lieutenants?|ensigns?|subalterns?",
  bases: "bases?|stands?|elements?",
  parts: "battalions?|bt?ns?|compan(?:y|ies)|coys?|squadrons?|sqns?|troops?(?=,? (?:each|of) )|units?|regiments",
  guns: "(?:\\S+ ){0,2}(?:guns?|pieces?|cannons?|mortars?)(?=$|[.,;)])",
  points: "points?|pts?|sp|pl",
  times: "[x×](?= )",
  arm: "(?:foot|infantry|horse|horsemen|riders|cavalry|dragoons|highlanders|clansmen|gunners|sabres|bayonets|muskets)(?=\\)?\\.?$|\\)?(?:[,;]| [-–—(]| under | and ))",
};
const ORDER = ["parts", "men", "figures", "officers", "bases", "points", "guns", "arm", "times"] as const;
const SPELLED = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = "(?:\\d{1,3}(?:[,.'’]\\d{3})+|\\d{1,2} \\d{3}(?!\\d)|\\d+)(?:[.,]\\d{1,2}(?!\\d))?k?";
const QUANTITY = new RegExp(
  `(?<![\\p{L}\\d]|\\bv[\\d.]+)(?:(?<label>men|strength|head ?count|${FIGURE_WORDS}|officers|bases|stands)(?: ?[:=] ?| ))?(?:${ROUGHLY})?` +
    `(?<number>${NUMBER}|(?:${SPELLED.join("|")})(?= (?:${MEASURES.parts}|${MEASURES.bases}|${MEASURES.officers})\\b))`,
  "giu",
);
const RANGE = new RegExp(`^( ?[-–—] ?| to | or )(${NUMBER})`);
const WORDS = ORDER.map((measure) => `(?<${measure}>${MEASURES[measure]})`).join("|");
const MEASURE = new RegExp(`^[+?*†‡]{0,3}(?:[ -]?(?:${WORDS})(?!\\p{L})(?: strong)?\\.?[*†‡]*)?`, "iu");
const EACH =
  /^\)?,? ?(?:each|apiece|in each of|(?:per|a|to (?:a|each|the)|in each|\/) ?(?:battalion|bt?n|company|coy|squadron|troop|base|stand|unit))\b/i;
const KIT = /^ ?(?:musket|broadsword|claymore|sword|targe|pistol|bayonet|carbine|sabre|dirk|lochaber|axe|pike)/i;
const JOINTS = " -–—:;,=/|.…";

interface Quantity extends Count {
  readonly of: keyof typeof MEASURES | "bare";
  readonly from: number;
  readonly to: number;
}

export type Counts = { men: number | null; figures: number | null; asks?: Entry["asks"]; doubts: string[] };

function quantitiesIn(text: string): Quantity[] {
  const [found, masked, finder] = [[] as Quantity[], blotted(text), new RegExp(QUANTITY)];
  for (let match = text.length > 400 ? null : finder.exec(text); match; match = finder.exec(text)) {
    let { label = "", number = "" } = match.groups ?? {};
    const [start, lead] = [finder.lastIndex - number.length, text.slice(0, match.index)];
    // In "Company C 80 men" the letter is not short for circa, and in "Atholl men 400" the word is no label.
    if (!/[:=]/.test(match[0]) && !/(?:[-–—:;,(\d] ?|^)$/.test(lead)) label = "";
    const from = label || (!match.groups?.label && !match[0].startsWith("C ")) ? match.index : start;
    // "Bn 2 200 men" is two hundred men.
    if (masked[start] === "_") number = number.replace(/ .*/, "");
    const [span = "", dash = "", high = ""] = RANGE.exec(text.slice(start + number.length)) ?? [];
    const [least, most] = [(amountOf(number) ?? 0) * (SHORT_RANGE.test(number + span) ? 100 : 1), amountOf(high) ?? 0];
    // In "Troop 1 - 80 men" the dash only parts the name from its strength.
    if (least < most && least * (dash.length > 1 ? 3 : 10) >= most) number += span;
    const after = MEASURE.exec(label || text.slice(start + number.length));
    const of = ORDER.find((each) => after?.groups?.[each]) ?? (label ? "men" : "bare");
    const to = start + number.length + (label ? 0 : (after?.[0].length ?? 0));
    finder.lastIndex = to;
    const count = readCount(String(SPELLED.indexOf(number.toLowerCase()) + 1 || number));
    const innocent = masked[start] === "_" && !/men|figures/.test(of) && !/[:–—-] ?20\d\d$/.test(text.slice(0, to));
    if (!count || count === "unreadable" || innocent || /^\p{L}/u.test(text.slice(to))) continue;
    const joined = /\d \d/.test(number) && /\p{L}\.? $/u.test(lead);
    found.push({ ...count, of, from, to, ...(joined && { doubt: `"${number}" was read as one number` }) });
  }
  return found;
}

/** Whether a line gives a number and says what it counts. */
export function statesStrength(text: string): boolean {
  return quantitiesIn(text).some(({ of }) => of === "men" || of === "figures");
}

/** Which of the numbers that say nothing of themselves is the strength, and which counts the other thing. */
function bareStrength(all: readonly Quantity[], figures: boolean): (Quantity | undefined)[] {
  const loose = all.filter(({ of, from, value }) => (from > 0 ? of === "bare" : /bare|arm/.test(of) && value >= 10));
  const bare = loose.filter(({ from }) => from > 0 || loose.length === 1);
  const [one = 0, two = 0] = bare.slice(-2).map(({ value }) => value);
  if (figures ? two > 0 && !offRatio(two, one) : two > 3 && one >= two * 4 && one <= two * 80) return bare.slice(-2);
  return [bestBy(bare, ({ value }) => (figures && value > 100 ? -value : value))];
}

/** The words before the first number that cannot be part of a name, and whatever words are left over. */
function wordsRound(text: string, all: readonly Quantity[], used: readonly Quantity[]): [lead: string, rest: string] {
  const setOff = ({ from, to, of }: Quantity): boolean =>
    /[-–—:,([] ?$/.test(text.slice(0, from)) && (of !== "bare" || /^[)\]]/.test(text.slice(to)));
  const lead = text.slice(0, all.find((each) => used.includes(each) || setOff(each))?.from);
  const cuts = all.filter((each) => used.includes(each));
  const gaps = [lead.length, ...cuts.map(({ to }) => to)]
    .map((from, n) => trimmed(text.slice(from, cuts[n]?.from).replace(EACH, ""), `${JOINTS})]`, `${JOINTS}([`))
    .map((gap) => gap.replace(/^\((.*)\)$|^([^([]*)[)\]]$/, "$1$2"));
  return [lead, gaps.filter((gap) => !/^(?:and|or|in|as|with|of|at|[x×@+&]|each(?: of)?)?$/.test(gap)).join("; ")];
}

/** The strength in a line or a cell. Numbers that do not say what they count are tried only if `bold`. */
export function strengthIn(text: string, { numbers, figuresPerBase }: Choices, bold: boolean) {
  const [all, used] = [quantitiesIn(text), [] as Quantity[]];
  const read: Counts = { men: null, figures: null, doubts: [] };
  const of = (measure: Quantity["of"]): Quantity[] => all.filter((each) => each.of === measure);
  const quoted = (first: Quantity, last = first): string =>
    `"${text.slice(first.from, last.to).replace(/^ |[ +]$/g, "")}"`;
  const before = (one: Quantity): string => text.slice(all[all.indexOf(one) - 1]?.to ?? 0, one.from);
  const take = (one: Quantity): number => {
    used.push(one);
    if (one.doubt) read.doubts.push(one.doubt);
    return one.value;
  };
  /** "6 bases of 4 figures" are 24, "2 battalions, each 300 men" 600, and "2 battalions of 400 and 300 men" 700. */
  const whole = (one?: Quantity): number | null => {
    if (!one) return null;
    const [last, earlier] = all.slice(0, all.indexOf(one)).reverse();
    if (last?.of === "bare" && earlier?.value === 2 && before(one) === " and ") return take(one) + take(last);
    const each = EACH.test(text.slice(one.to)) || /\beach(?: of| with)?:? ?$/i.test(before(one));
    const joined = (last?.of === "times" ? /^ ?$/ : /^\)?,? ?(?:of|at|[x×@]) ?$/i).test(before(one));
    const times = (joined ? [last] : each ? all : []).find((other) => /parts|bases|times/.test(other?.of ?? ""));
    const value = take(one) * (times ? take(times) : 1);
    if (each && !times) read.doubts.push('"each" was not counted, as the line does not say how many there are');
    if (times && !each && times.of !== "bases")
      read.doubts.push(`${quoted(times, one)} was read as one unit of ${value}`);
    return value;
  };

  const byArm = bold && !of("figures")[0] && all.at(-1)?.of !== "bare" ? of("arm") : [];
  const stated = of("men")[0] ?? byArm.find(({ value, from }) => from > 0 && value >= 20);
  if (stated?.of === "arm" && stated.value < 50) read.doubts.push(`${quoted(stated)} was read as men, not figures`);
  [read.men, read.figures] = [whole(stated), whole(of("figures")[0])];
  const [bases, lacking] = [of("bases")[0], read.men === null && read.figures === null];
  const perBase = bases && of("bare").find((each) => each.from >= bases.to && /^ ?(?:of|[x×@]) ?$/.test(before(each)));
  const models = of("times").filter(({ to }) => /^ \p{L}/u.test(text.slice(to)) && !KIT.test(text.slice(to)));
  const [first, second] = models[0] ? [models[0]] : bareStrength(all, numbers === "figures");
  if (lacking && bases) {
    read.figures = perBase ? whole(perBase) : take(bases) * (figuresPerBase ?? 0) || null;
    if (!read.figures) read.asks = { what: "figuresPerBase", about: `${quoted(bases)} is a strength in bases` };
  } else if (lacking && first && bold) {
    const value = models[0] ? sumOf(models, take) : whole(first);
    if (models[1]) read.doubts.push(`${models.map((each) => each.value).join(" + ")} were added together`);
    if (second) read[numbers === "figures" ? "men" : "figures"] = take(second);
    if (numbers) read[numbers] = value;
    else read.asks = { what: "numbers", about: String(first.value) };
  }
  if (read.men !== null && !/\b(?:incl|of whom|all ranks)/i.test(text)) read.men += sumOf(of("officers"), take);

  const [lead, rest] = wordsRound(text, all, used);
  const battalions = of("parts").find((each) => /b(?:at|t?n)/i.test(quoted(each)) && each.value < 10);
  const agrees = (each: Quantity): boolean => each === battalions || each.value * (battalions?.value ?? 0) === read.men;
  const inName = ({ to, value, of }: Quantity): boolean =>
    to <= lead.length &&
    value < 20 &&
    of !== "times" &&
    !/^(?:[-–/.,]| ?[+&/] ?| and )\d/.test(text.slice(to - Number(text[to - 1] === "+")));
  const unused = all.filter((each) => !used.includes(each) && !agrees(each) && !inName(each) && each.of !== "points");
  const left = [...unused.map((each) => quoted(each)), ...numbersIn(rest).filter((each) => /\D{3}/.test(each))];
  if (left[0]) read.doubts.push(`${left.join(" and ")} ${left[1] ? "were" : "was"} not counted`);
  const name = trimmed(lead.replace(/ [x×] ?$/, ""), "", `${JOINTS}([`);
  const stop = /\b(?:co|coy|regt|bn|btn)$/i.test(name) && lead[name.length] === "." ? "." : "";
  const details = { ...(name && rest && { notes: rest }), ...(battalions && { battalions: String(battalions.value) }) };
  return { ...read, name: name + stop || rest.replace(/^(?:of|from) /, ""), details };
}
