import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, Option } from "commander";
import { refuse, sure } from "../../base/rule-error.ts";
import { counted, grouped } from "../../base/words.ts";
import type { Change, HouseRules } from "../../engine/house-rules.ts";
import { averageInWords, changeInWords, type Finding, findingsOf, shareInWords } from "../../study/findings.ts";
import { gamesUnpaired, marginOf, playToMargin } from "../../study/margin.ts";
import { differences, type Question, sweepValues, variantsFor } from "../../study/questions.ts";
import { emptyTally, runStudy, type Study, shareOut } from "../../study/study.ts";
import { mergeTallies, type Tally } from "../../study/tally.ts";
import { numberOr } from "../inputs.ts";
import {
  botsFrom,
  type GameOptions,
  gather,
  houseFile,
  houseRulesFrom,
  splitPair,
  wholeNumber,
  withGameOptions,
} from "../options.ts";
import { bar, columns, print, printJson } from "../print.ts";
import { scenarioNamed } from "../scenario-named.ts";

const USUAL_GAMES = 100;
const MOST_FOR_A_MARGIN = 100_000;

interface StudyOptions extends GameOptions {
  readonly games?: number;
  readonly margin?: number;
  readonly threads: number;
  readonly versus?: readonly string[];
  readonly sweep?: string;
  readonly againstPrinted?: boolean;
  readonly everySystem?: boolean;
  readonly csv?: string;
}

/** A file of house rules, a switch, or one number of a book. */
async function changeFrom(given: string): Promise<HouseRules> {
  if (!given.includes("=")) return houseFile(given);
  const [name, value] = splitPair(given, "--versus NAME=VALUE");
  return name.includes(".") ? { house: { [name]: numberOr(value) } } : { rulings: { [name]: value } };
}

async function questionFrom({ versus, sweep, againstPrinted, everySystem }: StudyOptions): Promise<Question> {
  if (againstPrinted) return { kind: "printed" };
  if (versus) return { kind: "versus", changes: await Promise.all(versus.map(changeFrom)) };
  if (sweep === undefined) return { kind: everySystem ? "systems" : "fairness" };
  const [entry, values] = splitPair(sweep, "--sweep ENTRY=VALUES");
  return { kind: "sweep", entry, values: sweepValues(values) };
}

function marginIn(given: string): number {
  const points = Number(given.replace(/%$/, ""));
  if (points >= 0.1 && points <= 50) return points / 100;
  throw new InvalidArgumentError("Give percentage points from 0.1 to 50, such as 2.");
}

async function onThreads(study: Study, count: number, margin: number | undefined): Promise<Tally> {
  const pool = count > 1 ? (await import("../../server/threads.ts")).threads(count) : null;
  // A game's time is spread over hundreds of small functions. Copying less of their code gets them all compiled seconds sooner.
  setFlagsFromString(
    "--max-inlined-bytecode-size-cumulative=150 --no-turbo-inline-array-builtins --no-turbo-loop-peeling",
  );
  const run = async (part: Study): Promise<Tally> => (pool ? pool.run("runStudy", part) : runStudy(part));
  const play = async (round: Study): Promise<Tally> => {
    const before = round.firstSeed - study.firstSeed;
    let tally = emptyTally(round);
    await shareOut(round, Array(Math.min(count, round.games)).fill(run), (part) => {
      tally = mergeTallies(tally, part);
      const progress = `\r${before + tally.games} of ${before + round.games} games`;
      if (process.stderr.isTTY) process.stderr.write(tally.games < round.games ? progress : "\r\x1b[K");
    });
    return tally;
  };
  try {
    return await (margin ? playToMargin(study, margin, play) : play(study));
  } finally {
    await pool?.close();
  }
}

function comparison(first: Finding, finding: Finding): string[] {
  const { change } = finding;
  const unpaired = `On separate seeds that margin would take about ${grouped(gamesUnpaired(first, finding))} games of each.`;
  return [`Against the first, ${change.side} wins: ${changeInWords(change)}`, ...(change.margin > 0 ? [unpaired] : [])];
}

function changeLine({ path, value, was }: Change): string {
  return `  ${path.join(".")}: ${JSON.stringify(value)}, not ${JSON.stringify(was)}`;
}

