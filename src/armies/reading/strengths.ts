import { type Count, FIGURE_WORDS, MEN_WORDS, ROUGHLY, readCount, SHORT_RANGE } from "./counts.ts";
import { COUNTED, type Counted, otherThan } from "./entry.ts";
import { straysIn, valueOfStray } from "./strays.ts";
import { tidied, trimmed } from "./words.ts";

// Finds the strengths in a line of running text, such as "Hamilton's: c. 180 men, 9 figures".

const NUMBER = "(?:\\d{1,3}(?:[,.'’]\\d{3})+|\\d{1,2} \\d{3}(?!\\d)|\\d+)(?:[.,]\\d{1,2}(?!\\d))?k?";
const AMOUNT = `(?<![\\p{L}\\d])(?:${ROUGHLY})?(?:(${NUMBER})( ?[-–—] ?| to | or ))?(${NUMBER})[+?*†‡]{0,3}`;
const WORDS = { men: MEN_WORDS, figures: FIGURE_WORDS };
const LABELS = { men: "men|strength|head ?count", figures: FIGURE_WORDS };
const STATED = COUNTED.map((counted) => ({
  counted,
  after: new RegExp(`${AMOUNT}[ -]?(?:${WORDS[counted]})\\b(?: strong)?\\.?[*†‡]*`, "iu"),
  before: new RegExp(`\\b(?:${LABELS[counted]})(?: ?[:=] ?| )${AMOUNT}(?![\\p{L}\\d])`, "iu"),
}));
const BARE = new RegExp(`${AMOUNT}[)\\]]?\\.?$`, "iu");
const ARMS =
  "foot|infantry|horse|horsemen|riders|cavalry|dragoons|highlanders|clansmen|gunners|sabres|bayonets|muskets";
const LEADING = new RegExp(
  `^${AMOUNT}(?<times> ?[x×](?= |\\p{Lu}))?(?: ?[-–—:,] ?| |(?<=[x×]))(?!(?:points?|pts?|years?)\\b)(?=\\p{L})`,
  "u",
);
const BY_ARM = new RegExp(`${AMOUNT} (?:${ARMS})(?=\\)?\\.?$|\\)?(?:[,;]| [-–—(]| under | and ))`, "iu");
const TIMES =
  /(?<![\p{L}\d])(\d{1,2}) ?(?:[x×*]|(bases?|stands?|battalions?|bns?|compan(?:y|ies)|coys?|squadrons?|troops?|units?),? (?:each of|of|at|[x×@])) ?$/iu;
/** Below this, "3 foot" is more likely to count regiments than men. */
const FEWEST_BY_ARM = 20;
const FEWEST_LEADING = 10;
/** Below this, "24 foot" may well be figures. */
const SURELY_MEN = 50;
const NUMBERED = /\b(?:bn|btn|battalion|troop|company|coy|squadron|no)\.? $/i;
const LONGEST_LINE = 400;

/** A count, and the part of the line that it takes up. */
interface Found {
  readonly count: Count | null;
  readonly from: number;
  readonly to: number;
}
export type Strengths = Partial<Record<Counted, Found>>;

function countIn(written: string): Count | null {
  const count = readCount(written);
  return count === "unreadable" ? null : count;
}

function amountIn(text: string, match: RegExpExecArray | null): Found | null {
  if (!match) return null;
  const [whole, low, dash = "", high = ""] = match;
  const to = match.index + whole.length;
  const hundreds = SHORT_RANGE.test(low + dash + high) && !NUMBERED.test(text.slice(0, match.index));
  const [least, most] = [(countIn(low ?? "")?.value ?? 0) * (hundreds ? 100 : 1), countIn(high)?.value ?? 0];
  // In "Troop 1 - 80 men" the dash only parts the name from its strength.
  const range = low && least < most && least * (dash.length > 1 ? 3 : 10) >= most;
  // In "Company C 80 men" the letter is not short for circa.
  const from = match.index + (low && !range ? whole.indexOf(low) + low.length : Number(whole.startsWith("C ")));
  const count = countIn(range ? `${low}-${high}` : high);
  const [first = "", second] = high.split(" ");
  const name = text.slice(0, from);
  if (!count || !second || !/\p{L}\.? $/u.test(name)) return { count, from, to };
  // "Troop 2 100 men" is a hundred men, but "Frasers 2 100 men" might be either.
  if (NUMBERED.test(name)) return { count: countIn(second), from: from + first.length, to };
  return { count: { ...count, doubt: `"${high}" was read as one number` }, from, to };
}

