import { describe, expect, test } from "vitest";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { sitting } from "../../engine/sitting.testing.ts";
import { points } from "../../fight/troops.ts";
import { formalSiege } from "./index.ts";

/** Gives each answer as whichever side is due. `won` and `lost` settle a fight for the besieger or against him. */
function play(table, ...steps) {
  for (const step of steps) {
    const [seat] = table.due;
    const winner = { won: "jacobite", lost: "government" }[step];
    if (winner) table.act(seat, { type: "table-result", fight: table.state.fight.id, result: { winner } });
    else if (step === "lose") table.act(seat, table.look(seat).choices[0].action);
    else
      table.act(
        seat,
        ["advance", "wait", "withdraw"].includes(step) ? { type: step } : { type: "answer", option: step },
      );
  }
  return table;
}

const castle = (more) => sitting({ scenario: "edinburgh", ...more });
const town = (more) => play(sitting({ scenario: "carlisle", ...more }), "hold", "advance");
const where = ({ state: { siege } }) => `${siege.progress.course.stage} on day ${siege.day}`;
const options = ({ state }) => state.siege.question.options.map(({ id }) => id);
const SECOND_SUMMONS = ["hold", "dig", "advance"];
const withBesieger = (id, change) => ({
  scenario: { ...scenarioFrom(id), besieger: { ...scenarioFrom(id).besieger, ...change } },
});

describe("a great castle", () => {
  test("goes through its six stages by the calendar", () => {
    const table = castle().rolling({ "siege.holdout": [5, 4, 4] });
    expect(where(table)).toBe("first-summons on day 0");
    expect(where(play(table, ...SECOND_SUMMONS))).toBe("second-summons on day 14");
    expect(where(play(table, "hold"))).toBe("battery on day 14");
    expect(where(play(table, "advance"))).toBe("fallen on day 24");
    expect(table.story()).toContain("The garrison are made prisoners.");
    expect(table.state.besieger.troops).toMatchObject({ light: 4, heavy: 2 });
    expect(options(table)).toEqual(["garrison", "slight"]);
    expect(play(table, "garrison").result).toEqual({
      winner: "jacobite",
      reason: expect.stringContaining("by starvation, and is garrisoned"),
    });
  });

  test("can be slighted, in three days", () => {
    expect(play(castle(), "surrender", "slight").story()).toContain("spends 3 days throwing down the defences");
  });

  test("is never assaulted", () => {
    expect(() => play(castle(), "hold", "assault")).toThrow("Choose from dig or offer.");
  });

  test.each([
    ["agree", 7],
    ["refuse", 14],
  ])("when the garrison's answer to the truce is to %s, the trenches take %i days", (answer, days) => {
    expect(where(play(castle(), "hold", "offer", answer, "advance"))).toBe(`second-summons on day ${days}`);
  });

  test("a sally that wins has the trenches dug again, and one that fails leads to battery fire", () => {
    const table = play(castle(), ...SECOND_SUMMONS, "sally");
    expect(table.state.fight).toMatchObject({ kind: "sally", attacker: "government" });
    expect(where(play(table, "lost", "advance"))).toBe("second-summons on day 28");
    expect(where(play(table, "sally", "won"))).toBe("battery on day 28");
  });

  test("with stout castles it rolls every third day against light pieces, and daily against a heavy one", () => {
    const fall = (more) =>
      where(
        play(
          castle({ rulings: { "stout-castles": "on" }, ...more }).rolling({ "siege.holdout": [5, 5] }),
          ...SECOND_SUMMONS,
          "hold",
          "advance",
        ),
      );
    expect(fall()).toBe("fallen on day 27");
    expect(fall(withBesieger("edinburgh", { heavy: 1 }))).toBe("fallen on day 23");
  });
});

describe("a walled town", () => {
  test("goes through its eight stages by the calendar", () => {
    const table = town().rolling({ "siege.breach": [5, 1, 2], "siege.holdout": [6] });
    expect(where(table)).toBe("first-summons on day 0");
    expect(where(play(table, ...SECOND_SUMMONS))).toBe("second-summons on day 7");
    expect(where(play(table, "hold", "advance"))).toBe("third-summons on day 10");
    expect(options(table)).toEqual(["hold", "surrender"]);
    expect(options(play(table, "hold"))).toEqual(["wait", "assault"]);
    table.act("jacobite", { type: "answer", option: "wait" });
    expect(where(play(table, "advance"))).toBe("fallen on day 11");
    expect(table.state.besieger.troops).toMatchObject({ light: 8, heavy: 0 });
  });

  test("may be evacuated the day before, which yields no pieces", () => {
    const table = play(sitting({ scenario: "carlisle" }), "evacuate", "garrison");
    expect(table.result.reason).toContain("without a shot");
    expect([table.state.siege.day, table.state.besieger.troops.light]).toEqual([-1, 6]);
  });

  test("may be defended in the open: a win prevents the siege, and a defeat lets it begin", () => {
    expect(play(sitting({ scenario: "carlisle" }), "fight", "lost").result.winner).toBe("government");
    expect(where(play(sitting({ scenario: "carlisle" }), "fight", "won", "advance"))).toBe("first-summons on day 0");
  });

  test("an immediate assault takes it, or is followed by trenches", () => {
    expect(play(town(), "hold", "assault").state.fight.kind).toBe("storm");
    expect(play(town(), "hold", "assault", "won").state.siege.ending).toEqual({ kind: "stormed" });
    expect(where(play(town(), "hold", "assault", "lost"))).toBe("trenches on day 0");
  });

  test("a failed sally leaves the gate as the breach, with no third summons, and a failed assault leads to the daily rolls", () => {
    const table = play(town(), ...SECOND_SUMMONS, "sally", "won");
    expect([where(table), table.state.siege.breached, options(table)]).toEqual([
      "breach on day 7",
      true,
      ["wait", "assault"],
    ]);
    expect(play(table, "assault").state.fight.kind).toBe("breach");
    expect(where(play(table, "lost"))).toBe("holdout on day 7");
  });

  test("a sally that wins has the trenches dug again", () => {
    expect(where(play(town(), ...SECOND_SUMMONS, "sally", "lost", "advance"))).toBe("second-summons on day 14");
  });

  test("a breach that is still open is there to be assaulted after the first summons", () => {
    const table = town().edit(({ siege }) => Object.assign(siege, { breached: true }));
    expect(options(play(table, "hold"))).toEqual(["wait", "assault"]);
  });
});

