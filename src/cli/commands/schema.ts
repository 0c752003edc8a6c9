import type { Command } from "commander";
import { z } from "zod";
import { systemNamed } from "../../catalogue/systems.ts";
import { printJson } from "../print.ts";

export function addCommand(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of a system's scenario files, for a text editor")
    .argument("<system>", "a system, such as campaign")
    .action((system: string) => {
      const { scenarioSchema, title } = systemNamed(system).game;
      const schema = z.toJSONSchema(scenarioSchema, {
        io: "input",
        // The whole built-in map is a default, and would bury the rest.
        override: ({ jsonSchema }) =>
          Array.isArray(jsonSchema.default) && jsonSchema.default.length > 9 && delete jsonSchema.default,
      });
      printJson({ ...schema, title: `A Chamade scenario: ${title}` });
    });
}
