import { describe, expect, test } from "vitest";
import { points } from "../../fight/troops.ts";
import { army, campaign, PRINCE } from "../campaign.testing.ts";

const [J, G] = ["jacobite", "government"];
const far = army(G, "Bristol", 1);
const withCause = (table, cause) =>
  table.act("umpire", { type: "set-track", track: "cause", value: cause, note: "For the test." });
const named = (table, name) => table.state.forces.find((force) => force.name === name);

test("an arrival is secretly late, and goes to the nearest friendly place", () => {
  const arrivals = [{ ...army(G, "Penrith", 2), name: "the reserve", date: "1745-09-22" }];
  const table = campaign([army(J, "Penrith", 2), far], { arrivals, faces: { arrivals: 3 } }).pass(2);
  expect([named(table, "the reserve"), table.story(G).includes("late")]).toEqual([undefined, false]);
  expect(named(table.pass(), "the reserve").spot.at).toBe("Carlisle");
});

test("recruits come by region on the first of the month, raw unless they are Jacobite Highlanders", () => {
  const table = campaign([army(J, "Derby", 1), far], { faces: { recruits: 6 } })
    .on("1745-10-01")
    .pass();
  expect(table.state.staffs.jacobite.raised).toEqual({ Highlands: 2, Lowlands: 2, Midlands: 1 });
  expect(table.state.staffs.government.raised).toEqual({ Highlands: 1, "Northern England": 1, "Southern England": 1 });
  const units = table.state.forces.flatMap(({ troops }) => troops.units);
  expect(units.find(({ name }) => name === "Clan Chattan")).toMatchObject({ size: "R", grade: "trained" });
  expect(units.find(({ name }) => name === "Lord Ogilvy's").grade).toBe("raw");
  const high = withCause(campaign([far], { faces: { recruits: 3 } }), 12)
    .on("1745-10-01")
    .pass();
  expect(high.state.staffs.jacobite.raised).toEqual({ Highlands: 2, Lowlands: 2 });
});

test.each([
  ["a 1", army(J, "Perth", 6), 1, "1745-09-22", 5],
  ["not a 2", army(J, "Perth", 6), 2, "1745-09-22", 6],
  ["not from four points", army(J, "Perth", 4), 1, "1745-09-22", 4],
  ["a 2 for Highlanders in England", army(J, "Derby", 6, { arm: "highland" }), 2, "1745-09-22", 5],
  ["a 2 for the Government in the Highlands", army(G, "Dunkeld", 6), 2, "1745-09-22", 5],
  ["not after a week's rest", army(J, "Perth", 6), 1, "1745-09-29", 6],
  ["a 2 from a crowd, rested or not", army(J, "Perth", 26), 2, "1745-09-29", 25],
])("desertion: %s", (_case, force, desertion, sunday, left) => {
  const table = campaign([force, far], { faces: { desertion } }).on(sunday).pass();
  expect(points(table.force(force.side).troops)).toBe(left);
});

describe("France", () => {
  const inNovember = (cause, others) =>
    withCause(campaign([army(J, "Derby", 6), ...others], { faces: { france: 5 } }), cause)
      .on("1745-11-01")
      .pass();

  test("lands at Montrose on 17", () => {
    expect(named(inNovember(6, [far]), "Lord John Drummond's corps")).toBeUndefined();
    expect(named(inNovember(7, [far]), "Lord John Drummond's corps")).toMatchObject({
      spot: { at: "Montrose" },
      troops: { heavy: 2 },
    });
    expect(named(inNovember(7, [army(G, "Montrose", 1)]), "Lord John Drummond's corps")).toBeUndefined();
  });

  test("invades a fortnight after a 23, unless the south is guarded", () => {
    expect(inNovember(13, [army(G, "London", 12)]).state.events["french-resolve"]).toBeUndefined();
    const table = inNovember(13, [far]).pass(13);
    expect(named(table, "the French army")).toBeUndefined();
    expect(points(named(table.pass(), "the French army").troops)).toBe(16);
  });
});

describe("the Cause", () => {
  test("rises on entering the south, and falls when the Prince leaves it", () => {
    const table = campaign([army(J, "Gloucester", 10, { arm: "horse", ...PRINCE }), army(G, "Hull", 1)]);
    expect(table.pass().state.tracks.cause).toBe(10);
    expect(table.order(J, "march", { to: "Worcester" }).pass().state.tracks.cause).toBe(8);
  });

  test("goes and comes with the town of Edinburgh, which its castle cannot take", () => {
    const table = campaign([
      army(J, "Edinburgh", 1),
      army(G, "Edinburgh", 3, { garrison: true }),
      army(G, "Prestonpans", 1),
    ]);
    table
      .order(J, "march", { to: "Falkirk" })
      .order(G, "detach", { units: ["government-1"] })
      .pass(2);
    expect(table.state.tracks.cause).toBe(8);
    expect(table.order(G, "march", { to: "Edinburgh" }, 2).pass().state.tracks.cause).toBe(6);
  });

  test("wanes monthly from November, unless there is an army in England", () => {
    const after = (date, place) =>
      campaign([army(J, place, 6), far])
        .on(date)
        .pass().state.tracks.cause;
    expect([
      after("1745-10-01", "Perth"),
      after("1745-11-01", "Berwick"),
      after("1746-02-01", "Wrexham"),
      after("1745-11-01", "Derby"),
    ]).toEqual([8, 7, 7, 8]);
  });

  test.each([
    [0, "1745-09-23", G],
    [20, "1745-09-23", J],
    [12, "1746-04-30", J],
    [8, "1746-04-30", "draw"],
    [7, "1746-04-30", G],
  ])("at %i on %s gives the game to %s", (cause, date, winner) => {
    expect(
      withCause(campaign([army(J, "Edinburgh", 1), far]), cause)
        .on(date)
        .pass().result.winner,
    ).toBe(winner);
  });

  test("is won by a week in London", () => {
    const table = campaign([army(J, "London", 6), far]);
    expect(table.pass(6).result).toBeNull();
    expect(table.pass().result.winner).toBe(J);
  });
});
