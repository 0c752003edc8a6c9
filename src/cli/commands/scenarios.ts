import type { Command } from "commander";
import { listScenarios } from "../../library/games.ts";
import { columns, print, printJson } from "../print.ts";

export function addCommand(program: Command): void {
  program
    .command("scenarios")
    .description("list the scenarios")
    .option("--json", "print JSON")
    .action(({ json }) => {
      if (json) printJson(listScenarios());
      else print(...columns(listScenarios().map(({ id, system, title }) => [id, system, title])));
    });
}
