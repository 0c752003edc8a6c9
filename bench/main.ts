import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { columns, print } from "../src/cli/print.ts";
import { actionRows } from "./actions.ts";
import { releaseRows } from "./first-release.ts";
import { gameRows } from "./games.ts";
import { oddsRows } from "./odds.ts";
import { memoryRows, threadRows } from "./studies.ts";
import type { Row } from "./timing.ts";

// `npm run bench` runs every part, and `npm run bench -- odds games` only those.
const PARTS = {
  release: releaseRows,
  games: gameRows,
  odds: oddsRows,
  threads: threadRows,
  actions: actionRows,
  memory: memoryRows,
};
const ALONE = "--alone";
const wanted = process.argv.slice(2);

function cells({ work, ours, beside, ratio, target }: Row): string[] {
  const [aim, met] =
    "atLeast" in target
      ? [`at least ${target.atLeast}`, ratio >= target.atLeast]
      : [`at most ${target.atMost}`, ratio <= target.atMost];
  return [work, ours, beside, ratio.toFixed(2), aim, met ? "met" : "MISSED"];
}

/** A part has a process to itself, since code that the compiler has fitted to other work runs slower. */
function rowsOf(part: string): Row[] {
  console.error(`Measuring ${part}…`);
  const words = [process.argv[1] ?? "", ALONE, part];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

if (wanted[0] === ALONE) console.log(JSON.stringify(await PARTS[wanted[1] as keyof typeof PARTS]()));
else {
  const rows = Object.keys(PARTS)
    .filter((part) => wanted.length === 0 || wanted.includes(part))
    .flatMap(rowsOf);
  print(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
    ...columns([["Work", "Measured", "Beside", "Ratio", "Target"], ...rows.map(cells)], [1, 2, 3]),
  );
}
