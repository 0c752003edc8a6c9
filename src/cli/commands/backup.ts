import type { Command } from "commander";
import { refuse } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import { causeOf } from "../files.ts";
import { dataOption } from "../options.ts";
import { print } from "../print.ts";

export function addCommand(program: Command): void {
  program
    .command("backup")
    .description("copy every game into a new folder; safe while the server runs")
    .argument("<folder>", "where to put the copy")
    .addOption(dataOption())
    .action(async (folder: string, { data }: { data: string }) => {
      const { backUp } = await import("../../server/backup.ts");
      const { games, unreadable } = await backUp(data, folder).catch((error) =>
        refuse(`Cannot back up ${data} to ${folder}: ${causeOf(error)}`),
      );
      for (const problem of unreadable) console.error(problem);
      print(
        `Backed up ${counted(games, "game")} to ${folder}.`,
        `Import any one file, or serve them all with: chamade serve --data ${folder}`,
      );
    });
}
