import type { Moves, Problem } from "../../catalogue/bot-turns.ts";
import { Host } from "../../host/host.ts";
import { freshSeed } from "../../library/seed.ts";
import { askWorker } from "../parts/ask-worker.ts";
import { BrowserStore } from "./browser-store.ts";

const idle: Worker[] = [];

async function think(problem: Problem): Promise<Moves> {
  const worker = idle.pop() ?? new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
  return askWorker<Moves>(worker, problem).finally(() => idle.push(worker));
}

const otherTabs = new BroadcastChannel("chamade-games");
const store = new BrowserStore((id) => otherTabs.postMessage(id));

/** The same host that the server runs, over the browser's own storage. */
export const localHost = new Host({ store, secret: freshSeed, now: Date.now, think, report: reportError });

otherTabs.onmessage = ({ data }) => void localHost.refresh(data);
