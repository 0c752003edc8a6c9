import fc from "fast-check";
import { expect, test } from "vitest";
import { placeForm, roadForm } from "../../campaign/screen/editor/PlaceForm.tsx";
import { withPlace } from "../../campaign/screen/editor/redraft.ts";
import { edited, shownIn } from "../../catalogue/fields.ts";
import { readDraft } from "../../catalogue/scenario-file.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { sheetFor } from "../../catalogue/sheets.ts";
import { startGame } from "../../library/games.ts";
import { circumstancesForm, siegeForm } from "../../siege/screen/Circumstances.tsx";
import { unitId } from "../../table/units.ts";
import { regimentForm } from "../fight/MusterEditor.tsx";
import { postedIn, standsOf, withUnits } from "./draft.ts";
import { outlookOf } from "./faults.ts";
import { fileOf } from "./file.ts";
import { battleForm, thingForm } from "./forms.ts";

// What an editor displays is what then plays: random taps on its forms, and then a game begun from its file.

const CLUBS = [
  { rulings: {}, house: {} },
  {
    rulings: {},
    house: {
      onehour: { turns: 9, stand: { width: 3 } },
      cls: { organisation: { crew: 3, grenadiers: 3 } },
      storm: { orders: { rating: 9 }, units: { gun: { front: 1.5 } } },
    },
  },
];
const tap = fc.tuple(fc.nat(), fc.nat(), fc.nat());
const pick = (list, at) => list[at % list.length];

/** Any value that the control offers. */
function offered({ kind, options, least = 0, most, whole }, at) {
  if (kind === "choice") return pick(options, at);
  if (kind === "number") return Math.min(most, whole ? least + (at % (most - least + 1)) : least + (at % 12));
  return kind === "flag" ? true : `name-${at % 1000}`;
}

/** Half the taps are on the first choices, such as a type, which decide what else is shown. */
function tapped(values, form, [, which, at]) {
  const shown = shownIn(form(values), values).map(([field]) => field);
  const choices = shown.filter(({ kind }) => kind === "choice");
  const field = pick(which % 2 || choices.length === 0 ? shown : choices, Math.floor(which / 2));
  return edited(values, { [field.name]: offered(field, at) }, form);
}

const displayed = (values, form) =>
  Object.fromEntries(shownIn(form(values), values).map(([{ name }, value]) => [name, value]));

/** A form offers nothing that its schema refuses, and no fault lies in a field that it does not show. */
function expectMendable(faults, shownAt) {
  for (const { path, message } of faults) {
    expect(message).not.toMatch(/expected|must be at (least|most)|known field/i);
    const shown = shownAt(path);
    if (shown) expect([...Object.keys(shown), "at"], message).toContain(path.at(-1));
  }
}

function gameFrom(draft, rules) {
  const save = JSON.parse(startGame(readDraft(fileOf(draft, rules), "mine.yaml"), { seed: 1 }).save());
  return { ...save, state: save.position.state };
}

/** The fields of a unit in play, under the names that its form gives them. */
function asPlayed(unit, state) {
  const chief = state.commanders?.find((commander) => commander.with === unit.id);
  const type = unit.rank && (unit.rank === "chief" ? "commander" : "sub-commander");
  return { sappers: 0, type, ...unit, commander: chief?.name, rating: chief?.rating };
}

