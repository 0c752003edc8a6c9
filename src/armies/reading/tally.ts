import { sumOf } from "../../base/numbers.ts";
import { counted, grouped } from "../../base/words.ts";
import { figuresFor, offRatio } from "../ratio.ts";
import { COUNTED, type Entry, type HeadingEntry, type NumberedEntry, type Place, placeOf } from "./entry.ts";
import { valueOfStray } from "./strays.ts";
import { withFlatSubtotal } from "./subtotals.ts";
import { excerpt } from "./words.ts";

interface Warning extends Place {
  readonly message: string;
}

/** A unit as its list gives it. */
export interface Listed extends Place, Pick<NumberedEntry, "details" | "extra"> {
  readonly name: string;
  readonly men: number | null;
  readonly figures: number;
  readonly figuresGiven: boolean;
  /** The headings that it stands under, outermost first. */
  readonly headings: readonly string[];
  /** The header of its table, which may name the side. */
  readonly header: string;
}

/** What became of one line. Every line that says anything has one. */
interface Account extends Place {
  readonly readAs: Entry["kind"];
  readonly text: string;
}

export interface Tally {
  readonly listed: Listed[];
  readonly warnings: Warning[];
  readonly lines: Account[];
}

interface Open {
  readonly entry: HeadingEntry;
  /** How many units stood above it. */
  readonly from: number;
  /** Whether what follows is indented under it. */
  readonly indents: boolean;
}

export const LONGEST_NAME = 120;
const DEEPEST = 20;
/** Working and asides that stand among the units with a number of their own. */
const NO_UNIT =
  /^(?:(?:men|fig(?:ure)?s?|models)\b(?! (?:of|from) )|(?:scale|ratio|date|(?:last )?updated|of wh(?:ich|om)|including|includes|incl|plus)\b)/i;

function unitOf(entry: NumberedEntry, open: readonly Open[], header: string, warn: (message: string) => void): Listed {
  const name = entry.text.slice(0, LONGEST_NAME).trim() || "Unnamed unit";
  if (!entry.text) warn("This unit has no name.");
  if (!entry.verbatim && NO_UNIT.test(name))
    warn(`"${excerpt(name)}" was read as a unit, but does not sound like one.`);
  if (entry.text.length > LONGEST_NAME) warn(`${excerpt(name)}: the name was cut to ${LONGEST_NAME} letters.`);
  for (const count of [entry.men, entry.figures]) if (count?.doubt) warn(`${name}: ${count.doubt}.`);
  const men = entry.men?.value ?? null;
  const figures = entry.figures?.value ?? figuresFor(men ?? 0);
  if (men !== null && offRatio(men, figures)) {
    warn(
      `${name}: ${men === 1 ? "1 man makes" : `${grouped(men)} men make`} ${counted(figuresFor(men), "figure")} at 1:20, but the list gives ${grouped(figures)}.`,
    );
  } else if (men === 0 || figures === 0) warn(`${name} has a strength of 0.`);
  const { details, extra } = entry;
  const headings = open.map(({ entry }) => entry.text);
  return {
    ...placeOf(entry),
    name,
    men,
    figures,
    figuresGiven: entry.figures !== null,
    headings,
    header,
    details,
    extra,
  };
}

/** A total may cover the whole list or any run of it that is still open, so it is wrong only if it matches none. */
function totalFaults(total: NumberedEntry | HeadingEntry, runs: readonly (readonly Listed[])[]): string[] {
  return COUNTED.flatMap((what) => {
    const stated = total[what]?.value;
    if (stated === undefined) return [];
    const sums = runs.map((run) => sumOf(run, (unit) => unit[what] ?? 0));
    const given = runs.map((run) => sumOf(run, (unit) => (unit.figuresGiven ? unit.figures : 0)));
    if (sums.includes(stated) || (what === "figures" && given.includes(stated))) return [];
    const nearest = sums.toSorted((a, b) => Math.abs(a - stated) - Math.abs(b - stated))[0] ?? 0;
    return [
      `${total.text || "The total"} gives ${grouped(stated)} ${what}, but the units add up to ${grouped(nearest)}.`,
    ];
  });
}

