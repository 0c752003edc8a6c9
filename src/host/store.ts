import type { JournalEntry, Save } from "../engine/save.ts";
import { OutOfTurn, type Summary } from "./desk.ts";

/** One change to a stored game. It costs the same however long the journal has grown. */
export interface Writing {
  readonly summary: Summary;
  /** Given only when the game is new, or replaces another. */
  readonly setting?: Pick<Save, "scenario" | "books">;
  readonly head: Omit<Save, "scenario" | "books" | "journal">;
  /** How many stored entries still stand. The rest are replaced by `added`. */
  readonly kept: number;
  readonly added: readonly JournalEntry[];
}

export interface Stored {
  readonly revision: number;
  /** The whole save, unchecked. */
  readonly save: unknown;
}

export class Overtaken extends OutOfTurn {}

/** A store calls this inside its transaction. */
export function checkRevision(next: Summary, stored: Pick<Summary, "revision"> | undefined): void {
  if (next.revision === (stored?.revision ?? 0) + 1) return;
  throw new Overtaken("This game has moved on in another window. Nothing was changed.");
}

/** Where a host keeps its games. A write is all or nothing, and is safe once its promise resolves. */
export interface Store {
  list(): Promise<Summary[]>;
  read(id: string): Promise<Stored | null>;
  write(writing: Writing): Promise<void>;
  remove(id: string): Promise<void>;
}

export function writingOf(summary: Summary, before: Save | null, after: Save): Writing {
  const { scenario, books, journal, ...head } = after;
  let kept = Math.min(before?.journal.length ?? 0, journal.length);
  while (kept > 0 && before?.journal[kept - 1] !== journal[kept - 1]) kept--;
  return {
    summary,
    head,
    kept,
    added: journal.slice(kept),
    ...(before?.scenario !== scenario && { setting: { scenario, books } }),
  };
}
