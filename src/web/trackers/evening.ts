import { z } from "zod";
import { unused } from "../editor/names.ts";
import { kept } from "../parts/kept.ts";

const MOST_UNDONE = 60;

export const FEATURES = ["landmark", "magazine", "gun", "mine"] as const;
export type Feature = (typeof FEATURES)[number];

const trackerSchema = z.object({
  id: z.int(),
  kind: z.string(),
  name: z.string(),
  variant: z.string(),
  side: z.string().optional(),
  counts: z.record(z.string(), z.number()),
  marks: z.array(z.string()),
  /** For a plan: the word that shows its secrets. */
  lock: z.string().optional(),
  /** For a plan: what stands on each square, and the squares that have been shelled or sailed over. */
  plan: z.object({ features: z.record(z.string(), z.enum(FEATURES)), shelled: z.array(z.string()) }).optional(),
});
export type Tracker = z.infer<typeof trackerSchema>;

const eveningSchema = z.object({
  trackers: z.array(trackerSchema),
  /** The trackers as they stood before each of the latest changes. */
  past: z.array(z.object({ deed: z.string(), trackers: z.array(trackerSchema) })),
});

export const evening = kept("trackers", eveningSchema, { trackers: [], past: [] });

export function change(deed: string, next: (trackers: readonly Tracker[]) => Tracker[]): void {
  const { trackers, past } = evening.get();
  evening.set({ trackers: next(trackers), past: [...past, { deed, trackers }].slice(-MOST_UNDONE) });
}

export function amendTracker({ id, name }: Tracker, deed: string, changes: Partial<Tracker>): void {
  change(`${name}, ${deed}`, (trackers) => trackers.map((each) => (each.id === id ? { ...each, ...changes } : each)));
}

export function addTracker(tracker: Omit<Tracker, "id" | "counts" | "marks">): void {
  change(`adding ${tracker.name}`, (trackers) => {
    const id = Math.max(0, ...trackers.map((each) => each.id)) + 1;
    const name = unused(
      tracker.name,
      trackers.map((each) => each.name),
    );
    return [...trackers, { ...tracker, id, name, counts: {}, marks: [] }];
  });
}

export function undo(): void {
  const { past } = evening.get();
  const last = past.at(-1);
  if (last) evening.set({ trackers: last.trackers, past: past.slice(0, -1) });
}

/** Undo must not take the lock off, so it goes on the past too. */
export function lockPlan({ id }: Tracker, lock: string): void {
  const locked = (all: Tracker[]): Tracker[] => all.map((each) => (each.id === id ? { ...each, lock } : each));
  const { trackers, past } = evening.get();
  evening.set({ trackers: locked(trackers), past: past.map((then) => ({ ...then, trackers: locked(then.trackers) })) });
}
