import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { OURS, run, simulating } from "./command.ts";
import { inTurns, type Row, seconds } from "./timing.ts";

const COMMIT = "f2e2c62";
const FOLDER = "first-release";
const THEIRS = `${FOLDER}/dist/cli.js`;

/** About as many games of each as the first release plays in five seconds. */
const STUDIES = { "forty-five": 30, culloden: 30, "fort-augustus": 50, falkirk: 200 };

function buildFirstRelease(): void {
  mkdirSync(FOLDER, { recursive: true });
  const archive = execFileSync("git", ["archive", COMMIT], { cwd: "..", maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: FOLDER, input: archive });
  execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: FOLDER });
  execFileSync("npm", ["run", "build:node"], { cwd: FOLDER });
}

async function rowOf(work: string, rounds: number, words: readonly string[]): Promise<Row> {
  const [ours = 0, theirs = 0] = await inTurns(rounds, ...[OURS, THEIRS].map((cli) => () => run(cli, ...words)));
  return {
    work: `${work}, against ${COMMIT}`,
    ours: seconds(ours),
    beside: seconds(theirs),
    ratio: theirs / ours,
    target: { atLeast: 2 },
  };
}

export async function releaseRows(): Promise<Row[]> {
  if (!existsSync(THEIRS)) buildFirstRelease();
  const rows: Row[] = [];
  for (const [scenario, games] of Object.entries(STUDIES))
    rows.push(await rowOf(`${games} games of ${scenario}`, 7, simulating(scenario, games)));
  return [...rows, await rowOf("chamade odds storm.petard", 21, ["odds", "storm.petard"])];
}
