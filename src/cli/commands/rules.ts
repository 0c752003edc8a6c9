import type { Command } from "commander";
import { acceptedBy, fieldsOf } from "../../catalogue/fields.ts";
import { listingOf, NAMED_RULES, ruleNamed } from "../../catalogue/named-rules.ts";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import type { NamedRule } from "../../engine/rule.ts";
import { listRules } from "../../library/rules.ts";
import { columns, print, printJson } from "../print.ts";

function usage(rule: NamedRule): string[] {
  const inputs = fieldsOf(rule).map((field) => [`  ${field.name}`, `${field.description}: ${acceptedBy(field)}`]);
  const example = Object.entries(rule.example).map(([name, value]) =>
    /\s/.test(String(value)) ? `"${name}=${value}"` : `${name}=${value}`,
  );
  return [
    ...(inputs.length > 0 ? ["", "Inputs", ...columns(inputs)] : []),
    "",
    `Dice: ${rule.throws}`,
    `Try:  ${["chamade odds", rule.id, ...example].join(" ")}`,
  ];
}

function explain(id: string, json: boolean): void {
  const clause = CLAUSES.get(id);
  const rule = clause && !NAMED_RULES.some((named) => named.id === id) ? undefined : ruleNamed(id);
  if (json) printJson(rule ? { ...listingOf(rule), text: clause?.text } : clause);
  else
    print(
      `${rule?.title ?? clause?.title} (${id}, ${clause?.basis})`,
      "",
      clause?.text ?? "",
      ...(rule ? usage(rule) : []),
    );
}

export function addCommand(program: Command): void {
  program
    .command("rules")
    .description("list the named rules, or explain one")
    .argument("[rule]", "a rule's id, such as siege.breach")
    .option("--json", "print JSON")
    .action((id: string | undefined, { json = false }) => {
      if (id !== undefined) explain(id, json);
      else if (json) printJson(listRules());
      else print(...columns(NAMED_RULES.map((rule) => [rule.id, rule.basis, rule.title])));
    });
}
