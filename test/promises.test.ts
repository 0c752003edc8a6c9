import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { copy } from "../src/base/json.ts";
import { ALL_PAGES } from "../src/catalogue/books.ts";
import { playBots } from "../src/catalogue/bot-turns.ts";
import { OLD_FIELDS } from "../src/catalogue/format-1/rising-state.ts";
import { gameOf, readSave, writeSave } from "../src/catalogue/saves.ts";
import { SYSTEMS } from "../src/catalogue/systems.ts";
import { entriesOf, switchesOf } from "../src/engine/book.ts";
import { revert } from "../src/engine/patch.ts";
import { resultOf } from "../src/engine/play.ts";
import * as chamade from "../src/index.ts";
import { routes } from "../src/server/routes.ts";

// What a release has promised. Lines may be added to promises.txt; none may be changed or taken out.

const help = (...words) => execFileSync(process.execPath, ["dist/cli.js", ...words, "--help"], { encoding: "utf8" });
const entries = (text, heading) =>
  [...(text.split(`${heading}:\n`)[1]?.split("\n\n")[0] ?? "").matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(
    ([, entry]) => entry,
  );

test("the library, the command line, the routes and the books keep their names", async () => {
  const commands = entries(help(), "Commands").filter((usage) => !usage.startsWith("help"));
  const flagsOf = (name) => entries(help(name), "Options").map((flag) => `chamade ${name} ${flag}`);
  const promised = [
    ...Object.keys(chamade)
      .map((name) => `export ${name}`)
      .sort(),
    ...Object.keys(chamade.startGame("edinburgh")).map((name) => `game.${name}`),
    ...Object.keys(chamade.startGame("edinburgh").view("umpire")).map((name) => `game.view().${name}`),
    ...commands.flatMap((usage) => [`chamade ${usage}`, ...flagsOf(usage.split(" ")[0])]),
    ...new Set(
      routes({})
        .routes.filter(({ method }) => method !== "ALL")
        .map(({ method, path }) => `${method} /api${path}`),
    ),
    ...chamade
      .listScenarios()
      .map(({ id, system }) => `scenario ${id} (${system})`)
      .sort(),
    ...chamade.listRules().map(({ id, inputs }) => `rule ${id}(${Object.keys(inputs.properties).join(", ")})`),
    ...switchesOf(ALL_PAGES).map(({ name, options }) => `switch ${name}: ${options.join(", ")}`),
    ...entriesOf(ALL_PAGES).map(({ path }) => `entry ${path.join(".")}`),
  ];
  // Their order is no promise, so those already on file keep their places, and new ones go last.
  const filed = readFileSync("test/fixtures/promises.txt", "utf8").split("\n");
  const placeOf = (name) => (filed.includes(name) ? filed.indexOf(name) : filed.length);
  promised.sort((a, b) => placeOf(a) - placeOf(b));
  await expect(`${promised.join("\n")}\n`).toMatchFileSnapshot("fixtures/promises.txt");
});

describe("games saved in format 1", () => {
  // These files stand for what users have stored. They are never written again.
  const folder = "test/fixtures/format-1";
  const files = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, "utf8")]);

  // What format 2 says in other fields is followed into them by src/catalogue/format-1/index.test.ts.
  const without = (fields, ...names) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
  const kept = ({ landmarks, ...scenario }) => ({
    ...without(scenario, "format", "france", "recruits"),
    ...(landmarks && { landmarks: without(landmarks, "prince", "loyal", "notEngland") }),
  });
  const keptAt = (position) => ({ ...position, state: without(position.state, ...OLD_FIELDS) });

  test("cover every kind of game", () => {
    expect(files.map(([, text]) => JSON.parse(text).scenario.system)).toEqual(
      expect.arrayContaining(SYSTEMS.map(({ game }) => game.system)),
    );
  });

  test.each(files)("%s opens whole, and plays on to a result", (_name, text) => {
    const save = readSave(text);
    const { checksum: _checksum, ...stored } = JSON.parse(text);
    expect([stored.format, save.format, save.scenario.format]).toEqual([1, 2, 2]);
    // A migration may add to the patches, so they are judged by the positions that they lead to.
    const journal = stored.journal.map(({ deed, events }) => ({ deed, events }));
    expect(JSON.parse(writeSave(save))).toMatchObject({
      ...stored,
      format: 2,
      scenario: kept(stored.scenario),
      position: keptAt(stored.position),
      journal,
    });
    const [read, written] = [copy(save.position), copy(stored.position)];
    for (let at = journal.length - 1; at >= 0; at--) {
      revert(read, save.journal[at].patches);
      revert(written, stored.journal[at].patches);
      if (at % Math.ceil(journal.length / 8) === 0) expect(read).toMatchObject(keptAt(written));
    }
    expect([save.journal.length > 0, resultOf(gameOf(save), save)]).toEqual([true, null]);
    const finished = playBots({
      ...save,
      players: Object.fromEntries(save.scenario.sides.map((side) => [side, "drilled"])),
    });
    expect(resultOf(gameOf(save), finished)).not.toBeNull();
  });
});
