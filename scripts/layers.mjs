// Holds imports to the layers of docs/architecture.md: a file may import from its own row and from those below.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const LAYERS = [
  "index.ts cli web server library",
  "host study report",
  "chart",
  "catalogue",
  "armies campaign",
  "sieges",
  "siege",
  "settling",
  "battles",
  "battle",
  "fight",
  "setup works",
  "engine table",
  "dice",
  "base",
].map((row) => row.split(" "));

const isScreen = (file) => file.startsWith("web/") || file.includes("/screen/");
// A system's screen belongs to the web door, though it lies in the system's folder.
const depthOf = (file) => (isScreen(file) ? 0 : LAYERS.findIndex((row) => row.includes(file.split("/")[0])));

const faults = [];
for (const entry of readdirSync("src", { recursive: true })) {
  const file = entry.replaceAll("\\", "/");
  if (!/\.tsx?$/.test(file) || /\.test(ing)?\./.test(file)) continue;
  if (depthOf(file) < 0) faults.push(`src/${file} is in no layer.`);
  for (const [, path] of readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)) {
    const target = posix.join(posix.dirname(file), path);
    if (target.startsWith("../")) continue;
    if (isScreen(target) && !isScreen(file)) faults.push(`src/${file} imports a screen, ${target}.`);
    else if (depthOf(target) < depthOf(file)) faults.push(`src/${file} imports ${target}, from a layer above.`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