function report({ wins, shares, length, losses }: Finding): string[] {
  const rows = Object.entries(shares).map(([winner, { share, interval }]) => [
    winner,
    grouped(wins[winner] ?? 0),
    shareInWords(share),
    interval.map(shareInWords).join(" to "),
    bar(share),
  ]);
  const averages = [
    ["length", length] as const,
    ...Object.entries(losses).map(([side, lost]) => [`${side} losses`, lost] as const),
  ].map(([name, average]) => [
    name,
    `${averageInWords(average)} ${average.unit}`,
    `from ${average.least.value} (seed ${average.least.seed}) to ${average.most.value} (seed ${average.most.seed})`,
  ]);
  return [...columns([["winner", "games", "share", "95% interval"], ...rows], [1, 2]), ...columns(averages)];
}

export function addCommand(program: Command): void {
  withGameOptions(program.command("simulate"))
    .description("let the bots play many games, and count the wins")
    .option(
      "--games <n>",
      `how many games: ${USUAL_GAMES}, or with --margin at most ${grouped(MOST_FOR_A_MARGIN)}`,
      wholeNumber(1, 100_000_000),
    )
    .option("--margin <points>", "stop once the answer is good to so many percentage points", marginIn)
    .option(
      "--threads <n>",
      "how many threads; the counts do not depend on it",
      wholeNumber(1, 256),
      availableParallelism(),
    )
    .addOption(
      new Option(
        "--versus <change>",
        "also play the same seeds with SWITCH=VALUE, ENTRY=NUMBER or a file of house rules",
      )
        .argParser(gather)
        .conflicts(["sweep", "everySystem"]),
    )
    .addOption(
      new Option("--sweep <entry=values>", "play each value of one number: 6,9,12 or 6..12 or 6..12:3").conflicts(
        "everySystem",
      ),
    )
    .option("--every-system", "play a siege under each siege system")
    .addOption(
      new Option(
        "--against-printed",
        "compare the rules given by --house and --ruling with the printed ones",
      ).conflicts(["versus", "sweep", "everySystem"]),
    )
    .option("--csv <file>", "also write the findings as CSV")
    .action(async (name: string, options: StudyOptions) => {
      const scenario = await scenarioNamed(name, options);
      const {
        seed = (await import("node:crypto")).randomInt(1_000_000_000),
        margin,
        games: most = margin ? MOST_FOR_A_MARGIN : USUAL_GAMES,
      } = options;
      // Past this, adding one no longer makes a new seed, and the same game would be counted again.
      const highest = Number.MAX_SAFE_INTEGER - (most - 1);
      if (seed > highest) refuse(`--seed must be at most ${highest} for ${grouped(most)} games.`);
      const bots = botsFrom(options, scenario);
      const study = {
        variants: variantsFor(await questionFrom(options), scenario, houseRulesFrom(options)),
        bots,
        firstSeed: seed,
        games: most,
      };
      const tally = await onThreads(study, options.threads, margin);
      const { games } = tally;
      if (margin && marginOf(study, tally) > margin)
        console.error(`The margin was not reached in ${counted(games, "game")}. Allow more with --games.`);
      const findings = findingsOf(study, tally);
      const { label: _label, change: _change, ...first } = sure(findings[0]);
      const several = findings.length > 1;
      if (options.json)
        printJson({ games, ...first, scenario: scenario.id, seed, bots, ...(several && { variants: findings }) });
      else {
        print(`${scenario.title}: ${grouped(games)} ${games === 1 ? "game" : "games"} from seed ${seed}`);
        for (const [at, finding] of findings.entries()) {
          const change = at > 0 ? comparison(sure(findings[0]), finding) : [];
          const changes = at > 0 ? differences(sure(study.variants[at]), sure(study.variants[0])).map(changeLine) : [];
          print("", ...(several ? [finding.label] : []), ...changes, ...report(finding), ...change);
        }
      }
      if (options.csv === undefined) return;
      const [{ writeWhole }, { findingsCsv }] = await Promise.all([
        import("../files.ts"),
        import("../../study/csv.ts"),
      ]);
      writeWhole(options.csv, findingsCsv(study, tally));
    });
}
