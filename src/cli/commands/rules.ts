import type { Command } from "commander";
import { type Books, booksWith } from "../../catalogue/books.ts";
import { acceptedBy, fieldsOf } from "../../catalogue/fields.ts";
import { textInForce } from "../../catalogue/figures.ts";
import { listingOf, NAMED_RULES, ruleNamed } from "../../catalogue/named-rules.ts";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import type { NamedRule } from "../../engine/rule.ts";
import { listRules } from "../../library/rules.ts";
import { houseRulesFrom, type RuleOptions, withRuleOptions } from "../options.ts";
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

function explain(id: string, json: boolean, books: Books): void {
  const printed = CLAUSES.get(id);
  const clause = printed && { ...printed, text: textInForce(printed, books).replace(/<\/?b>/g, "**") };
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
  withRuleOptions(program.command("rules"))
    .description("list the named rules, or explain one")
    .argument("[rule]", "a rule's id, such as siege.breach")
    .action((id: string | undefined, { json = false, ...options }: RuleOptions & { json?: boolean }) => {
      if (id !== undefined) explain(id, json, booksWith(houseRulesFrom(options)));
      else if (json) printJson(listRules());
      else print(...columns(NAMED_RULES.map((rule) => [rule.id, rule.basis, rule.title])));
    });
}
