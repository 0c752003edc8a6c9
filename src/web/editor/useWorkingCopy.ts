import { useState } from "react";
import { useLocation } from "wouter";
import type { Scenario } from "../../engine/scenario.ts";
import { scenarioShelf, shelve } from "./shelf.ts";

const MOST_UNDONE = 200;

export interface WorkingCopy {
  readonly scenario: Scenario;
  /** Its id on the shelf, or null while it is an untouched built-in one. */
  readonly kept: string | null;
  /** The same for as long as one scenario is open, though its first change gives it a new address. */
  readonly sitting: number;
  /** Successive changes of one `subject`, such as the letters of a name, are undone together. */
  change(scenario: Scenario, subject?: string): void;
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

interface History {
  readonly id: string;
  /** The id that the first change was kept under, until the address follows. */
  readonly becomes?: string;
  readonly sitting: number;
  readonly subject?: string | undefined;
  readonly past: readonly Scenario[];
  readonly future: readonly Scenario[];
}

/** The scenario at the address `page`/`id`. Every change is kept, and the first to a built-in one makes a copy. */
export function useWorkingCopy(page: string, id: string, scenario: Scenario): WorkingCopy {
  const [, go] = useLocation();
  const [history, setHistory] = useState<History>({ id, sitting: 0, past: [], future: [] });
  const { past, future, becomes, sitting } = history;
  if (history.id !== id)
    setHistory(
      becomes === id ? { ...history, id, becomes: undefined } : { id, sitting: sitting + 1, past: [], future: [] },
    );
  const kept = scenarioShelf.get(id) ? id : null;

  const keep = (next: Scenario, changes: Partial<History>): void => {
    const place = kept ?? becomes;
    if (place) scenarioShelf.put(place, next);
    const copy = place ? undefined : next.title === scenario.title ? shelve(next) : scenarioShelf.add(next);
    setHistory({ ...history, subject: undefined, ...changes, becomes: copy ?? becomes });
    if (copy) go(`${page}/${copy}`, { replace: true });
  };
  const [last, undone] = [past.at(-1), future[0]];
  return {
    scenario,
    kept,
    sitting,
    change(next, subject) {
      const goesOn = subject !== undefined && subject === history.subject;
      keep(next, { subject, past: goesOn ? past : [...past.slice(-MOST_UNDONE), scenario], future: [] });
    },
    undo: last ? () => keep(last, { past: past.slice(0, -1), future: [scenario, ...future] }) : null,
    redo: undone ? () => keep(undone, { past: [...past, scenario], future: future.slice(1) }) : null,
  };
}
