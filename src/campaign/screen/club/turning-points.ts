import { copy } from "../../../base/json.ts";
import { sumOf } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import { entriesUpTo, logFor } from "../../../engine/log.ts";
import { revert } from "../../../engine/patch.ts";
import type { Save } from "../../../engine/save.ts";
import type { Side } from "../../../engine/scenario.ts";
import { UMPIRE } from "../../../engine/scenario.ts";
import { positionAfter } from "../../../engine/undo.ts";
import { staffFor } from "../../generals/command.ts";
import type { CampaignTypes } from "../../news/view.ts";
import { reportInWords } from "../../news/wording.ts";

/** A moment at which a person had something to decide. From any other, the days would only run again as they did. */
export interface TurningPoint {
  /** The last line of the umpire's log that would be kept. */
  readonly line: number;
  readonly date: number;
  /** The first line that would be struck out, or the chief news that would. */
  readonly before: string;
}

/** Latest first: the start of each day on which a person had something to decide, and each thing done on the last. */
export function turningPoints(save: Save<CampaignTypes>): TurningPoint[] {
  const position = copy(save.position);
  const points = new Map<number, TurningPoint & { headline?: string }>();
  let line = sumOf(save.journal, ({ events }) => events.length);
  let before: string | undefined;
  let headline: string | undefined;
  for (const { deed, events, patches } of save.journal.toReversed()) {
    revert(position, patches);
    line -= events.length;
    if (deed.kind !== "note") before = events[0]?.text ?? before;
    headline = events.find(({ weight }) => weight === "major")?.text ?? headline;
    if (deed.kind === "override" || (deed.kind === "action" && (save.players[deed.seat] ?? "person") === "person"))
      points.set(line, { line, date: position.state.date, before: before ?? "The word to advance.", headline });
  }
  const all = [...points.values()];
  const isFirstOfDay = (at: number): boolean => all[at + 1]?.date !== all[at]?.date;
  return all.flatMap(({ headline, ...point }, at) => {
    if (point.date === all[0]?.date) return point;
    const fresh = headline !== all.findLast((later) => later.date > point.date)?.headline;
    return isFirstOfDay(at) ? { ...point, before: (fresh && headline) || "The day's orders." } : [];
  });
}

export interface Seen {
  /** Lines of the side's log, and then the enemies that it has sighted. */
  readonly news: readonly string[];
  /** How many of its orders would have to be given again. */
  readonly orders: number;
}

/** What a side has been shown since a line of the umpire's log, and cannot be made to forget. */
export function seenSince(save: Save<CampaignTypes>, line: number, side: Side): Seen {
  const kept = entriesUpTo(save.journal, UMPIRE, line);
  const struck = save.journal.slice(kept).filter(({ deed }) => deed.kind !== "note");
  const lines = logFor(struck, side);
  const told = lines.filter(({ rule }) => rule !== "campaign.orders");
  const [then, now] = [positionAfter(save, kept).state, save.position.state];
  const sighted = staffFor({ state: now, scenario: save.scenario }, side)
    .reports.map(({ report }) => report)
    .filter(({ source }) => source === "seen")
    .filter(({ id, spot, points }) => {
      const known = staffFor({ state: then, scenario: save.scenario }, side).reports.find(
        ({ report }) => report.id === id,
      )?.report;
      return known?.points !== points || known.spot.at !== spot.at || known.spot.miles !== spot.miles;
    });
  return {
    news: [
      ...told.map(({ text }) => text),
      ...sighted.map((report) => `${capitalised(report.name)} was seen ${reportInWords(report, now.date)}.`),
    ],
    orders: lines.length - told.length,
  };
}
