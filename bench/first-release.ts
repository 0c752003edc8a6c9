import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { OURS, run, simulating } from "./command.ts";
import { inTurns, type Row, seconds } from "./timing.ts";

const COMMIT = "f2e2c62";
const FOLDER = "first-release";
const THEIRS = `${FOLDER}/dist/cli.js`;

const SCENARIOS = ["forty-five", "culloden", "fort-augustus", "falkirk"];
/** As many as `simulate` plays when it is not told. */
const GAMES = 100;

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
  for (const scenario of SCENARIOS)
    rows.push(await rowOf(`${GAMES} games of ${scenario}`, 7, simulating(scenario, GAMES)));
  return [...rows, await rowOf("chamade odds storm.petard", 21, ["odds", "storm.petard"])];
}
