import type { Thrown } from "../dice/thrown.ts";
import type { GameEvent, JournalEntry } from "./save.ts";
import { type Seat, UMPIRE } from "./scenario.ts";

/** A line of the story as one seat reads it. Lines are numbered for that seat alone, so a gap betrays nothing. */
export interface LogLine extends Omit<GameEvent, "to" | "rolls"> {
  readonly number: number;
  readonly rolls: readonly Omit<Thrown, "audience" | "subject">[];
  /** For the umpire only: the sides that know of it, when not everybody does. */
  readonly to?: readonly string[];
}

export function mayKnow(seat: Seat, audience: readonly string[] | undefined): boolean {
  return audience === undefined || seat === UMPIRE || audience.includes(seat);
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

/** The story so far, or its last lines. */
export function logFor(journal: readonly JournalEntry[], seat: Seat, last = Number.POSITIVE_INFINITY): LogLine[] {
  const known: GameEvent[] = [];
  for (const { events } of journal) for (const event of events) if (mayKnow(seat, event.to)) known.push(event);
  const from = Math.max(0, known.length - last);
  return known.slice(from).map((event, at) => lineOf(event, seat, from + at + 1));
}

/** How many journal entries had been made once this seat had read so many lines. */
export function entriesUpTo(journal: readonly JournalEntry[], seat: Seat, line: number): number {
  let entries = 0;
  for (let read = 0; read < line && entries < journal.length; entries++) {
    read += journal[entries]?.events.filter((event) => mayKnow(seat, event.to)).length ?? 0;
  }
  return entries;
}