describe("terms", () => {
  test.each([
    [1, [], "drums and colours and 14 days of safe passage."],
    [2, SECOND_SUMMONS, "drums and colours, 7 days of safe passage and a promise to leave the region."],
    [
      3,
      [...SECOND_SUMMONS, "hold", "advance"],
      "safe passage, a promise to leave the region, 2 months of parole and 1 unit thinned by desertion.",
    ],
  ])("at summons %i", (summons, steps, terms) => {
    const table = play(town(), ...steps, "surrender");
    expect(table.state.siege.ending).toEqual({ kind: "terms", summons });
    expect(table.story()).toContain(`marches out with ${terms}`);
  });

  test("the owner chooses which units desert, and none loses more than a point", () => {
    const table = play(town(), ...SECOND_SUMMONS, "hold", "advance");
    play(
      table.edit(({ garrison: { troops } }) => troops.units.push({ ...troops.units[0], id: "fourth" })),
      "surrender",
    );
    expect(() => table.act("government", { type: "lose", units: ["garrison-2", "garrison-2"] })).toThrow(
      "can lose only 1 point",
    );
    table.act("government", { type: "lose", units: ["garrison-2", "fourth"] });
    expect(table.state.garrison.troops.units.map(({ size }) => size)).toEqual(["S", "S", "S"]);
  });
});

describe("the besieger", () => {
  const firstLoss = (more) => play(castle(more).rolling({ "siege.holdout": 1 }), ...SECOND_SUMMONS, "hold", "advance");

  test("loses a point for every seven failed rolls, as printed", () => {
    const table = firstLoss();
    expect([where(table), points(table.state.besieger.troops)]).toEqual(["holdout on day 28", 14]);
    expect([where(play(table, "lose", "advance")), points(table.state.besieger.troops)]).toEqual([
      "holdout on day 35",
      13,
    ]);
  });

  test("or for every week since the batteries opened", () => {
    const table = firstLoss({ rulings: { attrition: "bombardment" } });
    expect([table.state.siege.day, play(table, "lose", "advance").state.siege.day]).toEqual([21, 28]);
  });

  test("lifts the siege when he is too weak to go on", () => {
    const table = firstLoss(
      withBesieger("edinburgh", { units: [{ name: "A" }, { name: "B" }, { name: "C", size: "S" }] }),
    );
    expect(table.story()).toContain("must lift the siege of Edinburgh Castle. It takes 5 points");
    expect(play(table, "lose").result.winner).toBe("government");
  });

  test("may withdraw on any day, without loss", () => {
    const table = play(castle(), "hold", "dig", "wait", "wait", "withdraw");
    expect([table.state.siege.day, table.result.winner, points(table.state.besieger.troops)]).toEqual([
      2,
      "government",
      15,
    ]);
  });
});

describe("the outlook", () => {
  const outlook = (table, what) => formalSiege[what](table.state.siege, table.look().view.lines, table.save.books);

  test("the timetable dates what is certain and no more", () => {
    const rows = outlook(play(castle(), "hold", "offer", "agree"), "timetable").map(({ from, to, status }) => [
      from,
      to,
      status,
    ]);
    expect(rows).toEqual([
      [0, 0, "done"],
      [1, 7, "now"],
      [7, 7, "ahead"],
      [8, 14, "ahead"],
      [15, null, "ahead"],
      [null, null, "ahead"],
    ]);
  });

  test("the chances run from today, and count the risk of growing too weak", () => {
    const chances = outlook(play(castle(), "hold", "dig", "wait"), "chances");
    expect(chances.slice(20, 23).map((chance) => Math.round(chance * 18))).toEqual([0, 3, 8]);
    const thin = withBesieger("edinburgh", { units: [{ name: "A" }, { name: "B" }, { name: "C", size: "S" }] });
    expect(outlook(castle(thin), "chances").at(-1)).toBeCloseTo(11659 / 11664, 12);
    expect(outlook(castle({ ...thin, rulings: { attrition: "bombardment" } }), "chances").at(-1)).toBe(0);
  });

  test("the works grow day by day", () => {
    expect(outlook(play(castle(), "hold", "offer", "agree", "wait"), "works")).toEqual({ dug: 1 / 7, firing: false });
    expect(outlook(play(castle(), ...SECOND_SUMMONS, "hold"), "works")).toEqual({ dug: 1, firing: true });
  });
});
