import { execFile } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { listRules, loadGame, odds, RuleError, roll, startGame } from "../src/index.ts";
import { scratchFolder } from "./browser/harness.testing.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const chamade = (line) =>
  new Promise((resolve) =>
    execFile(process.execPath, ["dist/cli.js", ...line.split(" ")], { maxBuffer: 1e8 }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    ),
  );
const json = async (line) => JSON.parse((await chamade(`${line} --json`)).out);

describe("the command line", () => {
  test("rules, roll and odds print what the library returns", async () => {
    expect(await json("rules")).toEqual(listRules());
    expect(await json("roll siege.breach pieces=6 --dice 1,5")).toEqual(
      roll("siege.breach", { pieces: 6 }, { dice: [1, 5] }),
    );
    expect(await json("odds siege.timeline place=castle truce days=16")).toEqual(
      odds("siege.timeline", { place: "castle", truce: true, days: 16 }),
    );
  });

  test("explains a rule, and draws odds as bars", async () => {
    expect((await chamade("rules siege.breach")).out).toMatch(/printed[\s\S]*pieces[\s\S]*One D6 a day/);
    expect((await chamade("odds siege.breach pieces=4")).out).toMatch(/^2 +41\.67% +5\/12 +█+$/m);
  });

  test("lists the scenarios", async () => {
    expect(await json("scenarios")).toContainEqual({
      id: "carlisle",
      title: "Carlisle",
      system: "siege",
      sides: ["jacobite", "government"],
    });
  });

  test("plays the same game on the same seed, saves it, and shows it to a seat", async () => {
    const file = join(folder, "game.json");
    const { out } = await chamade(`play carlisle --seed 4 --save ${file}`);
    expect(out).toMatch(/Saturday 9 November 1745\n {2}Carlisle refuses the first summons/);
    expect((await chamade("play carlisle --seed 4")).out).toBe(out);
    expect(await json(`view ${file} --as government`)).toMatchObject({
      seat: "government",
      result: { winner: "jacobite" },
    });
  });

  test("simulates to the same counts on any number of threads", async () => {
    const line = "simulate stirling --games 101 --seed 2 --bot government=random --bot jacobite=random --threads";
    const { games, wins } = await json(`${line} 1`);
    expect([games, wins.jacobite + wins.government, wins.draw]).toEqual([101, 101, 0]);
    expect((await json(`${line} 3`)).wins).toEqual(wins);
  });

  test("takes a scenario file, house rules and rulings", async () => {
    const [scenario, house] = [join(folder, "mine.yaml"), join(folder, "club.yaml")];
    writeFileSync(scenario, readFileSync("data/scenarios/edinburgh.yaml", "utf8").replaceAll("Edinburgh", "Dumbarton"));
    writeFileSync(house, "house:\n  siege.dailyRoll: { first: 1, least: 1 }\n");
    const played = await json(`play ${scenario} --house ${house} --ruling stout-castles=on --bot government=veteran`);
    expect(played).toMatchObject({
      winner: "jacobite",
      ended: "Wednesday 16 October 1745",
      reason: expect.stringContaining("Dumbarton"),
    });
  });

  test.each([
    ["ods", "Did you mean odds"],
    ["odds siege.brech", 'Did you mean "siege.breach"?'],
    ["odds siege.breach pieces=many", 'pieces must be a number, not "many"'],
    ["roll siege.breach pieces=2 --dice 1", "too few faces"],
    ["play carlile", 'Did you mean "carlisle"?'],
    ["play missing.yaml", "Cannot read missing.yaml: there is no such file"],
    ["simulate carlisle --games 0", "Expected a whole number from 1"],
    ["simulate carlisle --bot jacobite=rush", 'Did you mean "rash"?'],
    ["view package.json --as umpire", "is not a saved game"],
  ])("refuses %j with status 2 and no stack trace", async (line, message) => {
    const { status, out, err } = await chamade(line);
    expect([status, out]).toEqual([2, ""]);
    expect(err).toContain(message);
    expect(err).not.toMatch(/^\s+at /m);
  });
});

describe("the library", () => {
  test.each([[[1]], [[6, 6]], [[7]], [[5.5]]])("refuses the faces %j", (dice) => {
    expect(() => roll("siege.breach", { pieces: 2 }, { dice })).toThrow(RuleError);
  });

  test("follows house rules in rolls and odds alike", () => {
    const house = { siege: { dailyRoll: { first: 4 } } };
    expect(roll("siege.holdout", {}, { house, dice: [4] }).result.day).toBe(1);
    expect(odds("siege.holdout", {}, { house }).outcomes[0].fraction).toBe("1/2");
  });

  test("starts, plays, saves and loads a game", () => {
    const game = startGame("edinburgh", { players: { government: "drilled" }, seed: 1 });
    game.act("jacobite", { type: "answer", option: "dig" });
    const loaded = loadGame(game.save());
    while (!loaded.view("jacobite").result) loaded.act("jacobite", loaded.view("jacobite").choices[0].action);
    expect(loaded.log("jacobite").at(-1).text).toContain("puts a garrison into Edinburgh Castle");
    expect(game.view("jacobite").result).toBeNull();
  });
});
