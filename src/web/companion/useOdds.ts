import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { askWorker } from "../parts/ask-worker.ts";
import type { Answered, Asked } from "./odds.worker.ts";
import workerUrl from "./odds.worker.ts?thread";

let worker: Worker | null = null;
let queue: Promise<unknown> = Promise.resolve();

async function reckon(asked: Asked): Promise<Answered> {
  worker ??= new Worker(workerUrl, { type: "module" });
  try {
    return await askWorker<Answered>(worker, asked);
  } catch {
    worker.terminate();
    worker = null;
    return { refusal: "The odds could not be worked out. Reload the page to try again." };
  }
}

/** The odds, worked out on another thread. The last answer stays, marked stale, until the next is ready. */
export function useOdds(asked: Asked): { answered: Answered | null; stale: boolean } {
  const { data = null, isFetching } = useQuery({
    queryKey: ["odds", asked],
    queryFn({ signal }) {
      // A question that has been overtaken while it waited is dropped, so ten quick taps cost two reckonings.
      const turn = queue.then(() => (signal.aborted ? null : reckon(asked)));
      queue = turn;
      return turn;
    },
    placeholderData: keepPreviousData,
  });
  return { answered: data, stale: isFetching };
}
