import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Piscina } from "piscina";
import type * as Work from "./worker.ts";

/** The folder of the built product, which also holds the worker and the web app. */
export const BUILT = dirname(fileURLToPath(import.meta.url));

export interface Threads {
  run<Name extends keyof typeof Work>(
    name: Name,
    task: Parameters<(typeof Work)[Name]>[0],
  ): Promise<ReturnType<(typeof Work)[Name]>>;
  close(): Promise<void>;
}

export function threads(count: number): Threads {
  const pool = new Piscina({
    filename: join(BUILT, "worker.js"),
    minThreads: 0,
    maxThreads: count,
    idleTimeout: 60_000,
    // Where the system allows it, long thoughts give way to whoever is waiting for an answer.
    niceIncrement: 10,
  });
  return { run: (name, task) => pool.run(task, { name }), close: () => pool.destroy() };
}
