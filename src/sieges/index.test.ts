import { describe, expect, test } from "vitest";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { sitting } from "../engine/sitting.testing.ts";
import { points } from "../fight/troops.ts";
import { SIEGE_SYSTEMS } from "./index.ts";

const [J, G] = ["jacobite", "government"];
const ADVANCE = { type: "advance" };
const say = (option, words) => ({ type: "answer", option, words });
const alone = (id, changes = {}) => sitting({ scenario: { ...scenarioFrom(id), reliefs: [], ...changes } });
const offered = (table, seat) => table.look(seat).choices.map(({ action }) => action.option);

describe("nerve and betrayal", () => {
  const QUIET = { "works.scouts": 3, "works.betrayal": 5, "works.nerve": 10 };
  const week = (table) => table.act(G, say("hold")).act(J, say("wait")).act(J, ADVANCE);
  const shown = (table, seat) => JSON.stringify(table.look(seat));

  test.each([
    [false, 6],
    [true, 4],
  ])("a steady governor first tests when the food ends (reinforced: %s, week %i)", (reinforced, weeks) => {
    const table = alone("newcastle", { circumstances: { reinforced } }).rolling({ ...QUIET, "works.nerve": 1 });
    while (!table.state.siege.ending) week(table);
    expect(table.state.siege.day).toBe(weeks * 7);
    expect(table.story()).toContain("unconditional surrender");
  });

  test("a timid governor tests on investment, and at -2 after a beaten relief", () => {
    const reliefs = [{ name: "a picket", day: 2, units: [{ name: "Picket", size: "S" }] }];
    const table = alone("newcastle", { circumstances: { timid: true }, reliefs });
    week(table.rolling({ ...QUIET, "works.nerve": [5, 6], "fight.quick": 5 }));
    table.act(J, { type: "quick-battle", fight: "fight-1" });
    expect(table.state.siege.ending).toEqual({ kind: "terms", summons: 1 });
  });

  test("the assault depends on the believed garrison, which a parade can swell", () => {
    const counted = (ruse) => alone("newcastle").rolling({ "works.scouts": 5 }).act(G, say(ruse)).act(G, say("hold"));
    expect(offered(counted("lie-low"), J)).toContain("assault");
    expect(offered(counted("parade"), J)).not.toContain("assault");
  });

  test("the true garrison changes nothing that the besieger is shown", () => {
    const { garrison } = scenarioFrom("newcastle");
    const small = alone("newcastle", {
      garrison: { ...garrison, light: 0, units: [{ name: "Few" }, { name: "More" }] },
    });
    const large = alone("newcastle");
    small.rolling({ "works.scouts": 3 }).act(G, say("hold"));
    large.rolling({ "works.scouts": 2 }).act(G, say("hold"));
    expect(shown(small, J)).toBe(shown(large, J));
  });

  test("a traitor comes in the second week, unknown to the garrison, and is worth 40", () => {
    const [betrayed, quiet] = [3, 4].map((face) =>
      week(week(alone("newcastle").rolling({ ...QUIET, "works.betrayal": face }))),
    );
    expect(shown(betrayed, G)).toBe(shown(quiet, G));
    for (const table of [betrayed, quiet])
      table.rolling({ "works.city-assault": 80 }).act(G, say("hold")).act(J, say("assault"));
    expect([betrayed.state.siege.ending?.kind, quiet.state.siege.ending]).toEqual(["stormed", null]);
  });

  test("an uncovered plot loses the traitor", () => {
    const table = alone("newcastle").rolling({ ...QUIET, "works.betrayal": [1, 8] });
    week(week(week(week(table))));
    expect(table.state.siege.progress.betrayed).toBe(false);
    expect(table.story(G)).toContain("is uncovered");
  });
});

