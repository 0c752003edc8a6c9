import { type Command, InvalidArgumentError } from "commander";
import type { RuleId } from "../../catalogue/named-rules.ts";
import { roll } from "../../library/rules.ts";
import { inputsFrom } from "../inputs.ts";
import { houseRulesFrom, type RuleOptions, seedNumber, withRuleOptions } from "../options.ts";
import { print, printJson } from "../print.ts";

function faces(text: string, earlier: readonly number[] = []): number[] {
  const words = text.split(/[,\s]+/).filter(Boolean);
  if (words.some((word) => !/^\d+$/.test(word))) throw new InvalidArgumentError("Expected faces such as 6,1,4.");
  return [...earlier, ...words.map(Number)];
}

export function addCommand(program: Command): void {
  withRuleOptions(program.command("roll"))
    .description("resolve a rule and explain the result")
    .argument("<rule>", "a rule's id, such as siege.breach")
    .argument("[inputs...]", "name=value")
    .option("--dice <faces>", "faces that you rolled, such as 6,1,4; may be repeated", faces)
    .option("--seed <n>", "the same seed gives the same dice", seedNumber)
    .action((rule: RuleId, words: string[], options: RuleOptions & { dice?: number[]; seed?: number }) => {
      const rolled = roll(rule, inputsFrom(rule, words) as never, {
        ...houseRulesFrom(options),
        dice: options.dice,
        seed: options.seed,
      });
      if (options.json) printJson(rolled);
      else print(rolled.explanation);
    });
}
