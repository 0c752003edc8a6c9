import type { Command } from "commander";
import type { ReportOptions } from "../report.ts";

export function addCommand(program: Command): void {
  program
    .command("report")
    .description("write the illustrated report of a saved game as HTML, or the gazette of a campaign in progress")
    .argument("<file>", "a saved game")
    .option("--out <file>", "keep the HTML in a file, and do not print it")
    .option("--markdown <folder>", "write it as report.md, with its pictures as PNG")
    .action(async (file: string, options: ReportOptions) => (await import("../report.ts")).writeReport(file, options));
}
