import { expect, test } from "vitest";
import { surveyed } from "../../src/battles/cls/geometry/survey.ts";
import { fieldIn } from "../../src/battles/onehour/phases.ts";
import { startSave } from "../../src/catalogue/saves.ts";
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
