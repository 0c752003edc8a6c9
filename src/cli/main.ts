import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { RuleError } from "../base/rule-error.ts";

const BAD_INPUT = 2;

const program = new Command("chamade")
  .description("A digital umpire for wargames: campaigns, sieges and battles. With no command it serves the web app.")
  .version(version)
  .exitOverride();

// Each file in the commands folder adds the command of its name. Only the one that is asked for is loaded.
const commands = import.meta.glob<(program: Command) => void>(["./commands/*.ts", "!**/*.test.ts"], {
  import: "addCommand",
});
const named = commands[`./commands/${process.argv[2]}.ts`];
for (const load of named ? [named] : Object.values(commands)) (await load())(program);

// A reader such as `head` may leave before the end.
process.stdout.on("error", () => process.exit());

// PowerShell may hand on `--dice 6,1,4` as four words.
const given: string[] = [];
for (const word of process.argv.slice(2))
  given.push(given.at(-2) === "--dice" && /^\d+$/.test(word) ? `${given.pop()},${word}` : word);

const namesNoCommand =
  given[0] === undefined || (given[0].startsWith("-") && !["-h", "--help", "-V", "--version"].includes(given[0]));

try {
  await program.parseAsync(namesNoCommand ? ["serve", ...given] : given, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof RuleError) {
    console.error(error.message);
    process.exitCode = BAD_INPUT;
  } else throw error;
}
