import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Piscina } from "piscina";
import { Lanes } from "./lanes.ts";
import type * as Work from "./worker.ts";

/** The folder of the built product, which also holds the worker and the web app. */
export const BUILT = dirname(fileURLToPath(import.meta.url));

/** How many long thoughts can go on before the next game's bot has to wait for one of them. */
const MOST_LONG_THOUGHTS = 16;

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
    idleTimeout: 300_000,
    // Long thoughts give way to whoever is waiting for an answer. Only Linux does this thread by thread: macOS would
    // slow the whole process, and Windows refuses the number.
    niceIncrement: process.platform === "linux" ? 10 : 0,
  });
  // A thread that fails between tasks is replaced. With no listener it would end the process.
  pool.on("error", (error) => console.error(error));
  return { run: (name, task) => pool.run(task, { name }), close: () => pool.destroy() };
}

/** The server's threads, which many games share. */
export function sharedThreads(): Threads {
  const cores = Math.max(1, availableParallelism() - 1);
  const [pool, lanes] = [threads(cores + MOST_LONG_THOUGHTS), new Lanes(cores, 1000)];
  let closed = false;
  return {
    run: (name, task) =>
      lanes.run(() => (closed ? Promise.reject(new Error("Chamade is stopping.")) : pool.run(name, task))),
    close() {
      closed = true;
      return pool.close();
    },
  };
}
