// Makes a checkout runnable: installs when the lock file has changed, builds when the sources have.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["src", "data", "docs/rules", "package-lock.json", "vite.config.ts", "vite.node.config.ts"];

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

// npm's own output goes to standard error, which keeps `npm pack --json` readable.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

whenChanged(["package-lock.json"], "node_modules/.chamade-installed", () => {
  if (process.argv.includes("--installed")) return;
  console.error("Installing Chamade's packages…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
});

whenChanged(SOURCES, "dist/.built", () => {
  console.error("Building Chamade…");
  rmSync("dist", { recursive: true, force: true });
  run("npm run --silent build");
});
