import { useEffect, useRef, useState } from "react";
import { emptyTally, type Study, shareOut } from "../../study/study.ts";
import { mergeTallies, type Tally } from "../../study/tally.ts";
import { askWorker } from "../parts/ask-worker.ts";

export interface Progress {
  readonly study: Study;
  readonly tally: Tally;
  readonly running: boolean;
  readonly problem?: string;
}

/** Runs a study on every core. What has been counted so far is kept when it is stopped. */
export function useStudy(): { progress: Progress | null; start(study: Study): void; stop(): void } {
  const [progress, setProgress] = useState<Progress | null>(null);
  const workers = useRef<Worker[]>([]);
  const stop = (problem?: string): void => {
    for (const worker of workers.current.splice(0)) worker.terminate();
    setProgress((so) => so && { ...so, running: false, problem });
  };
  useEffect(() => {
    const hired = workers.current;
    return () => {
      for (const worker of hired.splice(0)) worker.terminate();
    };
  }, []);

  const start = (study: Study): void => {
    stop();
    const cores = Math.min(navigator.hardwareConcurrency || 2, study.games);
    for (let core = 0; core < cores; core++)
      workers.current.push(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    setProgress({ study, tally: emptyTally(study), running: true });
    const add = (part: Tally): void =>
      setProgress((so) => (so?.study === study ? { ...so, tally: mergeTallies(so.tally, part) } : so));
    shareOut(
      study,
      workers.current.map((worker) => (part: Study) => askWorker<Tally>(worker, part)),
      add,
    ).then(
      () => stop(),
      (error: Error) => stop(error.message),
    );
  };
  return { progress, start, stop: () => stop() };
}
