const MARKS = "*†‡§¶¹²³⁰⁴-⁹";
const LEADING_MARKS = new RegExp(`^(?:[${MARKS}]|\\[\\^\\w{1,9}\\]:?)[${MARKS}\\s]{0,9}`);
const TRAILING_MARKS = new RegExp(`(?:\\s?(?:[${MARKS}]|\\[(?:\\^\\w{1,9}|\\d{1,2}|[a-z])\\])){1,9}$`);
const TOTAL =
  /^(?:(?:grand|sub)[ -]?)?totals?\b|\b(?:sub-?)?totals?:?$|^(?:sum|summe|(?:ins)?gesamt|in all|altogether):?$/i;
const FORMATION =
  /^(?:the )?(?:(?:first|second|third|1st|2nd|3rd|front|rear|left|right|centre|center) (?:line|wing|flank|column|division|brigade)|centre|center|reserves?|van(?:guard)?|rear ?guard|(?:\S+ ){0,2}army|all (?:foot|horse|infantry|cavalry|units))$/i;
const GENERAL =
  "the|other|light|heavy|regular|foreign|french|highland|lowland|english|scottish|british|jacobite|government|hanoverian|loyal|line";
const ARM = new RegExp(
  `^(?:(?:${GENERAL}) )*(?:infantry|foot|cavalry|horse|dragoons|artillery|guns|clans|militia|highlanders|lowlanders|regulars|jacobites?|government|hanoverians)$`,
  "i",
);
const GATHERS =
  /\b(?:brigade|division|wing|column|line|rank|flank|army|command|forces?|contingent|garrison|regiments|units|overall|combined)\b|^all\b/i;
const REGIMENT =
  /\S (?:horse|foot|dragoons|hussars|regiment|regt\.?|battalion|company|troop|guards?|militia|volunteers)$|\w['’]s$|^\d+(?:st|nd|rd|th) (?!corps)/i;

/** Text on one line, without terminal colours, control characters or the accents that macOS stores apart. */
export function tidied(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, "")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .normalize("NFC")
    .trim();
}

/** A value without its Markdown emphasis and footnote marks. */
export function unmarked(text: string): string {
  const plain = tidied(text)
    .replace(/\\([\\*_|#[\]().-])/g, "$1")
    .replace(/\[([^[\]]{1,200})\]\((?:https?:|#|\.{0,2}\/)[^()]{0,500}\)/g, "$1")
    .replace(/(?<=^|\s)(\*{1,3}|_{1,3}|`)([^\s*_`][^*_`]{0,200})\1(?!\w)/g, "$2");
  return plain.replace(LEADING_MARKS, "").replace(TRAILING_MARKS, "").trim();
}

/** In lower case and without accents or punctuation, for matching against the words we know. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function isTotal(name: string): boolean {
  return TOTAL.test(name.replace(/\s?\([^()]*\)$/, ""));
}

/** What a name is likely to be the name of. A `group`, such as the Atholl Brigade, may also be one unit. */
export function soundOf(name: string): "formation" | "arm" | "group" | "regiment" | null {
  const plain = name.replace(/\s?\([^()]*\)$|[:,] .*| under .*/, "");
  if (FORMATION.test(plain)) return "formation";
  if (ARM.test(plain)) return "arm";
  if (GATHERS.test(plain)) return "group";
  return REGIMENT.test(plain) ? "regiment" : null;
}

export function inCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function isStruckOut(text: string): boolean {
  return /^~~[^~]+~~/.test(text);
}

export function isFootnote(text: string): boolean {
  const line = tidied(text).replaceAll("\\", "");
  const emphasised = /^(\*{1,3})\S.*\1:?$/.test(line);
  return (LEADING_MARKS.test(line) && !emphasised) || /^(?:\[\d+\]|\/\/|(?:notes?|sources?):|n\.?b\b)/i.test(line);
}

/** Too long, or too like a sentence, to be a name. */
export function isProse(text: string): boolean {
  const words = text.split(/\s+/, 30).length;
  return words > 24 || (words > 6 && /[.!?]["”')\]]?$/.test(text));
}

/** Rules, code fences and the like, which are drawn and say nothing. */
export function isOrnament(text: string): boolean {
  return /^\s*(?:[-=_+|:*~,;\s\u2500-\u257f]*|(?:```|~~~)\w*\s*|"?sep=.{0,9})$/i.test(text);
}

export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** Takes any of the characters `before` off the start, and any of `after` off the end. */
export function trimmed(text: string, before: string, after: string): string {
  let [from, to] = [0, text.length];
  while (from < to && before.includes(text.charAt(from))) from++;
  while (from < to && after.includes(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}
