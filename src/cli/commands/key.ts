import type { Command } from "commander";
import { refuse } from "../../base/rule-error.ts";
import { causeOf } from "../files.ts";
import { dataOption } from "../options.ts";
import { print } from "../print.ts";

export function addCommand(program: Command): void {
  program
    .command("key")
    .description("print the host's key, which opens every game")
    .addOption(dataOption())
    .option("--new", "shut out the old key, and print a new one")
    .action(async (options: { data: string; new?: true }) => {
      const { hostKey } = await import("../../server/folder.ts");
      try {
        print(hostKey(options.data, options.new ?? false));
      } catch (error) {
        refuse(`Cannot read the key in ${options.data}: ${causeOf(error)}`);
      }
    });
}
