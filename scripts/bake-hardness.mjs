// Writes data/hardness.json, from which a battle's card says how hard each side is: the per cent of 100 games that its
// first side takes between drilled bots, with draws as halves. Run it after a change to a battle, its rules or its bots.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const chamade = (...words) =>
  JSON.parse(
    execFileSync(process.execPath, ["dist/cli.js", ...words, "--json"], { stdio: ["ignore", "pipe", "ignore"] }),
  );

const shares = {};
for (const { id, system, sides } of chamade("scenarios")) {
  if (!["onehour", "storm", "cls"].includes(system)) continue;
  const { wins } = chamade("simulate", id, "--games", "100", "--seed", "1");
  shares[id] = Math.round(wins[sides[0]] + wins.draw / 2);
}
writeFileSync("data/hardness.json", `${JSON.stringify(shares, null, 2)}\n`);