/** Why a heading may really be a unit. A number on it is explained if several units indented under it add up to it. */
function headingDoubt({ entry, from, indents }: Open, under: readonly Listed[]): string | null {
  const { text, strays = [] } = entry;
  const advice = 'If it is a unit, give its strength, as in "400 men" or "20 figures".';
  const sums = indents && under.length > 1 ? COUNTED.map((what) => sumOf(under, (unit) => unit[what] ?? 0)) : [];
  const stray = strays.find((each) => !sums.includes(valueOfStray(each)));
  if (stray) return `"${excerpt(text)}" was read as a heading, and "${stray}" was not counted. ${advice}`;
  if (from === 0 || under.length > 0) return null;
  return `"${excerpt(text)}" has no numbers that can be read as its strength, and no units under it. ${advice}`;
}

/** Whether a heading's run of units ends at this entry. */
function ends({ entry: heading, from, indents }: Open, entry: NumberedEntry | HeadingEntry, units: number): boolean {
  if (heading.depth !== entry.depth) return heading.depth > entry.depth;
  // Two headings running, with nothing to rank them, are a heading and its subheading.
  return indents || (entry.kind === "heading" && from < units);
}

/** Sets each line against those round it: headings gather their units, and totals are checked. */
export function tally(read: readonly Entry[]): Tally {
  const entries = read.map(withFlatSubtotal);
  const [listed, warnings, lines]: [Listed[], Warning[], Account[]] = [[], [], []];
  const open: Open[] = [];
  const totalsOnTop: NumberedEntry[] = [];
  let header = "";
  const since = { header: 0, total: 0 };
  const warnAt = (place: Place) => (message: string) => void warnings.push({ ...placeOf(place), message });
  const runs = (): Listed[][] =>
    [...new Set([0, since.header, since.total, ...open.map(({ from }) => from)])].map((from) => listed.slice(from));
  const close = (isOver: (heading: Open) => boolean): void => {
    for (let last = open.at(-1); last && isOver(last); last = open.at(-1)) {
      const { entry, from } = last;
      open.pop();
      totalFaults(entry, [listed.slice(from)]).forEach(warnAt(entry));
      const doubt = headingDoubt(last, listed.slice(from));
      if (doubt) warnAt(entry)(doubt);
    }
  };

  const take = (entry: Entry, next: Entry | undefined): Entry["kind"] => {
    // A header that is only repeated, as at the top of a page, ends nothing.
    if (entry.kind === "header" && entry.text !== header) {
      close(({ entry: heading, from }) => heading.depth > 0 && from < listed.length);
      [header, since.header] = [entry.text, listed.length];
    }
    if (entry.kind === "heading") {
      close((heading) => ends(heading, entry, listed.length));
      const indents = next !== undefined && "depth" in next && next.depth > entry.depth;
      if (open.length < DEEPEST) open.push({ entry, from: listed.length, indents });
    }
    if (entry.kind !== "unit" && entry.kind !== "total") return entry.kind;
    const sums = next?.kind !== "unit" && listed.length > 1 && totalFaults(entry, [listed]).length === 0;
    if (entry.kind === "total" || (sums && !entry.text)) {
      if (listed.length === 0) totalsOnTop.push(entry);
      else totalFaults(entry, runs()).forEach(warnAt(entry));
      since.total = listed.length;
      return "total";
    }
    if (sums && !next && listed.length > 2)
      warnAt(entry)(
        `${excerpt(entry.text)} was read as a unit, but is as strong as all the others together. If it is their total, name it Total.`,
      );
    close((heading) => ends(heading, entry, listed.length));
    listed.push(unitOf(entry, open, header, warnAt(entry)));
    return "unit";
  };

  for (const [n, entry] of entries.entries()) {
    entry.doubts.forEach(warnAt(entry));
    lines.push({ ...placeOf(entry), readAs: take(entry, entries[n + 1]), text: entry.text.slice(0, 200) });
  }
  close(() => true);
  for (const total of totalsOnTop) totalFaults(total, [listed]).forEach(warnAt(total));
  const sheets = [...new Set(entries.map(({ sheet }) => sheet))];
  warnings.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line);
  return { listed, warnings, lines };
}
