import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";
import { addCommand as army } from "./commands/army.ts";
import { addCommand as roll } from "./commands/roll.ts";
import { addCommand as simulate } from "./commands/simulate.ts";

afterEach(() => vi.restoreAllMocks());

async function chamade(line) {
  const written = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  for (const addCommand of [army, roll, simulate]) addCommand(program);
  await program.parseAsync(line.split(" "), { from: "user" });
  return written.mock.calls.map(([text]) => text).join("");
}

test.each([
  ["roll siege.holdout --house a.yaml --house b.yaml", /only once/],
  ["roll siege.timeline place=castle truse", /Did you mean "truce"/],
  ["roll siege.breach pieces", /Expected pieces=value/],
  ["army jacobite --to onehor", /Did you mean "onehour"/],
  ["simulate carlisle --games 5 --seed 9007199254740991", /--seed must be at most 9007199254740987/],
  ["simulate carlisle --versus siege.dailyRoll.first=", /must be a number, not ""/],
])("refuses %j", (line, message) => expect(chamade(line)).rejects.toThrow(message));

test("faces may be given in several handfuls", async () => {
  expect(JSON.parse(await chamade("roll siege.breach pieces=6 --dice 1 --dice 5 --json")).dice).toEqual([1, 5]);
});

test("one game is not games", async () => {
  expect(await chamade("simulate carlisle --games 1 --seed 1 --threads 1")).toContain("1 game from seed 1");
});
