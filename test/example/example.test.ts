import { execFile } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { BATTLE_IDS } from "../../src/battles/index.ts";

const EXAMPLE = "test/example/skirmish";

test("the example is under 200 lines, with its rules and its scenario", () => {
  const text = readdirSync(EXAMPLE).map((file) => readFileSync(join(EXAMPLE, file), "utf8"));
  expect(text.join("").split("\n").length).toBeLessThan(200);
});

// Army lists are written in one system's terms and fielded in the others'. The trackers and favourites are lists of rules.
const MAY_KNOW =
  /^(battles\/index\.ts|armies\/|web\/armies\/|cli\/commands\/army\.ts|web\/trackers\/|web\/companion\/habits)/;

test.each(BATTLE_IDS)("outside its folder, only the list and the army data know of %s", (id) => {
  // A storm is also a kind of fight and an order, so that word counts only where it stands for a system.
  const named = id === "storm" ? /battles\/storm\/|books\.storm\b|system\W+storm"|"storm\./ : new RegExp(`\\b${id}\\b`);
  const knowing = readdirSync("src", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test|\.testing)\.tsx?$/.test(file) && !file.startsWith(`battles/${id}/`))
    .filter((file) => !MAY_KNOW.test(file) && named.test(readFileSync(`src/${file}`, "utf8")));
  expect(knowing).toEqual([]);
});

test("added to a copy of the project by one folder and one entry, it works everywhere", {
  tags: ["slow"],
  timeout: 900_000,
}, async () => {
  const cwd = mkdtempSync(join(tmpdir(), "chamade-example-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const entry of readdirSync(".").filter((name) => !/^(\.|node_modules$|dist$)/.test(name)))
    cpSync(entry, join(cwd, entry), { recursive: true });
  symlinkSync(realpathSync("node_modules"), join(cwd, "node_modules"), "junction");

  cpSync(EXAMPLE, join(cwd, "src/battles/skirmish"), { recursive: true });
  const list = readFileSync("src/battles/index.ts", "utf8").replace("] as const", ", skirmish] as const");
  writeFileSync(join(cwd, "src/battles/index.ts"), `import { skirmish } from "./skirmish/index.ts";\n${list}`);

  cpSync("test/example/added.testing.ts", join(cwd, "test/example/added.test.ts"));
  const run = (...args) =>
    promisify(execFile)("npx", ["--no", "--", ...args], { cwd, env: { ...process.env, NO_COLOR: "1" } }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => expect.unreachable(`${stdout}${stderr}`),
    );
  await run("tsc");
  await run("vite", "build", "--config", "vite.node.config.ts");
  await run("vite", "build");
  const suites = ["conformance/games", "conformance/edits", "catalogue/stagings", "example/added"];
  const report = await run("vitest", "run", ...suites, "--maxWorkers=1", "--hideSkippedTests", "-t", "skirmish");
  expect(report).toMatch(`Test Files  ${suites.length} passed`);
});
