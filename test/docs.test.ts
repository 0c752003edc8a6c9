import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { booksWith } from "../src/catalogue/books.ts";
import { readHouseRules } from "../src/catalogue/house-file.ts";
import { startSave } from "../src/catalogue/saves.ts";
import { readScenario } from "../src/catalogue/scenario-file.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import * as chamade from "../src/index.ts";
import { scratchFolder } from "./browser/harness.testing.ts";

// The examples in the README and the manual are run as they stand.

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const HOSTS = {
  "reports.md": "culloden",
  "generals.md": "forty-five",
  "companion.md": "newcastle",
  "storm.md": "blair",
  "onehour.md": "pitched-battle",
  "cls.md": "culloden",
  "umpiring.md": "forty-five",
};
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, block]) => block);

/** A line that ends in a comment must give the value in that comment. */
function runScript(block) {
  const checked = block
    .replace(/^import (\{.*\}) from "chamade";$/m, "const $1 = chamade;")
    .replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
  new Function("chamade", "expect", checked)(chamade, expect);
}

/** A whole scenario, a file of house rules, or some fields of a scenario, which are tried in a built-in one. */
function readFile(block, page) {
  const fields = parse(block);
  if (fields.house && !fields.system) return expect(booksWith(readHouseRules(block, page))).not.toEqual(booksWith());
  const scenario = fields.system ? readScenario(block, page) : { ...scenarioFrom(HOSTS[basename(page)]), ...fields };
  expect(startSave({ scenario }, "seed").title).toBe(scenario.title);
  writeFileSync(join(folder, `${scenario.id}.yaml`), block);
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(page, "utf8");

  test("links only to files that are there", () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });

  test("links only to headings that are there", () => {
    const anchorOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-");
    const lost = [...text.matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)].filter(([, file, anchor]) => {
      const headings = readFileSync(file ? join(dirname(page), file) : page, "utf8").match(/^#+ .*/gm);
      return !headings.map(anchorOf).includes(anchor);
    });
    expect(lost.map(([link]) => link)).toEqual([]);
  });

  test("shows only commands that PowerShell passes on whole", () => {
    const commands = [
      ...blocks(text, "sh").flatMap((block) => block.split("\n")),
      ...(text.match(/`(chamade |npm |--)[^`\n]*`/g) ?? []),
    ];
    // It splits a word at a bare comma, and keeps for itself the `--` that npm needs before a flag.
    const bare = commands.map((line) => line.replace(/"[^"]*"| #.*/g, ""));
    expect(bare.filter((line) => /\S,\S|npm .* -- -/.test(line))).toEqual([]);
  });

  for (const block of blocks(text, "js")) test("has a program that does what it says", () => runScript(block));
  for (const block of blocks(text, "yaml")) test("has a file that Chamade reads", () => readFile(block, page));
  for (const block of blocks(text, "text"))
    test("has an army list that Chamade reads", async () => {
      writeFileSync(join(folder, "my-list.txt"), block);
      expect(JSON.parse(await run("chamade army my-list.txt --json")).units.length).toBeGreaterThan(0);
    });
  // A line with a word in capitals shows a command's shape, and is no example.
  for (const line of blocks(text, "sh")
    .flatMap((block) => block.split("\n"))
    .filter((each) => /^(chamade|node dist\/cli\.js) /.test(each) && !/ [A-Z]+ /.test(each))) {
    test(line, () => expect(run(line)).resolves.toEqual(expect.any(String)));
  }
});

async function run(line) {
  const [, ...words] = line.replace(/^node |"| +#.*/g, "").split(/ +/);
  return (
    await promisify(execFile)(process.execPath, [resolve("dist/cli.js"), ...words], { cwd: folder, maxBuffer: 1e8 })
  ).stdout;
}
