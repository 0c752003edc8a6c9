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
export const MEN_WORDS = "men|man|strong|soldiers|troopers|troops|all ranks|rank and file";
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
