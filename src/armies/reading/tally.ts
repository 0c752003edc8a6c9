import { bestBy, sumOf } from "../../base/numbers.ts";
import { counted, grouped } from "../../base/words.ts";
import type { ArmySide } from "../army.ts";
import { sideOfHeading } from "../guessing.ts";
import { figuresFor, offRatio } from "../ratio.ts";
import { COUNTED, type Entry, type Place, placeOf } from "./entry.ts";
import { MOVED } from "./table-rows.ts";
import { PRICED } from "./typed-rows.ts";
import { excerpt, soundOf } from "./words.ts";

// What follows from the proposal: headings gather their units, totals are checked, and doubts become warnings.

export type Warning = Place & { readonly message: string };

/** A unit as its list gives it. */
export interface Listed extends Entry {
  readonly figures: number;
  readonly figuresGiven: boolean;
  /** The headings that it stands under, outermost first. */
  readonly headings: readonly string[];
  /** The last side that a heading, header or sheet named. */
  readonly side?: ArmySide;
}

/** A heading, with how many units stood above it and whether what follows is indented under it. */
type Open = Entry & { readonly from: number; readonly indents: boolean };

export const LONGEST_NAME = 120;
const DEEPEST = 20;
const ANOTHER_ARMY = /\S (?:army|forces)$|^(?:the )?(?:army of|allies|enemy|defenders|attackers|union|confedera)/i;
/** Working and asides that stand among the units with a number of their own. */
const NO_UNIT =
  /^(?:(?:men|fig(?:ure)?s?|models)\b(?! (?:of|from) )|(?:scale|ratio|date|(?:last )?updated|of wh(?:ich|om)|including|includes|incl|plus|each)\b)/i;

function unitDoubts({ name, men, figures, settled }: Listed, written: string): (string | false)[] {
  const due =
    men !== null && offRatio(men, figures) && `${grouped(men)} men make ${counted(figuresFor(men), "figure")}`;
  return [
    !written && "This unit has no name.",
    !settled && NO_UNIT.test(name) && `"${excerpt(name)}" was read as a unit, but does not sound like one.`,
    written.length > LONGEST_NAME && `${excerpt(name)}: the name was cut to ${LONGEST_NAME} letters.`,
    due && `${name}: ${due} at 1:20, but the list gives ${grouped(figures)}.`,
    !due && (men === 0 || figures === 0) && `${name} has a strength of 0.`,
  ];
}

/** A total may cover the whole list or any run of it that is still open, so it is wrong only if it matches none. */
function totalFaults(total: Entry, listed: readonly Listed[], starts: readonly number[]): (string | false)[] {
  return COUNTED.map((what) => {
    const [stated, runs] = [total[what], total[what] === null ? [] : starts.map((from) => listed.slice(from))];
    const sums = runs.map((run) => sumOf(run, (unit) => unit[what] ?? 0));
    const given = runs.map((run) => sumOf(run, (unit) => (what === "figures" && unit.figuresGiven ? unit.figures : 0)));
    if (stated === null || sums.includes(stated) || given.includes(stated)) return false;
    const nearest = grouped(bestBy(sums, (sum) => -Math.abs(sum - stated)) ?? 0);
    return `${total.name || "The total"} gives ${grouped(stated)} ${what}, but the units add up to ${nearest}.`;
  });
}

export function tally(entries: readonly Entry[]): { listed: Listed[]; warnings: Warning[] } {
  const [listed, warnings, open, totalsOnTop]: [Listed[], Warning[], Open[], Entry[]] = [[], [], [], []];
  const since = { start: 0, header: 0, total: 0, side: 0 };
  let [header, side]: [string, ArmySide | undefined] = ["", undefined];
  const warn = (place: Place, ...messages: (string | false | undefined)[]): void => {
    const said = (text: string) => [MOVED, PRICED].includes(text) && warnings.some(({ message }) => message === text);
    for (const message of messages) if (message && !said(message)) warnings.push({ ...placeOf(place), message });
  };
  const close = (isOver: (heading: Open) => boolean): void => {
    for (let last = open.at(-1); last && isOver(last); last = open.at(-1)) {
      open.pop();
      const empty = last.from > 0 && last.from === listed.length && !last.why && !last.settled;
      warn(last, ...totalFaults(last, listed, [last.from]));
      warn(
        last,
        empty && `"${excerpt(last.name)}" has no numbers that can be read as its strength, and heads nothing.`,
      );
    }
  };

  for (const [n, entry] of entries.entries()) {
    const { kind, name, sheet, depth, men, figures, asks } = entry;
    const turned = sheet !== entries[n - 1]?.sheet;
    const named = /head/.test(kind) ? sideOfHeading(name) : undefined;
    // Two headings running, with nothing to rank them, are a heading and its subheading.
    const ends = (last: Open): boolean =>
      last.depth === depth ? last.indents || (kind === "heading" && last.from < listed.length) : last.depth > depth;
    // The other side's heading ends all of this side's, but a header that is only repeated ends nothing.
    const afresh = kind === "header" && name !== header;
    close(
      (last) => turned || (last.from < listed.length && (named && side ? named !== side : afresh && last.depth > -2)),
    );
    if (kind === "heading" || kind === "unit") close(ends);
    if (afresh) [header, since.header] = [name, listed.length];
    if (named || entry.details.side !== entries[n - 1]?.details.side)
      since.side = kind === "total" ? since.side : listed.length;
    const over = entries[n + 1]?.kind === "heading" && !soundOf(name);
    const army = kind === "heading" && (over || ANOTHER_ARMY.test(name));
    const foreign = army && (side || listed[0]) && !named && !entry.settled && !entries[n + 1]?.details.side;
    warn(
      entry,
      entry.why,
      foreign && `"${excerpt(name)}" names no side, so it was put on the same side as the units above.`,
    );
    side = named ?? (turned ? sideOfHeading(sheet ?? "") : side);

    if (kind === "heading" && open.length < DEEPEST) {
      open.push({ ...entry, from: listed.length, indents: (entries[n + 1]?.depth ?? 0) > depth });
    } else if (kind === "total") {
      if (listed.length === 0) totalsOnTop.push(entry);
      else warn(entry, ...totalFaults(entry, listed, [...Object.values(since), ...open.map(({ from }) => from)]));
      since.total = listed.length;
    } else if (kind === "unit" && !asks) {
      const headings = [...(sheet ? [sheet] : []), ...open.map((heading) => heading.name)];
      const size = { figures: figures ?? (men === null ? 0 : figuresFor(men)), figuresGiven: figures !== null };
      const unit = { ...entry, ...size, name: name.slice(0, LONGEST_NAME).trim() || "Unnamed unit", headings, side };
      listed.push(unit);
      warn(entry, ...entry.doubts, ...unitDoubts(unit, name));
    } else if (kind === "unit" && asks?.what === "figuresPerBase") {
      warn(entry, `${excerpt(name)} was left out: ${asks.about}, and the figures to a base are not known.`);
    }
  }
  close(() => true);
  for (const total of totalsOnTop) warn(total, ...totalFaults(total, listed, [0]));
  return { listed, warnings };
}
