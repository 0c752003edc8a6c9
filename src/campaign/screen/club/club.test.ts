import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readScenario } from "../../../catalogue/scenario-file.ts";
import { scenarioFrom, tryOut } from "../../../catalogue/scenarios.ts";
import { shores } from "../../../chart/landscape.ts";
import { logFor } from "../../../engine/log.ts";
import { rewindOrPropose } from "../../../engine/proposals.ts";
import { sitting } from "../../../engine/sitting.testing.ts";
import { withTitle } from "../../../web/editor/names.ts";
import { army, campaign, PRINCE } from "../../campaign.testing.ts";
import { cautionsOfPlaces, cautionsOfTroops, placeOf } from "../editor/cautions.ts";
import {
  removalRefusal,
  renamingRefusal,
  withCommandersFollowed,
  withoutPlace,
  withPlace,
  withPlaceRenamed,
} from "../editor/redraft.ts";
import { withNewPlace } from "../editor/survey.ts";
import { dispatchOf } from "./dispatch.ts";
import { seenSince, turningPoints } from "./turning-points.ts";

const cautionsFor = (draft) => [...cautionsOfPlaces(draft, shores), ...cautionsOfTroops(draft)];

const [J, G] = ["jacobite", "government"];
const standard = scenarioFrom("forty-five");
const dispatch = (table, side) => dispatchOf(table.look(side), logFor(table.save.journal, side));
const twoArmies = () => campaign([army(J, "Edinburgh", 10, PRINCE), army(G, "York", 8)]);
const RUMOUR = { type: "rumour", side: G, place: "Kelso", points: 20, note: "A drover's tale" };

describe("a dispatch", () => {
  test("gives the day, what is wanted, the side's forces and its reports with their age", () => {
    const text = dispatch(twoArmies().order(J, "march", { to: "Derby" }).pass(7), J);
    expect(text).toMatch(
      /^The Forty-Five: dispatch to the Jacobites\nSunday 29 September 1745. Weather: clear. The Cause: 8 of 20./,
    );
    expect(text).toContain("WANTED OF YOU\n- It is Sunday, and the week's orders are due.");
    expect(text).toMatch(
      /10 points, under Prince Charles\. Between \w+ and \w+, marching to Derby, due on \d+ October/,
    );
    expect(text).toContain("at York seven days ago, about 2,000 men");
  });

  test("tells of the last week and no further back", () => {
    const table = twoArmies().act("umpire", { type: "set-track", track: "cause", value: 9, note: "A good harvest" });
    expect(dispatch(table.pass(7), J)).toMatch(/22 September: .*The umpire sets the Cause at 9/);
    expect(dispatch(table.pass(1), J)).not.toContain("sets the Cause");
  });

  test("is the same whatever the enemy has ordered, and whatever the umpire has told him", () => {
    const busy = twoArmies().order(G, "march", { to: "London" }).act("umpire", RUMOUR).pass(3);
    expect(dispatch(busy, J)).toBe(dispatch(twoArmies().pass(3), J));
    expect(dispatch(busy, G)).toContain("at Kelso three days ago, 4,000-6,000 men");
    expect(dispatch(busy, G)).not.toMatch(/drover|rumour/i);
  });
});

describe("an edited opening", () => {
  const seenBy = (seat, forces, more = {}) =>
    JSON.stringify(sitting({ scenario: { ...standard, forces, ...more }, seed: 1 }).look(seat));

  test("shows the enemy and spectators nothing of a secret force or an arrival, not even by who holds a town", () => {
    const hidden = [...standard.forces, army(J, "Manchester", 9, { secret: true, marchingTo: "Derby" })];
    const arrivals = [...standard.arrivals, army(J, "Perth", 7, { date: "1745-10-03" })];
    for (const seat of [G, "spectator"]) expect(seenBy(seat, hidden, { arrivals })).toBe(seenBy(seat, standard.forces));
    expect(seenBy(J, hidden)).toContain("jacobite at Manchester");
  });

  test("keeps the regiments, commanders and orders even of a force that is known", () => {
    const known = (more) => [...standard.forces, army(J, "Perth", 4, more)];
    const other = { arm: "highland", grade: "elite", commanders: [{ name: "Cluny" }], marchingTo: "Glasgow" };
    expect(seenBy(G, known(other))).toBe(seenBy(G, known({})));
    expect(seenBy(G, known({}))).toContain("jacobite at Perth");
  });
});

describe("a rewind", () => {
  test("is offered where somebody chose, and warns of what each side has seen since", () => {
    const table = twoArmies();
    // The test's opening was arranged by hand, which the journal knows nothing of.
    table.save = { ...table.save, journal: [] };
    const orderedOn = table.pass(7).state.date;
    table.order(J, "march", { to: "Kelso" }).act("umpire", RUMOUR).pass(7);
    const point = turningPoints(table.save).find(({ date }) => date === orderedOn);
    const [jacobite, government] = [J, G].map((side) => seenSince(table.save, point.line, side));
    expect([jacobite.orders, government.orders]).toEqual([1, 0]);
    expect(government.news.join()).toContain("4,000-6,000 men");
    expect(jacobite.news.join()).toContain("Kelso");
    expect(jacobite.news.join()).not.toContain("4,000-6,000 men");

    table.save = rewindOrPropose(table.game, table.save, "umpire", point.line);
    expect([table.state.date, table.force(J).order.type]).toEqual([point.date, "hold"]);
  });
});