/** "6 bases of 4 figures" are 24. So may "2 x 12 figures" be, but they may also be two units. */
function multiplied(text: string, each: Found): Found {
  const times = TIMES.exec(text.slice(0, each.from));
  if (!times || !each.count || NUMBERED.test(text.slice(0, times.index))) return each;
  const count = countIn(String(each.count.value * Number(times[1])));
  const written = text.slice(times.index, each.to);
  const doubt = /^(?:base|stand)/i.test(times[2] ?? "")
    ? each.count.doubt
    : `"${written}" was read as one unit of ${count?.value}`;
  return { count: count && doubt ? { ...count, doubt } : count, from: times.index, to: each.to };
}

export function strengthsIn(text: string): Strengths {
  if (text.length > LONGEST_LINE) return {};
  // "men: 400 figures: 20" has its labels in front, and must not be read as 400 figures.
  const [labelled, suffixed] = (["before", "after"] as const).map((form) =>
    Math.min(...STATED.map((stated) => stated[form].exec(text)?.index ?? LONGEST_LINE)),
  );
  const punctuated = /(?:[-–—:;,(] ?|^)$/.test(text.slice(0, labelled)) || /^[a-z ]+[:=]/i.test(text.slice(labelled));
  const labelsFirst = punctuated && (labelled ?? 0) < (suffixed ?? 0);
  const found = STATED.flatMap(({ counted, before, after }) => {
    const amount = amountIn(text, (labelsFirst ? before.exec(text) : null) ?? after.exec(text));
    return amount ? [[counted, multiplied(text, amount)] as const] : [];
  });
  return Object.fromEntries(found);
}

/** The strength in "Kilmarnock's - 120 horse". "42 Highlanders, 400" has none such, and nor has "24 Highlanders". */
export function strengthByArm(text: string): Strengths | null {
  const men = text.length > LONGEST_LINE || BARE.test(text) ? null : amountIn(text, BY_ARM.exec(text));
  if (!men?.count || men.from === 0 || men.count.value < FEWEST_BY_ARM) return null;
  const doubt = `"${text.slice(men.from, men.to).trim()}" was read as men, not figures`;
  return { men: multiplied(text, men.count.value < SURELY_MEN ? { ...men, count: { doubt, ...men.count } } : men) };
}

/** Whether a line gives a number and says what it counts. */
export function statesStrength(text: string): boolean {
  return Object.keys(strengthsIn(tidied(text).normalize("NFKC"))).length > 0;
}

/** The number in "24 x Highlanders" or "400 Camerons", but not in "3 Swedish guns" or "1745 Jacobites". */
function leadingIn(text: string): RegExpExecArray | null {
  const match = LEADING.exec(text);
  const [stray] = straysIn(text);
  if (!match || stray === undefined || !match[0].includes(stray)) return null;
  return match.groups?.times || valueOfStray(match[3] ?? "") >= FEWEST_LEADING ? match : null;
}

/** The number that ends or begins a line without saying what it counts. */
export function bareNumberIn(text: string): string | undefined {
  return text.length > LONGEST_LINE ? undefined : (BARE.exec(text) ?? leadingIn(text))?.[3];
}

/** One or two such numbers, once it is known what the first counts. */
export function bareStrengths(text: string, first: Counted): Strengths {
  const last = amountIn(text, BARE.exec(text));
  if (!last) {
    const leading = amountIn(text, leadingIn(text));
    return leading ? { [first]: leading } : {};
  }
  if (TIMES.test(text.slice(0, last.from))) return { [first]: multiplied(text, last) };
  const rest = trimmed(text.slice(0, last.from).replace(/(?<=\d):$/, ""), "", ` ,;/|(`);
  const earlier = amountIn(rest, BARE.exec(rest));
  return earlier && earlier.from > 0 ? { [first]: earlier, [otherThan(first)]: last } : { [first]: last };
}
