import type { Player } from "../engine/bot.ts";
import type { JournalEntry, Save } from "../engine/save.ts";

/** What the list of games shows. It holds nothing secret. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  readonly system: string;
  readonly moment: string;
  readonly players: Readonly<Record<string, Player>>;
  readonly umpired: boolean;
  /** How it ended, once it has. */
  readonly result: string | null;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

/** One change to a stored game. It costs the same however long the journal has grown. */
export interface Writing {
  readonly summary: Summary;
  /** Given only when the game is new. */
  readonly setting?: Pick<Save, "scenario" | "books">;
  readonly head: Omit<Save, "scenario" | "books" | "journal">;
  /** How many stored entries still stand. The rest are replaced by `added`. */
  readonly kept: number;
  readonly added: readonly JournalEntry[];
}

/** Where a host keeps its games. A write is all or nothing, and is safe once its promise resolves. */
export interface Store {
  list(): Promise<Summary[]>;
  /** The whole save, unchecked, or null if there is none. */
  read(id: string): Promise<unknown>;
  write(writing: Writing): Promise<void>;
  remove(id: string): Promise<void>;
}

export function writingOf(summary: Summary, before: Save | null, after: Save): Writing {
  const { scenario, books, journal, ...head } = after;
  let kept = Math.min(before?.journal.length ?? 0, journal.length);
  while (kept > 0 && before?.journal[kept - 1] !== journal[kept - 1]) kept--;
  return { summary, head, kept, added: journal.slice(kept), ...(!before && { setting: { scenario, books } }) };
}