function editBattle(id) {
  let played = 0;
  const check = (club, taps, [, troop, side], last) => {
    let draft = scenarioFrom(id);
    const sheet = sheetFor(draft.system, outlookOf(draft, club).books);
    const { label, fields } = pick(sheet.troops, troop);
    draft = withUnits(draft, sheet, [{ name: label, side: pick(draft.sides, side), ...fields }]);
    const form = (values) => thingForm("unit", values, draft, sheet);
    for (const each of taps) {
      const at = each[0] % draft.units.length;
      draft = { ...draft, units: draft.units.with(at, tapped(draft.units[at], form, each)) };
    }
    draft = tapped(draft, (values) => battleForm(values, sheet), last);
    const { faults, opening, rules } = outlookOf(draft, club);
    expectMendable(faults, ([list, at]) => list === "units" && at !== undefined && displayed(draft.units[at], form));
    if (faults.length > 0) return;
    played++;
    const { state, scenario, books } = gameFrom(draft, rules);
    const stands = standsOf(draft, sheet, postedIn(draft, opening));
    for (const [at, listed] of draft.units.entries()) {
      const unit = [...state.units, ...(state.commanders ?? [])].find((each) => each.id === unitId(listed, at));
      const { x, y, facing, width, depth } = stands[at];
      const shown = Object.entries(displayed(listed, form)).filter(([, value]) => value !== undefined);
      expect(asPlayed(unit, state)).toMatchObject({ ...Object.fromEntries(shown), x, y, facing, width, depth });
    }
    const { turns, first, ...rest } = displayed(draft, (values) => battleForm(values, sheet));
    for (const [name, value] of Object.entries(rest)) expect(scenario[name], name).toBe(value);
    if (draft.system === "onehour") expect([turns, first]).toEqual([scenario.turns ?? books.onehour.turns, state.side]);
  };
  fc.assert(fc.property(fc.constantFrom(...CLUBS), fc.array(tap, { maxLength: 3 }), tap, tap, check), {
    seed: 1745,
    numRuns: 20,
  });
  expect(played).toBeGreaterThan(4);
}

test.each(["falkirk", "culloden"])("the battle editor, from %s", editBattle);
test.each(["fort-augustus", "carlisle-escalade"])("the battle editor, from %s", { tags: ["slow"] }, editBattle);

test("the siege editor", () => {
  let played = 0;
  const check = (taps, site, circumstance) => {
    let draft = tapped(
      scenarioFrom("carlisle"),
      (values) => siegeForm(values).filter(({ kind }) => kind !== "text"),
      site,
    );
    draft.circumstances = tapped({}, () => circumstancesForm("nerve-and-betrayal"), circumstance);
    for (const each of taps) {
      const at = each[0] % draft.besieger.units.length;
      const units = draft.besieger.units.with(at, tapped(draft.besieger.units[at], regimentForm, each));
      draft = { ...draft, besieger: { ...draft.besieger, units } };
    }
    const { faults, rules } = outlookOf(draft, CLUBS[0]);
    expectMendable(faults, () => null);
    if (faults.length > 0) return;
    played++;
    const { state, scenario } = gameFrom(draft, rules);
    const shown = draft.besieger.units.map((unit) => displayed(unit, regimentForm));
    expect(state.besieger.troops.units.map(({ id, ...unit }) => unit)).toEqual(shown);
    expect(displayed(scenario, siegeForm)).toEqual(displayed(draft, siegeForm));
    expect([state.siege.system, scenario.circumstances]).toEqual([draft.system, draft.circumstances]);
  };
  fc.assert(fc.property(fc.array(tap, { maxLength: 6 }), tap, tap, check), { seed: 1745, numRuns: 20 });
  expect(played).toBeGreaterThan(4);
});

test("the campaign editor", { tags: ["slow"] }, () => {
  let played = 0;
  const check = (regiment, town, way) => {
    const standard = scenarioFrom("forty-five");
    const [force, ...others] = standard.forces;
    const [unit, place, road] = [
      regiment[0] % force.units.length,
      town[0] % standard.places.length,
      way[0] % standard.roads.length,
    ];
    const units = force.units.with(unit, tapped(force.units[unit], regimentForm, regiment));
    const roads = standard.roads.with(
      road,
      tapped(standard.roads[road], () => roadForm(""), way),
    );
    const draft = withPlace(
      { ...standard, roads, forces: [{ ...force, units }, ...others] },
      tapped(standard.places[place], placeForm, town),
    );
    const { faults, rules } = outlookOf(draft, CLUBS[0]);
    expectMendable(faults, () => null);
    if (faults.length > 0) return;
    played++;
    const { state, scenario } = gameFrom(draft, rules);
    const { id, ...mustered } = state.forces[0].troops.units[unit];
    expect(mustered).toEqual(displayed(units[unit], regimentForm));
    expect([scenario.places[place], scenario.roads[road]]).toEqual([draft.places[place], roads[road]]);
  };
  fc.assert(fc.property(tap, tap, tap, check), { seed: 1745, numRuns: 6 });
  expect(played).toBeGreaterThan(2);
});
