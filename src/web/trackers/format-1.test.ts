import { expect, test } from "vitest";
import { startGame } from "../../index.ts";
import { battleOf, correctionFor, rostersIn } from "./format-1.ts";

function opened(...stored) {
  const trackers = stored.map(([kind, variant, counts, marks = [], side = "jacobite"], id) => ({
    ...{ id, kind, variant, counts, marks, side, name: `No. ${id}` },
  }));
  const [roster] = rostersIn(trackers);
  const game = startGame(battleOf(roster), { table: "real" });
  const next = () => correctionFor(roster, game.view("umpire").view);
  while (next()) game.act("umpire", next());
  return trackers.map(({ name }) => game.view("umpire").view.roster.find((entry) => entry.name === name));
}

test("stored One-Hour rosters open with their hits and spent rallies", () => {
  const [clan, horse, chief, second] = opened(
    ["onehour-unit", "highlanders", { hits: 5 }],
    ["onehour-unit", "cavalry", { hits: 7 }, ["raw or militia"], "government"],
    ["onehour-commander", "chief", {}, ["rally spent"]],
    ["onehour-commander", "chief", {}],
  );
  expect([clan.wear.taken, clan.gone, horse.gone, horse.side]).toEqual([5, false, true, "government"]);
  expect([chief.marks, second.marks]).toEqual([["rally spent"], []]);
});

test("stored storm rosters open shaken, disordered or destroyed", () => {
  const [foot, gun] = opened(
    ["storm-unit", "foot", { casualties: 3 }, ["disordered"]],
    ["storm-unit", "gun", {}, ["destroyed"], "government"],
  );
  expect([foot.marks, gun.gone]).toEqual([["shaken", "disordered"], true]);
});

test("stored Column, Line and Square rosters open with their figures and their retreats", () => {
  const [foot, militia, crew] = opened(
    ["cls-unit", "foot", { figures: 30, lost: 6, rallies: 1 }, ["falling back", "routing"]],
    ["cls-unit", "foot", { lost: 8 }, ["militia"], "government"],
    ["cls-unit", "gun-crew", { lost: 2 }],
  );
  expect(foot.detail).toContain("24 figures");
  expect(Object.fromEntries(foot.dials.map(({ id, value }) => [id, value]))).toMatchObject({ rout: 1, rallies: 1 });
  expect([militia.gone, crew.gone, crew.wear.taken]).toEqual([true, false, 2]);
});
