import { expect, test } from "vitest";
import { acceptedBy, fieldsOf } from "../src/catalogue/fields.ts";
import { RULE_SETS } from "../src/catalogue/rule-sets.ts";
import { entriesOf, switchesOf } from "../src/engine/book.ts";
import { roll } from "../src/index.ts";

// docs/reference is derived from the definitions. After changing one, run: npx vitest run -u test/reference.test.ts

const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  rows.length === 0 ? [] : [[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")];

function namedRule(rule) {
  const inputs = fieldsOf(rule).map((field) => [code(field.name), field.description, acceptedBy(field)]);
  const results = Object.keys(roll(rule.id, rule.example, { seed: 1 }).result).map(code);
  return [
    `### ${code(rule.id)}: ${rule.title} (${rule.basis})`,
    ...table(["Input", "Meaning", "Accepts"], inputs),
    `Dice: ${rule.throws}`,
    `Result: ${results.join(", ")}.`,
  ];
}

test.each(RULE_SETS.map((set) => [set.id, set]))("the reference for %s is current", async (id, set) => {
  const switches = switchesOf(set.pages).map(({ name, options, entry }) => [
    code(name),
    entry.title,
    options.map(code).join(", "),
    entry.basis,
  ]);
  const numbers = entriesOf(set.pages, [id])
    .filter(({ entry }) => entry.kind !== "switch")
    .map(({ path, entry }) => [code(path.join(".")), entry.title, code(JSON.stringify(entry.value)), entry.basis]);
  const page = [
    `# ${set.title}: reference`,
    `Generated from the definitions. The rules in words are in [rules/${id}.md](../rules/${id}.md).`,
    ...(set.rules.length ? ["## Named rules", ...set.rules.flatMap(namedRule)] : []),
    ...(switches.length
      ? ["## Switches", ...table(["Switch", "Decides", "Settings, default first", "Label"], switches)]
      : []),
    ...(numbers.length ? ["## Book", ...table(["Entry", "Meaning", "Value", "Label"], numbers)] : []),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(`../docs/reference/${id}.md`);
});
