import { expect, test } from "vitest";
import { copy } from "../../base/json.ts";
import { edited } from "../../catalogue/fields.ts";
import { readDraft, readScenario } from "../../catalogue/scenario-file.ts";
import { builtInScenarios, scenarioFrom } from "../../catalogue/scenarios.ts";
import { hasSheet, sheetFor } from "../../catalogue/sheets.ts";
import { startGame } from "../../library/games.ts";
import { box } from "../../table/zones.ts";
import { blankDraft, postedIn, resized, withStructures, withUnits } from "./draft.ts";
import { outlookOf, outsiders } from "./faults.ts";
import { fileOf } from "./file.ts";
import { thingForm } from "./forms.ts";

const NO_CLUB = { rulings: {}, house: {} };
const faultsIn = (draft, club = NO_CLUB) => outlookOf(draft, club).faults;
const wordsFor = (draft) => faultsIn(draft).map(({ message }) => message);
const fileFor = (draft, club = NO_CLUB) => fileOf(draft, outlookOf(draft, club).rules);

test("no built-in scenario is found at fault", () => {
  for (const scenario of builtInScenarios()) {
    const { faults, opening } = outlookOf(scenario, NO_CLUB);
    const battle = hasSheet(scenario.system);
    const cautions = battle ? outsiders(scenario, sheetFor(scenario.system), postedIn(scenario, opening)) : [];
    expect([scenario.id, faults, cautions]).toEqual([scenario.id, [], []]);
  }
});

test("a blank in a form is told in words, with its path", () => {
  const siege = copy(scenarioFrom("carlisle"));
  siege.besieger.name = "the clans";
  siege.besieger.units[1].name = "";
  expect(faultsIn(siege)).toEqual([
    { path: ["besieger", "units", 1, "name"], message: "The clans, unit 2 has no name." },
  ]);
});

test("every fault of a battle is listed, whatever its kind", () => {
  const unit = (name, type, at, more) => ({ name, side: "jacobite", type, at, ...more });
  const draft = {
    ...blankDraft(sheetFor("onehour")),
    terrain: [{ kind: "bog", points: box(0, 0, 20, 10) }],
    units: [
      unit("", "infantry", [30, 20]),
      unit("Elcho's", "cavalry", [5, 5], { hits: 13 }),
      unit("Ogilvy's", "infantry", [30, 30], { headlong: true }),
      unit("Murray", "commander", [15, 5]),
      unit("Perth", "sub-commander", [60, 5]),
    ],
  };
  expect(faultsIn(draft).map(({ path, message }) => `${path.join(".")}: ${message}`)).toEqual([
    "units.0.name: Unit 1 has no name.",
    "units.2.headlong: Ogilvy's cannot be made to charge: only cavalry and highlanders do.",
    "units.1.hits: Elcho's cannot start with 13 hits: 13 would remove them.",
    "units: Add at least one Government unit.",
    "units.1.at: Elcho's cannot stand on the bog.",
    "units.3.at: Murray cannot stand on the bog.",
    "units.4.at: Perth cannot stand on the table's edge.",
  ]);
});

test("a file with a commander off the table still plays outside the editor", () => {
  const falkirk = copy(scenarioFrom("falkirk"));
  falkirk.units.find(({ type }) => type === "commander").at = [200, 5];
  expect(wordsFor(falkirk)).toEqual([expect.stringContaining("cannot stand on the table's edge")]);
  expect(() => startGame(falkirk)).not.toThrow();
});

test("a change of type takes off what the new type cannot have", () => {
  const falkirk = scenarioFrom("falkirk");
  const at = falkirk.units.findIndex(({ name }) => name.startsWith("Cobham"));
  const form = (values) => thingForm("unit", values, falkirk, sheetFor("onehour"));
  const foot = edited(falkirk.units[at], { type: "infantry" }, form);
  expect([falkirk.units[at].headlong, foot.headlong]).toEqual([true, undefined]);
  expect(wordsFor({ ...falkirk, units: falkirk.units.with(at, foot) })).toEqual([]);
});

test.each(["Whole fort", "Tower and ranges", "Town front"])("new units keep off the walls of a %s", (label) => {
  const sheet = sheetFor("storm");
  const plan = sheet.structures.plans.find((each) => each.label === label);
  const units = ["jacobite", "government"].flatMap((side) =>
    ["foot", "foot", "gun", "horse"].map((arm) => ({ name: arm, side, arm })),
  );
  const draft = withUnits(withStructures(blankDraft(sheet), sheet, plan.pieces([24, 24])), sheet, units);
  const { faults, opening } = outlookOf(draft, NO_CLUB);
  expect([faults, opening?.units.filter(({ post }) => post)]).toEqual([[], []]);
});

test.each([
  ["falkirk", 36, 24],
  ["culloden", 48, 24],
  ["fort-augustus", 36, 36],
])("a smaller table for %s strands nothing", (id, width, depth) => {
  const scenario = scenarioFrom(id);
  const table = { ...scenario.table, width, depth };
  expect(wordsFor({ ...scenario, table })).not.toEqual([]);
  expect(wordsFor(resized(scenario, sheetFor(scenario.system), table))).toEqual([]);
});

test("unfinished work is saved as a file, and opens again as it was", () => {
  const [siege, campaign, storm] = ["carlisle", "forty-five", "fort-george"].map((id) => copy(scenarioFrom(id)));
  Object.assign(siege, { title: "", date: "" }).garrison.units = [];
  Object.assign(campaign, { end: "", forces: campaign.forces.slice(0, 1), roads: campaign.roads.slice(9) });
  storm.units[0].name = "";
  for (const draft of [blankDraft(sheetFor("cls")), siege, campaign, storm]) {
    expect(() => readScenario(fileFor(draft), "mine.yaml")).toThrow(/mine.yaml, line/);
    expect(readDraft(fileFor(draft), "mine.yaml")).toEqual(draft);
  }
});

test.each([
  [/format: \d/, "format: 3", /newer Chamade/],
  ["width: 48", "width: 4800", /at most 240/],
  ["units: []", "units: none", /must be a list/],
  ["units: []", "units: []\nrulings: { hastey: on }", /no switch "hastey"/],
])("a file that no editor could hold is refused: %s to %s", (from, to, reason) => {
  expect(() => readDraft(fileFor(blankDraft(sheetFor("onehour"))).replace(from, to), "mine.yaml")).toThrow(reason);
});

test("a file keeps the club's numbers and switches, and is played by them at another club", () => {
  const club = { rulings: { "stout-castles": "on" }, house: { siege: { castle: { trenchDays: 10 } } } };
  const other = {
    rulings: { "stout-castles": "off" },
    house: { "siege.castle.trenchDays": 20, "siege.slightingDays": 5 },
  };
  const read = readScenario(fileFor(scenarioFrom("stirling"), club), "mine.yaml");
  expect(read).toMatchObject(club);
  const played = { stoutCastles: "on", castle: { trenchDays: 10 } };
  expect(outlookOf(read, other).books.siege).toMatchObject({ ...played, slightingDays: 5 });
  expect(JSON.parse(startGame(read).save()).books.siege).toMatchObject(played);
});
