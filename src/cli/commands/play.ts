import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { startGame } from "../../library/games.ts";
import { writeWhole } from "../files.ts";
import { botsFrom, type GameOptions, houseRulesFrom, withGameOptions } from "../options.ts";
import { print, printJson } from "../print.ts";
import { scenarioNamed } from "../scenario-named.ts";
import { storyOf } from "../story.ts";

export function addCommand(program: Command): void {
  withGameOptions(program.command("play"))
    .description("let the bots play one whole game, and print its story")
    .option("--save <file>", "keep the finished game, to view or to import")
    .action(async (name: string, options: GameOptions & { save?: string }) => {
      const scenario = await scenarioNamed(name, options);
      const { seed = randomInt(1_000_000_000) } = options;
      const bots = botsFrom(options, scenario);
      const game = startGame(scenario, { seed, players: bots, ...houseRulesFrom(options) });
      if (options.save !== undefined) writeWhole(options.save, game.save());
      const { result, moment } = game.view("umpire");
      const log = game.log("umpire");
      if (options.json) {
        const story = log.filter(({ weight }) => weight !== "minor").map(({ when, text }) => ({ when, text }));
        printJson({ ...result, scenario: scenario.id, seed, bots, ended: moment, story });
      } else
        print(
          `${scenario.title} (seed ${seed})`,
          storyOf(log, scenario).join("\n"),
          "",
          result?.reason ?? "",
          `Winner: ${result?.winner}`,
        );
    });
}
