import type { Command } from "commander";
import { stringify } from "yaml";
import { gameOf, readSave } from "../../catalogue/saves.ts";
import { logFor } from "../../engine/log.ts";
import { theSide } from "../../engine/scenario.ts";
import { snapshotOf } from "../../engine/snapshot.ts";
import { readText } from "../files.ts";
import { print, printJson } from "../print.ts";
import { storyOf } from "../story.ts";

export function addCommand(program: Command): void {
  program
    .command("view")
    .description("show a saved game as one seat sees it")
    .argument("<file>", "a saved game")
    .requiredOption("--as <seat>", "a side, umpire or spectator")
    .option("--position", "also print the position in full")
    .option("--json", "print JSON")
    .action((file: string, options: { as: string; position?: boolean; json?: boolean }) => {
      const save = readSave(readText(file), file);
      const { books: _books, ...seen } = {
        ...snapshotOf(gameOf(save), save, options.as),
        log: logFor(save.journal, options.as),
      };
      if (options.json) return printJson(seen);
      print(
        `${seen.title}, as seen by ${theSide(seen.seat, seen)}`,
        storyOf(seen.log, seen).join("\n"),
        "",
        `${seen.moment}: ${seen.prompt}`,
      );
      for (const { label, note } of seen.choices) print(`  - ${label}${note ? `: ${note}` : ""}`);
      if (options.position) print("", stringify(seen.view, { aliasDuplicateObjects: false }));
    });
}
