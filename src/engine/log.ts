import { sure } from "../base/rule-error.ts";
import type { Thrown } from "../dice/thrown.ts";
import type { Game, Types } from "./game.ts";
import type { GameEvent, JournalEntry, Save } from "./save.ts";
import { type Seat, UMPIRE } from "./scenario.ts";

/** A line of the story as one seat reads it. Lines are numbered for that seat alone, so a gap betrays nothing. */
export interface LogLine extends Omit<GameEvent, "to" | "rolls"> {
  readonly number: number;
  readonly rolls: readonly Omit<Thrown, "audience" | "subject">[];
  /** For the umpire only: the sides that know of it, when not everybody does. */
  readonly to?: readonly string[];
  /** For the umpire only: the reason that a bot gave. */
  readonly why?: string;
}

export function mayKnow(seat: Seat, audience: readonly string[] | undefined): boolean {
  return audience === undefined || seat === UMPIRE || audience.includes(seat);
}

/** Adds a line to everybody's log, or to those of some seats, which no undo or rewind takes out. */
export function noted<T extends Types>(game: Game<T>, save: Save<T>, text: string, to?: readonly Seat[]): Save<T> {
  const events = [{ when: game.moment(save.position.state, save), text, ...(to && { to }), rolls: [] }];
  return { ...save, journal: [...save.journal, { deed: { kind: "note" }, events, patches: [] }] };
}

function lineOf({ to, rolls, ...event }: GameEvent, seat: Seat, number: number): LogLine {
  const seen = rolls.filter((roll) => mayKnow(seat, roll.audience));
  return {
    ...event,
    number,
    rolls: seen.map(({ audience: _audience, subject: _subject, ...roll }) => roll),
    ...(seat === UMPIRE && to && { to }),
  };
}

/** A journal is only ever added to or cut, so an entry that keeps its place has the same lines before it. */
const TALLIES = new WeakMap<JournalEntry, Map<Seat, { at: number; lines: number }>>();

/** Counts back only as far as it has counted before, so that a snapshot costs the same however long the game. */
function linesIn(journal: readonly JournalEntry[], seat: Seat): number {
  const last = journal.at(-1);
  let lines = 0;
  for (let at = journal.length - 1; at >= 0; at--) {
    const entry = sure(journal[at]);
    const known = TALLIES.get(entry)?.get(seat);
    if (known?.at === at) {
      lines += known.lines;
      break;
    }
    for (const event of entry.events) if (mayKnow(seat, event.to)) lines++;
  }
  if (last) TALLIES.set(last, (TALLIES.get(last) ?? new Map()).set(seat, { at: journal.length - 1, lines }));
  return lines;
}

/** The story so far, or its last lines. */
export function logFor(journal: readonly JournalEntry[], seat: Seat, last = Number.POSITIVE_INFINITY): LogLine[] {
  let number = linesIn(journal, seat);
  const lines: LogLine[] = [];
  for (let at = journal.length - 1; at >= 0 && lines.length < last; at--) {
    const { deed, events } = sure(journal[at]);
    const why = seat === UMPIRE && deed.kind === "action" ? deed.why : undefined;
    for (const event of events.toReversed()) {
      if (mayKnow(seat, event.to))
        lines.push({ ...lineOf(event, seat, number--), ...(why && event === events[0] && { why }) });
    }
  }
  return lines.slice(0, last).reverse();
}

/** How many journal entries had been made once this seat had read so many lines. */
export function entriesUpTo(journal: readonly JournalEntry[], seat: Seat, line: number): number {
  let entries = 0;
  for (let read = 0; read < line && entries < journal.length; entries++) {
    read += journal[entries]?.events.filter((event) => mayKnow(seat, event.to)).length ?? 0;
  }
  return entries;
}
