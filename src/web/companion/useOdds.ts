import { useEffect, useState } from "react";
import type { Answered, Asked } from "./odds.worker.ts";

interface Errand {
  readonly asked: Asked;
  report(answered: Answered): void;
}

let worker: Worker | null = null;
let inHand: Errand | null = null;
/** Only the latest question waits, so ten quick taps cost two reckonings. */
let waiting: Errand | null = null;

function finish(answered: Answered): void {
  inHand?.report(answered);
  inHand = null;
  takeNext();
}

function takeNext(): void {
  if (inHand || !waiting) return;
  [inHand, waiting] = [waiting, null];
  worker ??= new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Answered>) => finish(data);
  worker.onerror = () => {
    worker?.terminate();
    worker = null;
    finish({ refusal: "The odds could not be worked out. Reload the page to try again." });
  };
  worker.postMessage(inHand.asked);
}

/** The odds, worked out on another thread. The last answer stays, marked stale, until the next is ready. */
export function useOdds(asked: Asked): { answered: Answered | null; stale: boolean } {
  const [last, setLast] = useState<{ asked: Asked; answered: Answered } | null>(null);
  useEffect(() => {
    waiting = { asked, report: (answered) => setLast({ asked, answered }) };
    takeNext();
  }, [asked]);
  return { answered: last?.answered ?? null, stale: last?.asked !== asked };
}
