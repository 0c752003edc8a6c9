import type { Command } from "commander";
import { grouped } from "../../base/words.ts";
import type { RuleId } from "../../catalogue/named-rules.ts";
import type { Odds } from "../../dice/odds.ts";
import { odds } from "../../library/rules.ts";
import { inputsFrom } from "../inputs.ts";
import { houseRulesFrom, type RuleOptions, withRuleOptions } from "../options.ts";
import { bar, columns, print, printJson } from "../print.ts";

const LONGEST_FRACTION = 25;

function cell(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join(", ") : String(value ?? "none");
}

function table({ exact, outcomes, samples = 0, margin = 0 }: Odds<object>): string[] {
  const fields = Object.keys(outcomes[0]?.result ?? {});
  const likeliest = outcomes.reduce((most, { probability }) => Math.max(most, probability), 0);
  const rows = outcomes.map(({ result, probability, fraction = "" }) => [
    ...Object.values(result).map(cell),
    probability < 0.00005 ? "<0.01%" : `${(probability * 100).toFixed(2)}%`,
    fraction.length > LONGEST_FRACTION ? "…" : fraction,
    bar(probability / likeliest),
  ]);
  const notes = [
    !exact && `Too big for exact odds: ${grouped(samples)} samples, good to ±${(margin * 100).toFixed(1)} points.`,
    rows.some((row) => row.includes("…")) && "… stands for a long fraction, which --json gives in full.",
  ];
  return [
    ...columns([[...fields, "chance", exact ? "exactly" : ""], ...rows], [fields.length]),
    ...notes.filter((note) => note !== false),
  ];
}

export function addCommand(program: Command): void {
  withRuleOptions(program.command("odds"))
    .description("print the odds of every result of a rule")
    .argument("<rule>", "a rule's id, such as siege.breach")
    .argument("[inputs...]", "name=value")
    .action((rule: RuleId, words: string[], options: RuleOptions) => {
      const answer = odds(rule, inputsFrom(rule, words) as never, houseRulesFrom(options));
      if (options.json) printJson(answer);
      else print(table(answer).join("\n"));
    });
}
