import { execFile } from "node:child_process";
import { promisify } from "node:util";

export const OURS = "../dist/cli.js";

const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Runs a built command line, start-up and all. */
export async function run(cli: string, ...words: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, [cli, ...words]);
}

export function simulating(scenario: string, games: number, threads = 1, seed = 1): string[] {
  return ["simulate", scenario, "--games", String(games), "--seed", String(seed), "--threads", String(threads)];
}

export async function peakMegabytes(words: readonly string[]): Promise<number> {
  const { stderr } = await promisify(execFile)(process.execPath, ["--import", REPORT_PEAK, OURS, ...words]);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}