describe("four boxes", () => {
  const besieged = (faces) => alone("chester").rolling(faces).act(J, say("depot")).act(J, ADVANCE);
  const breached = () => besieged({ "works.boxes": 4, "works.boxes-week": 3 });

  test("after a week for the depot, the year's bonus takes a box on 4, and the militia bleeds first", () => {
    const { siege, garrison } = breached().state;
    expect(siege).toMatchObject({ day: 35, breached: true, progress: { boxes: 0, militia: 12 } });
    expect(points(garrison.troops)).toBe(3);
  });

  test("a storm costs as many attackers as it kills, and a surrender none", () => {
    expect(points(breached().act(G, say("stand")).act(J, say("storm")).state.besieger.troops)).toBe(7 - 48 / 12);
    expect(breached().act(G, say("surrender")).act(J, say("garrison")).result.reason).toContain("as prisoners");
  });

  test("a garrison worn to nothing falls without a storm", () => {
    const table = besieged({ "works.boxes": 1, "works.boxes-week": 6 });
    while (!table.state.siege.ending) table.act(table.due[0], table.look(table.due[0]).choices[0].action);
    expect(table.state.siege).toMatchObject({ day: 77, breached: false, ending: { kind: "starved" } });
  });
});

describe("seven steps", () => {
  const arguing = (face) => alone("berwick").rolling({ "works.argument": face }).act(J, ADVANCE);

  test("the umpire alone rates a typed argument", () => {
    const table = arguing(2).act(J, say("argue", "We have boats."));
    expect(table.due).toEqual([J, "umpire"]);
    expect(table.look().prompt).toContain("We have boats.");
    expect(() => table.act(J, say("2"))).toThrow(/no answer/);
    expect(table.act("umpire", say("2")).state.siege.progress.gained).toBe(1);
  });

  test("with no umpire, strength rates it", () => {
    const table = arguing(2).act(J, say("argue", "We have boats.")).act(J, say("by-strength"));
    expect(table.story()).toContain("rated strong, and fails");
  });

  test("the garrison undoes a step, and the seventh takes the place without a fight", () => {
    const table = arguing(6);
    for (const side of [J, J, J, J, G]) table.act(side, say("argue"));
    expect(table.state.siege.progress.gained).toBe(3);
    table.act(J, ADVANCE);
    for (const option of ["argue", "argue", "argue", "argue", "garrison"]) table.act(J, say(option));
    expect(table.result.reason).toContain("without a fight");
  });

  test("a relief that wins lifts the siege", () => {
    const table = alone("berwick", { reliefs: [{ ...scenarioFrom("berwick").reliefs[0], day: 1 }] });
    table.rolling({ "fight.quick": 6 }).act(J, ADVANCE).act(G, { type: "quick-battle", fight: "fight-1" });
    expect(table.state.siege.ending).toEqual({ kind: "lifted" });
  });
});

describe("one battery", () => {
  const arrived = () => alone("carlisle-retaken").act(G, ADVANCE);

  test("is placed once, fires daily, and the storm goes in at its breach", () => {
    const table = arrived().rolling({ "works.lone-battery": [5, 6], "works.lone-storm": 4 });
    table.act(G, say("place")).act(G, ADVANCE).act(J, say("hold"));
    expect(offered(table, G)).not.toContain("place");
    expect(table.act(G, say("storm")).state.siege).toMatchObject({ day: 5, ending: { kind: "stormed" } });
  });

  test("a failed storm of whole walls can cost the siege", () => {
    const table = arrived()
      .rolling({ "works.lone-storm": [5, 6] })
      .act(G, say("storm"));
    expect(table.state.siege.ending).toEqual({ kind: "lifted" });
  });
});

test.each(["newcastle", "chester", "berwick", "carlisle-retaken"])("the chances at %s rise from nothing", (id) => {
  const { view, books } = alone(id).look();
  const chances = SIEGE_SYSTEMS.find((system) => system.id === view.siege.system).chances(
    view.siege,
    view.lines,
    books,
  );
  expect(chances[0]).toBe(0);
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances.at(-1)).toBeGreaterThan(0.4);
});
