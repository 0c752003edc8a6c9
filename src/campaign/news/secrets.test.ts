import { describe, expect, test } from "vitest";
import { army, campaign } from "../campaign.testing.ts";
import { reportInWords } from "./wording.ts";

const [J, G] = ["jacobite", "government"];
const heard = (table, side, name) => table.look(side).view.reports.find((report) => report.name === name);

describe("news", () => {
  test("rides sixty miles a day to headquarters, and grows in the telling", () => {
    const table = campaign([army(J, "Derby", 10), army(G, "Bristol", 1)], { faces: { news: 6 } }).pass(2);
    expect(heard(table, G, "jacobite at Derby").source).toBe("seen");
    table.edit((state) => Object.assign(state.staffs.government, { reports: [] })).pass();
    expect(reportInWords(heard(table, G, "jacobite at Derby"), table.state.date)).toBe(
      "at Derby three days ago, 4,000-6,000 men",
    );
  });

  test("is seen at twelve miles, or twenty-four with horse, and a first sight stops the calendar", () => {
    const sighting = (arm) => {
      const table = campaign([army(J, "Kendal", 4), army(G, "Preston", 1, { arm })]);
      table.edit((state) => Object.assign(state.staffs.government, { reports: [] }));
      return table.order(J, "march", { to: "Lancaster" }).pass(2).look(G).view;
    };
    expect(sighting("foot").reports).toEqual([]);
    expect(sighting("foot").places.Lancaster.holder).toBe(G);
    expect(sighting("horse").stops).toEqual(["Jacobite at Kendal is seen at Lancaster today, about 1,000 men."]);
    expect(sighting("horse").places.Lancaster.holder).toBe(J);
  });

  test("may be the umpire's rumour, which looks like any other", () => {
    const rumour = { type: "rumour", side: J, place: "Kelso", points: 20, note: "To test their nerve." };
    const table = campaign([army(G, "Bristol", 1)]).act("umpire", rumour);
    expect(heard(table, J, "the Kelso levy")).toMatchObject({ source: "news", points: 20 });
    expect(JSON.stringify(table.look(J))).not.toMatch(/rumour|nerve\./);
    expect(() => table.act(J, rumour)).toThrow(/umpire alone/);
  });
});

describe.each([J, "spectator"])("what the %s is shown", (seat) => {
  const arrivals = [{ ...army(G, "Hull", 2), date: "1745-09-22" }];
  function week(change) {
    const table = campaign(
      [army(J, "Edinburgh", 10, { light: 2 }), army(G, "Edinburgh", 3, { garrison: true }), army(G, "London", 8)],
      { arrivals },
    );
    // The Jacobites' own dice are left to the seed, to show that the enemy's rolls do not shift them.
    table.load({ desertion: [] }).order(J, "besiege");
    change(table);
    while (table.state.date < table.state.ends - 211) table.act(table.due.includes(G) ? G : J, { type: "advance" });

    return JSON.stringify(table.look(seat));
  }
  let plain;

  test.each([
    [
      "orders",
      (table) => table.order(G, "detach", { units: ["government-3"] }, 2).order(G, "march", { to: "Oxford" }, 3),
    ],
    ["true forces", (table) => table.edit((state) => state.forces.at(-1).troops.units.pop())],
    ["secret dice", (table) => table.load({ arrivals: 4, news: 2, france: 2 })],
  ])("does not change with the enemy's %s", (_secret, change) => {
    plain ??= week(() => {});
    expect(week(change)).toBe(plain);
  });
});

test("a spectator sees no forces or reports, and the umpire sees both sides'", () => {
  const table = campaign([army(G, "Bristol", 1)]);
  expect(table.look("spectator").view).toMatchObject({ forces: [], reports: [], decisions: [], beliefs: null });
  expect(table.look().view.reports.map(({ side }) => side)).toEqual([J, G]);
});
