import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { grouped } from "../../base/words.ts";
import { confidence, mergeTallies, runStudy, type Study, splitStudy, type Tally } from "../../study/study.ts";
import { botsFrom, type GameOptions, houseRulesFrom, scenarioNamed, wholeNumber, withGameOptions } from "../options.ts";
import { bar, columns, print, printJson } from "../print.ts";

const PARTS_TO_A_THREAD = 8;

async function onThreads(study: Study, count: number): Promise<Tally> {
  // The first game is played here, so that a bad scenario or house rule is refused in plain words.
  let tally = runStudy({ ...study, games: count === 1 ? study.games : 1 });
  if (tally.games === study.games) return tally;
  const pool = (await import("../../server/threads.ts")).threads(count);
  const rest = { ...study, firstSeed: study.firstSeed + 1, games: study.games - 1 };
  const add = (part: Tally): void => {
    tally = mergeTallies(tally, part);
    if (process.stderr.isTTY)
      process.stderr.write(tally.games < study.games ? `\r${tally.games} of ${study.games} games` : "\r\x1b[K");
  };
  try {
    await Promise.all(splitStudy(rest, count * PARTS_TO_A_THREAD).map((part) => pool.run("runStudy", part).then(add)));
  } finally {
    await pool.close();
  }
  return tally;
}

function report({ games, wins }: Tally): string[] {
  const share = (part: number): string => `${(part * 100).toFixed(1)}%`;
  const rows = Object.entries(wins).map(([winner, count]) => [
    winner,
    grouped(count),
    share(count / games),
    confidence(count, games).map(share).join(" to "),
    bar(count / games),
  ]);
  return columns([["winner", "games", "share", "95% interval"], ...rows], [1, 2]);
}

export function addCommand(program: Command): void {
  withGameOptions(program.command("simulate"))
    .description("let the bots play many games, and count the wins")
    .option("--games <n>", "how many games", wholeNumber(1, 100_000_000), 100)
    .option(
      "--threads <n>",
      "how many threads; the counts do not depend on it",
      wholeNumber(1, 256),
      availableParallelism(),
    )
    .action(async (name: string, options: GameOptions & { games: number; threads: number }) => {
      const scenario = scenarioNamed(name);
      const { seed = randomInt(1_000_000_000), games } = options;
      const bots = botsFrom(options, scenario);
      const tally = await onThreads(
        { scenario, houseRules: houseRulesFrom(options), bots, firstSeed: seed, games },
        options.threads,
      );
      if (options.json) printJson({ ...tally, scenario: scenario.id, seed, bots });
      else print(`${scenario.title}: ${grouped(games)} games from seed ${seed}`, ...report(tally));
    });
}
