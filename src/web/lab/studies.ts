import { useSyncExternalStore } from "react";
import { z } from "zod";
import { sure } from "../../base/rule-error.ts";
import { emptyTally, type Study, shareOut } from "../../study/study.ts";
import { mergeTallies, type Tally } from "../../study/tally.ts";
import { askWorker } from "../parts/ask-worker.ts";
import { collection } from "../parts/kept.ts";
import workerUrl from "./worker.ts?thread";

export interface KeptStudy {
  readonly title: string;
  readonly study: Study;
  readonly tally: Tally;
}

const counted = z.looseObject({ games: z.int(), variants: z.array(z.looseObject({})).min(1) });
const keptSchema = z.object({ title: z.string(), study: counted, tally: counted });

export const studies = collection("study", keptSchema as unknown as z.ZodType<KeptStudy>);

/** The study that is being played, or that last failed. It goes on while other pages are looked at. */
interface Run {
  readonly id: string;
  readonly tally: Tally;
  readonly workers: readonly Worker[];
  readonly problem?: string;
}

const KEEP_EVERY_MS = 2000;

let run: Run | null = null;
const listeners = new Set<() => void>();

function show(next: Run | null): void {
  run = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useRun(): Run | null {
  return useSyncExternalStore(subscribe, () => run);
}

function keep({ id, tally }: Run): void {
  const kept = studies.get(id);
  if (kept && kept.tally.games < tally.games) studies.put(id, { ...kept, tally });
}

export function stop(problem?: string): void {
  if (!run) return;
  for (const worker of run.workers) worker.terminate();
  keep(run);
  show(problem ? { ...run, workers: [], problem } : null);
}

/** Plays the seeds that a study has not yet played, on every core. */
export function carryOn(id: string): void {
  stop();
  const { study, tally } = sure(studies.get(id));
  const rest = { ...study, firstSeed: study.firstSeed + tally.games, games: study.games - tally.games };
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 2, rest.games) },
    () => new Worker(workerUrl, { type: "module" }),
  );
  show({ id, tally, workers });
  let keptAt = Date.now();
  const add = (part: Tally): void => {
    if (run?.workers !== workers) return;
    show({ ...run, tally: mergeTallies(run.tally, part) });
    if (Date.now() - keptAt < KEEP_EVERY_MS) return;
    keptAt = Date.now();
    keep(run);
  };
  const end = (problem?: string): void => void (run?.workers === workers && stop(problem));
  shareOut(
    rest,
    workers.map((worker) => (part: Study) => askWorker<Tally>(worker, part)),
    add,
  ).then(
    () => end(),
    (error: Error) => end(error.message),
  );
}

/** Keeps a new study, sets it going, and gives its id. */
export function begin(title: string, study: Study): string {
  const id = studies.add({ title, study, tally: emptyTally(study) });
  carryOn(id);
  return id;
}

addEventListener("pagehide", () => run && keep(run));
