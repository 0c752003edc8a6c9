import { expect, test } from "vitest";
import { surveyed } from "../../src/battles/cls/geometry/survey.ts";
import { fieldIn } from "../../src/battles/onehour/phases.ts";
import { gameOf, startSave } from "../../src/catalogue/saves.ts";
import { openingPosition } from "../../src/engine/play.ts";
import { takeStep } from "../../src/engine/step.ts";
import { clsPlayer } from "./cls.testing.ts";
import { onehourPlayer } from "./onehour.testing.ts";
import { onScreen, onTable } from "./replay.testing.ts";
import { stormPlayer } from "./storm.testing.ts";

const falkirk = startSave({ scenario: "falkirk" }, "any");
const ONEHOUR = [onehourPlayer, fieldIn(falkirk.position.state, falkirk).survey];
const CLS = [clsPlayer, surveyed({}).survey];

const billOf = ({ units }) =>
  units.map(({ id, hits, status, figures, casualties, removed }) => ({
    id,
    hits,
    status,
    figures,
    casualties,
    removed,
  }));

test.each([
  ["falkirk", ...ONEHOUR],
  ["prestonpans", ...ONEHOUR],
  ["pitched-battle", ...ONEHOUR],
  ["culloden", ...CLS],
  ["falkirk-cls", ...CLS],
  ["fort-augustus", stormPlayer, {}],
  ["carlisle-escalade", stormPlayer, {}],
  ["carlisle-breach", stormPlayer, {}],
  ["edinburgh-sally", stormPlayer, {}],
])("%s on a real table, with the situations and dice of the screen, ends the same", (id, player, survey) => {
  for (const seed of ["1", "2"]) {
    const screen = onScreen(id, seed, ["drilled", "drilled"], survey);
    const table = onTable(id, seed, player(screen));
    expect(billOf(table.state)).toEqual(billOf(screen.state));
    expect(table.winner).toBe(screen.winner);
  }
});

test.each([
  ["falkirk", ...ONEHOUR],
  ["falkirk-cls", ...CLS],
  ["edinburgh-sally", stormPlayer, {}],
])("%s on a real table goes the same if every tick is given a draft of its own", (id, player, survey) => {
  const { save } = onTable(id, "1", player(onScreen(id, "1", ["drilled", "drilled"], survey)));
  const game = gameOf(save);
  const opening = { ...save, position: openingPosition(game, save), journal: [] };
  const again = save.journal.reduce((from, { deed }) => takeStep(game, from, deed), opening);
  expect(again.position).toEqual(save.position);
  expect(again.journal.map(({ events }) => events)).toEqual(save.journal.map(({ events }) => events));
});
