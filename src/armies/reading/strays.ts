import { readCount } from "./counts.ts";

// No reader knows every way to write a strength. What keeps a misreading from being silent is that every number
// left over must be accounted for, as a date or the like, or else be shown to the player.

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)";
const DATE = "\\b\\d{1,2}([./-])\\d{1,2}\\1\\d{2,4}\\b|\\b\\d{4}-\\d\\d-\\d\\d\\b";
const DATED = new RegExp(`(?:${DATE}|\\b${MONTH}\\.?(?: \\d{1,2}(?:st|nd|rd|th)?)?,? \\d{4})\\)?\\.?$`, "i");
const INNOCENT = new RegExp(
  [
    DATE,
    `\\b\\d{1,2} ${MONTH}\\b|\\b${MONTH}\\.? \\d{1,2}\\b`,
    "\\b(?:171[59]|174[4-7])(?:[-–/]\\d{1,4})?\\b|\\b(?:19[6-9]\\d|20(?!00)[0-4]\\d)\\b|(?<!\\d)['‘’]\\d\\d\\b",
    "\\b\\d+(?:st|nd|rd|th|d|e|er|re|[eè]me)\\b",
    "\\b\\d+(?:[.,]\\d)?[ -]?(?:mm|pdrs?|pounders?|lbs?|inch)\\b|\\b1 ?[:/] ?\\d+\\b",
    "(?:\\b(?:brigade|division|line|wing|column|corps) |(?:\\b(?:turn|day|page|part|table|version|no)\\.? |#)\\d?)\\d\\b(?![,.]\\d)",
    "^\\d{1,2}[.)] |\\[(?:\\^\\d)?\\d\\]|https?://\\S+",
  ].join("|"),
  "giu",
);
const NUMBER =
  /\d{1,3}(?:[,.'’]\d{3})+|\d+|\b(?:hundred|thousand|dozen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b/gi;
/** Beside a strength that has been read, these say something else about the unit. */
const OTHER_MEASURES =
  /\b\d+ (?:x )?(?:\p{L}+ )?(?:guns?|pieces?|cannons?|mortars?|bases?|stands?|battalions?|bns?|compan(?:y|ies)|coys?|squadrons?|ranks?|points?|pts?)\b|[£$€]\d[\d.,]*/giu;
const UNKNOWN = /(?:^|[-–—:,(·] ?| )(?:\?+|unknown|not known|tb[acd])(?: men| figures| figs)?\)?\.?(?:$| ·)/i;
/** Below this, a number in a name is likely to be the unit's own: "Troop 2", "14 Dragoons". */
const LEAST_STRENGTH = 20;

/** The numbers in a text that are not dates, ordinals, calibres or the like, as they are written. */
export function straysIn(text: string): string[] {
  return text.slice(0, 2000).replace(INNOCENT, " ").match(NUMBER) ?? [];
}

export function valueOfStray(stray: string): number {
  const count = readCount(stray);
  return count && count !== "unreadable" ? count.value : Number.POSITIVE_INFINITY;
}

function isLarge(stray: string): boolean {
  return valueOfStray(stray) >= LEAST_STRENGTH;
}

/** A number before a unit's strength that may belong to it: "8/16 figures", "2 x Guards, 24 figures each". */
export function strayBefore(lead: string): string | undefined {
  const joined = /(\d+)(?:[-–/.,]| ?[+&/] ?| and )$|^(\d+) ?[x×] /i.exec(lead.replace(OTHER_MEASURES, " "));
  return joined?.[1] ?? joined?.[2] ?? straysIn(lead.replace(OTHER_MEASURES, " ")).find(isLarge);
}

/** A number after a unit's strength that may add to it. A small one with a label, such as "morale 7", does not. */
export function strayAfter(notes: string): string | undefined {
  const labelled = /\b(?!(?:and|plus|with|x)\b)\p{L}+:? [+-]?1?\d\b(?![,.]\d)/giu;
  return (
    /^(?:each|apiece)\b/i.exec(notes)?.[0] ??
    straysIn(notes.replace(OTHER_MEASURES, " ").replace(INNOCENT, " ").replace(labelled, " "))[0]
  );
}

/** The number in "Stewarts of Appin 250", where it has slipped out of its column. */
export function strayAtEnd(name: string): string | undefined {
  return straysIn(name).find((stray) => isLarge(stray) && name.endsWith(` ${stray}`));
}

export function endsInDate(text: string): boolean {
  return DATED.test(text);
}

/** "Glengarry - unknown" is a unit that lacks a strength, and heads nothing. */
export function saysUnknown(text: string): boolean {
  return UNKNOWN.test(text);
}
