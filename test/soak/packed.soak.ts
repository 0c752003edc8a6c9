import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../browser/harness.testing.ts";
import { client } from "../client.testing.ts";

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

const PROGRAM = `
import { odds, roll, RuleError, startGame } from "chamade";
const day: number | null = roll("siege.breach", { pieces: 4 }, { dice: [6] }).result.day;
// @ts-expect-error: the inputs are typed by the rule's id
export const misspelt = () => odds("siege.breach", { peices: 4 });
console.log(day, odds("storm.petard", {}).outcomes.length, RuleError.name, startGame("falkirk").view("umpire").title);
`;

const QUIET = "--no-audit --no-fund --loglevel=error";
const sh = (command, cwd) => execSync(command, { cwd, encoding: "utf8", maxBuffer: 1e8 });

/** A clone of what is committed, in which nothing has been installed or built. */
function freshClone(cwd) {
  sh(`git clone --quiet "${resolve(".")}" clone`, cwd);
  return join(cwd, "clone");
}

/** Each installs into a prefix of its own, as `npm install --global` would into the user's. */
const routes = {
  "npm pack": (cwd) => join(cwd, sh(`npm pack --silent --pack-destination "${cwd}"`, freshClone(cwd)).trim()),
  "a git URL": (cwd) => `git+file://${freshClone(cwd)}`,
};

test.each(Object.keys(routes))("installed from %s, it serves, plays and imports with its types", async (route) => {
  const prefix = join(scratch, route.replaceAll(" ", "-"));
  mkdirSync(prefix);
  sh(`npm install --global --prefix "${prefix}" ${QUIET} "${routes[route](prefix)}"`, prefix);
  // A program in this folder finds the package that was installed.
  const cwd = join(prefix, "lib");
  const run = (command) => sh(command, cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');

  const chamade = join(prefix, "bin/chamade");
  expect(JSON.parse(run(`${chamade} play forty-five --seed 1 --json`)).winner).toMatch(/^(jacobite|government|draw)$/);
  expect(JSON.parse(run(`${chamade} simulate carlisle --games 20 --threads 2 --json`)).games).toBe(20);

  const server = spawn(chamade, ["serve", "--port", "0", "--data", "data"], { cwd });
  try {
    const [, url, key] = /(http\S+)#\/seat\/(\S+)/.exec(String(await once(server.stdout, "data")));
    const [script] = /assets\/[\w-]+\.js/.exec(await (await fetch(url)).text());
    expect((await fetch(url + script)).status).toBe(200);
    expect(await (await fetch(`${url}licences.txt`)).text()).toContain("SIL Open Font License");
    expect(await client(() => url, key).post("games", { scenario: "forty-five" })).toHaveProperty("id");
  } finally {
    server.kill();
    await once(server, "exit");
  }

  writeFileSync(join(cwd, "program.ts"), PROGRAM);
  run(`${resolve("node_modules/.bin/tsc")} program.ts --strict --module nodenext --target es2023`);
  expect(run("node program.js")).toMatch(/^1 3 RuleError Falkirk/);
});
