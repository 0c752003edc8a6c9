import type { Moves, Problem } from "../../catalogue/bot-turns.ts";
import { Host } from "../../host/host.ts";
import { freshSeed } from "../../library/seed.ts";
import { askWorker } from "../parts/ask-worker.ts";
import workerUrl from "./bot-worker.ts?thread";
import { browserStore, otherTabs } from "./browser-store.ts";

const idle: Worker[] = [];

async function think(problem: Problem): Promise<Moves> {
  const worker = idle.pop() ?? new Worker(workerUrl, { type: "module" });
  return askWorker<Moves>(worker, problem).finally(() => idle.push(worker));
}

/** The same host that the server runs, over the browser's own storage. */
export const localHost = new Host({
  store: browserStore,
  secret: freshSeed,
  now: Date.now,
  think,
  report: reportError,
});

otherTabs.onmessage = ({ data }) => void localHost.refresh(data);
