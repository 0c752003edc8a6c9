import { grouped } from "../../base/words.ts";
import { unmarked } from "./words.ts";

export interface Count {
  readonly value: number;
  /** Why the value is not simply what was written. */
  readonly doubt?: string;
}

export const MOST_COUNTED = 1_000_000;

export const ROUGHLY =
  "(?:circa|ca|c|about|abt|approximately|approx|around|roughly|some|est|nearly|over|up to)\\.? ?|[~≈±] ?";
export const MEN_WORDS = "men|man|strong|soldiers|troopers|troops|(?:all|other) ranks|rank (?:and|&) file|effectives";
export const FIGURE_WORDS = "figures?|figs?|miniatures?|minis?|models?|castings?";

/** "4-500" is short for 400-500. */
export const SHORT_RANGE = /^(\d)[-–](\d00)$/;

const NOTHING = /^(?:[-–—−?.]*|n\/?a|n\.a\.|none|nil|null|unknown|tb[acd])$/;
const BEFORE = new RegExp(`^(?:${ROUGHLY}|['+=])`);
const AFTER = new RegExp(`(?: ?(?:[+?]|(?:${MEN_WORDS}|${FIGURE_WORDS}|approx|ca|est|or so)\\.?|\\([^()]*\\)))+$`);

function numberIn(text: string): number | null {
  // Three digits after a point or a comma are thousands: nobody lists 1.200 of a man.
  const thousands = /^([1-9]\d{0,2}(?:([,. '’_])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (thousands) return Number(`${thousands[1]?.replace(/\D/g, "")}.${thousands[3] ?? 0}`);
  const plain = /^(\d+(?:[.,]\d+)?(?:e[+-]?\d{1,2})?)(k?)$/.exec(text);
  return plain?.[1] ? Number(plain[1].replace(",", ".")) * (plain[2] ? 1000 : 1) : null;
}

/** A count as people write it. A cell that says there is none gives null. */
export function readCount(cell: string): Count | null | "unreadable" {
  if (cell.length > 80) return "unreadable";
  const written = unmarked(cell).normalize("NFKC").toLowerCase();
  if (NOTHING.test(written)) return null;
  const bare = written.replace(BEFORE, "").replace(AFTER, "").replaceAll('"', "").trim();
  const ends = bare
    .replace(SHORT_RANGE, (_, low, high) => `${low}00-${high}`)
    .split(/ ?(?:(?<!e)[-‐‑–—−]|\bto\b|\bor\b) ?/)
    .map(numberIn);
  const [low, high = low] = ends;
  if (ends.length > 2 || typeof low !== "number" || typeof high !== "number") return "unreadable";
  if (low > high || high > MOST_COUNTED) return "unreadable";
  const value = Math.round((low + high) / 2);
  if (low < high) return { value, doubt: `"${written}" is a range, so its middle, ${grouped(value)}, was taken` };
  return Math.abs(value - low) < 1e-6 ? { value } : { value, doubt: `${written} was rounded to ${value}` };
}

export function isCount(cell: string): boolean {
  const count = readCount(cell);
  return count !== null && count !== "unreadable";
}

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)";
const YEAR = "\\b(?:171[59]|174[4-7])(?:[-–/]\\d{1,4})?\\b|\\b(?:19[6-9]\\d|20(?!00)[0-4]\\d)\\b";
const INNOCENT = new RegExp(
  [
    "\\b\\d{1,2}([./-])\\d{1,2}\\1\\d{2,4}\\b|\\b\\d{4}-\\d\\d-\\d\\d\\b",
    `\\b\\d{1,2} ${MONTH}\\b(?:,? \\d{4})?|\\b${MONTH}\\.?(?: \\d{1,2}\\b(?:,? \\d{4})?|,? \\d{4})`,
    `${YEAR}|(?<!\\d)['‘’]\\d\\d\\b|\\b\\d+(?:st|nd|rd|th|d|e|er|re|[eè]me)\\b`,
    "\\b\\d+(?:[.,]\\d)?[ -]?(?:mm|pdrs?|pounders?|lbs?|inch)\\b|\\b1 ?[:/] ?\\d\\d?\\b",
    "(?:\\b(?:brigade|division|line|wing|column|corps|bn|btn|battalion|troop|company|coy|squadron)\\.? |(?:\\b(?:turn|day|page|part|table|version|no)\\.? |#)\\d?)\\d\\b(?![,.]\\d|-\\d00)",
    "^\\d{1,2}[.)] |\\[(?:\\^\\d)?\\d\\]|https?://\\S+",
  ].join("|"),
  "giu",
);
const NUMBER =
  /\d{1,3}(?:[,.'’]\d{3})+|\d+|\b(?:hundred|thousand|dozen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b/gi;

/** The text with its dates, ordinals, calibres and the like blotted out, letter for letter. */
export function blotted(text: string): string {
  return text.slice(0, 2000).replace(INNOCENT, (found) => "_".repeat(found.length));
}

/** The numbers in a text that might be strengths. Each must be used, or else shown to the owner. */
export function numbersIn(text: string): string[] {
  return blotted(text).match(NUMBER) ?? [];
}

export function amountOf(written: string): number | null {
  const count = readCount(written);
  return count && count !== "unreadable" ? count.value : null;
}
