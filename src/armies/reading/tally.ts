import { sumOf } from "../../base/numbers.ts";
import { counted, grouped } from "../../base/words.ts";
import { figuresFor, offRatio } from "../ratio.ts";
import { COUNTED, type Entry, type HeadingEntry, type NumberedEntry, type Place, placeOf } from "./entry.ts";
import { excerpt } from "./words.ts";

export interface Warning extends Place {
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
export interface Account extends Place {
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

function unitOf(entry: NumberedEntry, open: readonly Open[], header: string, warn: (message: string) => void): Listed {
  const name = entry.text.slice(0, LONGEST_NAME).trim() || "Unnamed unit";
  if (!entry.text) warn("This unit has no name.");
  if (entry.text.length > LONGEST_NAME) warn(`${excerpt(name)}: the name was cut to ${LONGEST_NAME} letters.`);
  for (const count of [entry.men, entry.figures]) if (count?.doubt) warn(`${name}: ${count.doubt}.`);
  const men = entry.men?.value ?? null;
  const figures = entry.figures?.value ?? figuresFor(men ?? 0);
  if (men !== null && offRatio(men, figures)) {
    warn(
      `${name}: ${grouped(men)} men make ${counted(figuresFor(men), "figure")} at 1:20, but the list gives ${grouped(figures)}.`,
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

/** Sets each line against those round it: headings gather their units, and totals are checked. */
export function tally(entries: readonly Entry[]): Tally {
  const [listed, warnings, lines]: [Listed[], Warning[], Account[]] = [[], [], []];
  const open: Open[] = [];
  let header = "";
  const since = { header: 0, total: 0 };
  const warnAt = (place: Place) => (message: string) => void warnings.push({ ...placeOf(place), message });
  const close = (ends: (heading: Open) => boolean): void => {
    for (let last = open.at(-1); last && ends(last); last = open.at(-1)) {
      const { entry, from } = last;
      open.pop();
      totalFaults(entry, [listed.slice(from)]).forEach(warnAt(entry));
      if (from > 0 && from === listed.length)
        warnAt(entry)(`"${excerpt(entry.text)}" has no numbers and no units under it.`);
    }
  };

  entries.forEach((entry, n) => {
    entry.doubts.forEach(warnAt(entry));
    let readAs = entry.kind;
    // A header that is only repeated, as at the top of a page, ends nothing.
    if (entry.kind === "header" && entry.text !== header) {
      close(({ entry: above, from }) => above.depth > 0 && from < listed.length);
      [header, since.header] = [entry.text, listed.length];
    }
    if (entry.kind === "heading") {
      const next = entries[n + 1];
      // Two headings running, with nothing to rank them, are a heading and its subheading.
      close(
        ({ entry: above, from, indents }) =>
          above.depth > entry.depth || (above.depth === entry.depth && (indents || from < listed.length)),
      );
      const indents = next !== undefined && "depth" in next && next.depth > entry.depth;
      if (open.length < 20) open.push({ entry, from: listed.length, indents });
    }
    if (entry.kind === "unit" || entry.kind === "total") {
      const starts = [0, since.header, since.total, ...open.map(({ from }) => from)];
      const faults =
        entry.kind === "total" || !entry.text
          ? totalFaults(
              entry,
              starts.map((from) => listed.slice(from)),
            )
          : null;
      if (
        faults &&
        (entry.kind === "total" || (faults.length === 0 && listed.length > 1 && entries[n + 1]?.kind !== "unit"))
      ) {
        faults.forEach(warnAt(entry));
        [readAs, since.total] = ["total", listed.length];
      } else {
        close(({ entry: above, indents }) => above.depth > entry.depth || (above.depth === entry.depth && indents));
        listed.push(unitOf(entry, open, header, warnAt(entry)));
      }
    }
    lines.push({ ...placeOf(entry), readAs, text: entry.text.slice(0, 200) });
  });
  close(() => true);
  return { listed, warnings: warnings.sort((a, b) => (a.sheet === b.sheet ? a.line - b.line : 0)), lines };
}
