// Makes a checkout runnable: installs when the lock file has changed, builds when the sources have.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mendGlobalGitInstall } from "./global-git.mjs";

const SOURCES = [
  "src",
  "data",
  "docs/rules",
  "scripts/cards.ts",
  "scripts/data.ts",
  "scripts/notices.ts",
  "scripts/threads.ts",
  "package-lock.json",
  "vite.config.ts",
  "vite.node.config.ts",
];

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return /\.test(ing)?\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function whenChanged(paths, stamp, work) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

// npm hands its flags down to scripts, and those of `npm install --global` or `npm pack --dry-run` are not meant for this.
const NOT_OURS = /^npm_config_(global|location|dry.run|json|omit|package.lock(.only)?)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_OURS.test(name)));

// npm's own output goes to standard error, which keeps `npm pack --json` readable.
const run = (command, cwd) => execSync(command, { cwd, env, stdio: ["ignore", 2, 2] });

// `prepare` also runs where the build's tools have not been installed: under `npm pack`, or for a global install.
const justInstalled =
  process.env.npm_lifecycle_event === "prepare" &&
  ["install", "ci"].includes(process.env.npm_command) &&
  existsSync("node_modules/vite");

whenChanged(["package-lock.json"], "node_modules/.chamade-installed", () => {
  if (justInstalled) return;
  console.error("Installing Chamade's packages…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
});

whenChanged(SOURCES, "dist/.built", () => {
  console.error("Building Chamade…");
  rmSync("dist", { recursive: true, force: true });
  run("npm run --silent build");
});

mendGlobalGitInstall(run);