describe("editing a campaign", () => {
  const faultsIn = (draft) => tryOut(draft).faults.map(({ message }) => message);

  test("has a word for a town at sea, two of one name, and an arrival outside the dates, and still plays", () => {
    expect(cautionsFor(standard)).toEqual([]);
    const wet = withPlaceRenamed(withNewPlace(standard, { latitude: 55.5, longitude: 0 }), "New place", "perth");
    const [first] = standard.arrivals;
    const arrivals = [
      { ...first, name: "Late", date: "1747-01-01" },
      { ...first, name: "Early", date: "1745-01-01" },
      { ...first, name: standard.forces[0].name, side: standard.forces[0].side, place: "Derby", bySea: true },
    ];
    const draft = { ...wet, arrivals: [...standard.arrivals, ...arrivals] };
    expect(cautionsFor(draft).map((caution) => [placeOf(draft, caution), caution.message])).toEqual([
      ["perth", "Perth lies in the sea."],
      ["perth", "There are two places called perth."],
      [first.place, "Late is due after the last day, and will never come."],
      [first.place, "Early is due before the first day."],
      ["Derby", `There are two Jacobite forces called ${standard.forces[0].name}.`],
      ["Derby", "The Prince's army comes by sea to Derby, which is no port."],
    ]);
    expect(faultsIn(draft)).toEqual([]);
    expect(renamingRefusal(standard, "fort-william")).toBe("There is a place called Fort William already.");
  });

  test("takes a fortress's circumstances with it when it is renamed, opened or removed", () => {
    const draft = { ...standard, circumstances: { Chester: { timid: true } } };
    const chester = standard.places.find(({ name }) => name === "Chester");
    expect(withPlaceRenamed(draft, "Chester", "Deva").circumstances).toEqual({ Deva: { timid: true } });
    expect(faultsIn(withPlace(draft, { ...chester, fortress: null }))).toEqual([]);
    expect(withoutPlace(draft, "Chester").circumstances).toEqual({});
  });

  test("renames any place wherever it is named, and the saved file holds the map", () => {
    const draft = { ...withTitle(standard, "Our '45"), siegeSystems: { Carlisle: "four-boxes" } };
    const renamed = draft.places.reduce((so, { name }) => withPlaceRenamed(so, name, `Old ${name}`), draft);
    expect(faultsIn(renamed)).toEqual([]);
    const read = readScenario(stringify(renamed), "our-45.yaml");
    expect([read.id, read.places, read.roads]).toEqual(["our-45", renamed.places, renamed.roads]);
    expect(renamingRefusal(standard, "Perth")).toBe("There is a place called Perth already.");
  });

  test("joins a new place to its neighbour, and removes a place with its roads", () => {
    const grown = withNewPlace(standard, { latitude: 54.94, longitude: -2.73 });
    expect([grown.roads.at(-1), faultsIn(grown)]).toMatchObject([{ from: "Carlisle", to: "New place" }, []]);
    expect(withoutPlace(grown, "New place")).toEqual(standard);
    expect(removalRefusal(standard, "Dover")).toBe("Dover cannot be removed while an event names it.");
  });

  test("turns out the garrison of a place that loses its walls", () => {
    const carlisle = standard.places.find(({ name }) => name === "Carlisle");
    const draft = { ...standard, siegeSystems: { Carlisle: "four-boxes" } };
    expect(faultsIn(withPlace(draft, { ...carlisle, fortress: null }))).toEqual([]);
  });

  const withFirst = (change) => ({
    ...standard,
    forces: standard.forces.with(0, { ...standard.forces[0], ...change }),
  });

  test("follows a commander who is renamed or removed", () => {
    const renamed = withFirst({ commanders: standard.forces[0].commanders.with(0, { name: "Tearlach" }) });
    expect(withCommandersFollowed(standard, renamed).landmarks.headquarters.jacobite).toBe("Tearlach");
    expect(withCommandersFollowed(standard, { ...standard, arrivals: [] }).landmarks.sluggards).toEqual([]);
  });

  test.each([
    [withFirst({ units: [] }), "The Prince's army has no units."],
    [withFirst({ name: " " }), "Force 1 has no name."],
    [withFirst({ units: [{ name: "" }] }), "The Prince's army, unit 1 has no name."],
    [withFirst({ place: "Berwick", garrison: true }), "Berwick has a garrison already."],
    [withFirst({ commanders: [] }), 'There is no commander "Prince Charles".'],
    [{ ...standard, end: "1745-01-01" }, "The last day must be from 1 to 1100 days after the first."],
    [{ ...standard, roads: standard.roads.filter(({ from, to }) => ![from, to].includes("Dover")) }, "to Dover."],
  ])("puts a fault in plain words (%#)", (draft, words) => {
    expect(faultsIn(draft).join("\n")).toContain(words);
  });
});
