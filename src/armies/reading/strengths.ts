import { type Count, FIGURE_WORDS, MEN_WORDS, ROUGHLY, readCount } from "./counts.ts";
import { COUNTED, type Counted, otherThan } from "./entry.ts";
import { tidied, trimmed } from "./words.ts";

// Finds the strengths in a line of running text, such as "Hamilton's: c. 180 men, 9 figures".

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
const ARMS = "foot|infantry|horse|cavalry|dragoons|highlanders|clansmen|gunners|sabres|bayonets|muskets";
const BY_ARM = new RegExp(`${AMOUNT} (?:${ARMS})\\)?\\.?$`, "iu");
/** Below this, "3 foot" is more likely to count regiments than men. */
const FEWEST_BY_ARM = 20;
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
  const [least, most] = [countIn(low ?? "")?.value ?? 0, countIn(high)?.value ?? 0];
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
    return amount ? [[counted, amount] as const] : [];
  });
  return Object.fromEntries(found);
}

/** The strength in "Kilmarnock's - 120 horse". It must end the line, since "Hamilton's 14 Dragoons: 300" has none such. */
export function strengthByArm(text: string): Strengths | null {
  const men = text.length > LONGEST_LINE ? null : amountIn(text, BY_ARM.exec(text));
  return men?.count && men.count.value >= FEWEST_BY_ARM ? { men } : null;
}

/** Whether a line gives a number and says what it counts. */
export function statesStrength(text: string): boolean {
  return Object.keys(strengthsIn(tidied(text).normalize("NFKC"))).length > 0;
}

/** The number that ends a line without saying what it counts. */
export function bareNumberIn(text: string): string | undefined {
  return text.length > LONGEST_LINE ? undefined : BARE.exec(text)?.[3];
}

/** One or two such numbers, once it is known what the first counts. */
export function bareStrengths(text: string, first: Counted): Strengths {
  const last = amountIn(text, BARE.exec(text));
  if (!last) return {};
  const rest = trimmed(text.slice(0, last.from), "", ` ,;/|(`);
  const earlier = amountIn(rest, BARE.exec(rest));
  return earlier && earlier.from > 0 ? { [first]: earlier, [otherThan(first)]: last } : { [first]: last };
}
