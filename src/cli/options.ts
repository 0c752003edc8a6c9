import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { refuse } from "../base/rule-error.ts";
import { didYouMean, listed, noSuch } from "../base/words.ts";
import { BOT_LEVELS, type BotLevel } from "../engine/bot.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import type { Scenario, Side } from "../engine/scenario.ts";

// Options that several commands share.

export interface RuleOptions {
  /** What the file given by `--house` holds. */
  readonly filed?: Required<HouseRules>;
  readonly ruling?: readonly string[];
  readonly house?: string;
  readonly json?: boolean;
}

export interface GameOptions extends RuleOptions {
  readonly bot?: readonly string[];
  readonly seed?: number;
}

export function gather(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** For an option whose second value would otherwise replace its first in silence. */
function onlyOnce(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError(`It may be given only once, and "${earlier}" came first.`);
  return value;
}

/** An option with a fixed set of values, which suggests the nearest to a misspelt one. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text)) return text;
    throw new InvalidArgumentError(`Choose from ${listed(choices, "or")}.${didYouMean(text, choices)}`);
  });
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isInteger(value) && value >= least && value <= most) return value;
    const bounds = most === Number.MAX_SAFE_INTEGER ? "" : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number${bounds}.`);
  };
}

export const seedNumber = wholeNumber(Number.MIN_SAFE_INTEGER);

export function dataOption(): Option {
  return new Option("--data <folder>", "where games are kept").default(envPaths("chamade", { suffix: "" }).data);
}

export function splitPair(pair: string, shape: string): [string, string] {
  const at = pair.indexOf("=");
  return at > 0 ? [pair.slice(0, at), pair.slice(at + 1)] : refuse(`Expected ${shape}, not "${pair}".`);
}

/** The readers of files take a while to load, so they are fetched only when there is one to read. */
export async function houseFile(path: string): Promise<Required<HouseRules>> {
  const [{ readHouseRules }, { readText }] = await Promise.all([
    import("../catalogue/house-file.ts"),
    import("./files.ts"),
  ]);
  return readHouseRules(readText(path), path);
}

async function readHouseFile(command: Command): Promise<void> {
  const { house } = command.opts<RuleOptions>();
  if (house !== undefined) command.setOptionValue("filed", await houseFile(house));
}

export function withRuleOptions(command: Command): Command {
  return command
    .hook("preAction", readHouseFile)
    .option("--ruling <switch=value>", "choose another reading of a rule; may be repeated", gather)
    .option("--house <file>", "play with the house rules in a YAML file", onlyOnce)
    .option("--json", "print JSON");
}

export function withGameOptions(command: Command): Command {
  return withRuleOptions(command.argument("<scenario>", "a scenario's id, or the path of a scenario file"))
    .option("--bot <side=level>", `who plays a side: ${BOT_LEVELS.join(", ")} (default: drilled)`, gather)
    .option("--seed <n>", "the same seed gives the same games", seedNumber);
}

export function houseRulesFrom({ ruling = [], filed = { rulings: {}, house: {} } }: RuleOptions): Required<HouseRules> {
  const flagged = Object.fromEntries(ruling.map((pair) => splitPair(pair, "--ruling SWITCH=VALUE")));
  return { rulings: { ...filed.rulings, ...flagged }, house: filed.house };
}

export function botsFrom({ bot = [] }: GameOptions, { sides }: Scenario): Record<Side, BotLevel> {
  const bots: Record<Side, BotLevel> = Object.fromEntries(sides.map((side) => [side, "drilled"]));
  for (const [side, level] of bot.map((pair) => splitPair(pair, "--bot SIDE=LEVEL"))) {
    if (!sides.includes(side)) refuse(noSuch("side", side, sides));
    bots[side] = BOT_LEVELS.find((known) => known === level) ?? refuse(noSuch("bot level", level, BOT_LEVELS));
  }
  return bots;
}
