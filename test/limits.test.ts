import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { SYSTEMS } from "../src/catalogue/systems.ts";
import { commandSchema } from "../src/host/commands.ts";

// After changing a schema, run: npx vitest run -u test/limits.test.ts

const grouped = (number) => number.toLocaleString("en-GB");

/** Every upper bound in a schema, as [path, bound, unit]. */
function boundsOf(schema) {
  const walk = (node, path) => {
    const kind = node.properties?.type?.const;
    const here = path === "" && kind ? `${kind}:` : path;
    const own = [
      [node.maxItems === node.minItems ? undefined : node.maxItems, "items"],
      [node.maxLength, "characters"],
      [node.maximum < Number.MAX_SAFE_INTEGER ? node.maximum : undefined, ""],
    ].flatMap(([most, unit]) => (most === undefined ? [] : [[here, most, unit]]));
    const each = [node.items, node.additionalProperties, ...(node.prefixItems ?? [])].filter(Boolean);
    const inside = (name) => (/^$|:$/.test(here) ? here + name : `${here}.${name}`);
    return [
      ...own,
      ...[...(node.anyOf ?? []), ...(node.oneOf ?? []), ...(node.allOf ?? []), ...each].flatMap((part) =>
        walk(part, here),
      ),
      ...Object.entries(node.properties ?? {}).flatMap(([name, part]) => walk(part, inside(name))),
    ];
  };
  return walk(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), "");
}

const SCHEMAS = [
  ["Commands", commandSchema],
  ...SYSTEMS.flatMap(({ game }) => [
    [`${game.title}: scenarios`, game.scenarioSchema],
    [`${game.title}: actions`, game.actionSchema],
  ]),
].map(([title, schema]) => [title, boundsOf(schema)]);

const stated = /^## Limits$.*?^## /ms.exec(readFileSync("docs/hosting.md", "utf8"))[0];
const figures = new Set(stated.match(/\d[\d,]*\d|\d/g).map((text) => Number(text.replaceAll(",", ""))));

test("the reference gives every bound on a scenario, an action or a command", async () => {
  const sections = SCHEMAS.flatMap(([title, bounds]) => {
    const fields = new Map();
    for (const [path, most, unit] of bounds.toSorted((a, b) => a[2].localeCompare(b[2]) || a[1] - b[1])) {
      const limit = `${grouped(most)} ${unit}`.trim();
      fields.set(limit, (fields.get(limit) ?? new Set()).add(`\`${path}\``));
    }
    const rows = [...fields].map(([limit, paths]) => `| ${limit} | ${[...paths].join(", ")} |`);
    return rows.length === 0 ? [] : [`## ${title}`, ["| At most | Fields |", "| --- | --- |", ...rows].join("\n")];
  });
  const page = [
    "# Limits: reference",
    "Generated from the schemas. The limits in words are in [hosting.md](../hosting.md#limits). A word before a colon is the `type` of the action or command.",
    ...sections,
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../docs/reference/limits.md");
});

test("the manual states the length of every list and text that a schema limits", () => {
  const unstated = SCHEMAS.flatMap(([title, bounds]) =>
    bounds.filter(([, most, unit]) => unit && !figures.has(most)).map((bound) => `${title}: ${bound.join(" ")}`),
  );
  expect(unstated).toEqual([]);
});

test.each(["places", "roads", "forces", "terrain", "units", "works"])(
  "the manual has the right limit for %s",
  (field) => {
    const limits = SCHEMAS.filter(([title]) => title.endsWith("scenarios"))
      .flatMap(([, bounds]) => bounds)
      .filter(([path, , unit]) => path === field && unit === "items");
    expect(limits).not.toEqual([]);
    for (const [, most] of limits) expect(stated).toContain(`${grouped(most)} ${field}`);
  },
);

test("the manual states every named limit that the code refuses at", () => {
  const unstated = readdirSync("src", { recursive: true })
    .filter((name) => /(?<!\.test|\.testing)\.tsx?$/.test(name))
    .flatMap((name) => {
      const source = readFileSync(`src/${name}`, "utf8");
      // A limit that a user can meet is quoted in a message.
      return [...source.matchAll(/const ((?:MOST|LONGEST)_\w+) = ([\d_]+);/g)]
        .filter(
          ([, constant]) =>
            new RegExp(`\\$\\{(grouped\\()?${constant}\\)?\\}`).test(source) || constant.endsWith("MEGABYTES"),
        )
        .filter(([, , value]) => !figures.has(Number(value.replaceAll("_", ""))))
        .map(([line]) => `${name}: ${line}`);
    });
  expect(unstated).toEqual([]);
});
