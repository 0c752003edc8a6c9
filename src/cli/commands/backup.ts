import type { Command } from "commander";
import { refuse } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import type { Copied } from "../../server/backup.ts";
import { causeOf } from "../files.ts";
import { dataOption } from "../options.ts";
import { print } from "../print.ts";

const INCOMPLETE = 1;

function report(done: string, { games, faults }: Copied): void {
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = INCOMPLETE;
  print(
    `${done}: ${faults.length > 0 ? `INCOMPLETE, with ${counted(games, "game")} whole` : `${counted(games, "game")}, and everything else that was kept`}.`,
  );
}

export function addCommand(program: Command): void {
  program
    .command("backup")
    .description("copy everything that is kept into a new folder; safe while the server runs")
    .argument("<folder>", "where to put the copy")
    .addOption(dataOption())
    .action(async (folder: string, { data }: { data: string }) => {
      const { backUp } = await import("../../server/backup.ts");
      const copied = await backUp(data, folder).catch((error) =>
        refuse(`Cannot back up ${data} to ${folder}: ${causeOf(error)}`),
      );
      report(`Backed up to ${folder}`, copied);
    });
  program
    .command("restore")
    .description("put a backup back, and set aside what it replaces; stop the server first")
    .argument("<folder>", "a folder made by backup")
    .addOption(dataOption())
    .action(async (folder: string, { data }: { data: string }) => {
      const { restore } = await import("../../server/backup.ts");
      const { aside, ...copied } = await restore(folder, data).catch((error) =>
        refuse(`Cannot restore ${folder} to ${data}: ${causeOf(error)}`),
      );
      report(`Restored to ${data}`, copied);
      if (aside) print(`What was there is kept in ${aside}. Import any game from it, or restore it to go back.`);
    });
}
