import { describe, expect, test } from "vitest";
import { isoDate } from "../../base/calendar.ts";
import { sitting } from "../../engine/sitting.testing.ts";
import { points } from "../../fight/troops.ts";
import { roll } from "../../index.ts";
import { army, campaign } from "../campaign.testing.ts";
import { routeFor } from "../map/itinerary.ts";

const [J, G] = ["jacobite", "government"];
const far = army(G, "Bristol", 1);

describe("time", () => {
  test("advance runs to the end of a march and then to Sunday, and says why it stopped", () => {
    const table = campaign([army(J, "Perth", 2), far]).order(J, "march", { to: "Dundee" });
    table.act(G, { type: "advance" }).act(J, { type: "advance" });
    expect(table.look(J)).toMatchObject({
      moment: "Tuesday 24 September 1745",
      view: { stops: ["Jacobite at Perth reaches Dundee."] },
    });
    expect(table.due).toEqual([J]);
    table.act(J, { type: "advance" });
    expect(table.look(G).prompt).toMatch(/It is Sunday/);
    expect(isoDate(table.state.date)).toBe("1745-09-29");
  });

  test("the standard campaign opens as the rules list it", () => {
    const { state } = sitting({ scenario: "forty-five" });
    expect(state.forces.map(({ troops }) => points(troops))).toEqual([15, 1, 4, 3, 1, 4, 2, 2, 1, 3, 4, 3, 2, 2, 8]);
    expect(state.places.Edinburgh).toMatchObject({ holder: J, walls: G });
    expect(["Blair Atholl", "Kelso", "Glasgow", "Doune"].map((name) => state.places[name].holder)).toEqual([
      J,
      J,
      G,
      G,
    ]);
    expect(state.forces.find(({ name }) => /Cope/.test(name)).order.route).toEqual(["Alnwick", "Newcastle"]);
  });
});

describe("routes", () => {
  test.each([
    ["Newcastle", "Carlisle", "highlanders", 53, 3],
    ["Newcastle", "Carlisle", "government-foot", 53, 9],
    ["Stamford", "London", "government-foot", 84, 8],
    ["Coventry", "St Albans", "government-foot", 68, 6],
    ["Perth", "Perth", "horse", 0, 0],
  ])("%s to %s at the pace of %s", (from, to, pace, miles, days) => {
    const { result } = roll("campaign.march", { from, to, pace });
    expect(result).toMatchObject({ miles, days });
    expect([result.route[0], result.route.at(-1)]).toEqual([from, to]);
  });

  test("a force arrives on the day foretold, with its halt and a day lost to a garrison", () => {
    const table = campaign([army(J, "Edinburgh", 4), army(G, "Carlisle", 2, { garrison: true })]);
    const march = { to: "Kendal", via: ["Carlisle"] };
    const { view, books } = table.look(J);
    expect(routeFor(view, table.force(J), march, books)).toMatchObject({ miles: 126, days: 11 });
    expect(table.order(J, "march", march).pass(10).force(J).order.type).toBe("march");
    expect(table.pass().force(J).spot).toEqual({ at: "Kendal", toward: null, miles: 0 });
    expect([table.state.places.Penrith.holder, table.state.places.Carlisle.holder]).toEqual([J, G]);
  });
});

describe("a day's march", () => {
  const milesOf = (troops, march = {}, weather = "clear") => {
    const table = campaign([army(J, "Perth", 4, troops), far], { faces: { "forced-march": 2 } });
    table.edit((state) => Object.assign(state, { weather }));
    return (
      Math.round(
        table
          .order(J, "march", { to: "Stirling", ...march })
          .pass()
          .force(J).spot.miles * 10,
      ) / 10
    );
  };

  test("goes at the slowest pace, which snow halves for all but Highlanders", () => {
    expect(
      [{ arm: "horse" }, { arm: "highland" }, {}, { arm: "horse", light: 1 }, { heavy: 1 }].map((troops) =>
        milesOf(troops),
      ),
    ).toEqual([24, 18, 15, 15, 8]);
    expect([milesOf({}, {}, "snow"), milesOf({ arm: "highland" }, {}, "snow")]).toEqual([7.5, 18]);
  });

  test("may be forced by Highlanders, at a point for a 1", () => {
    expect(milesOf({ arm: "highland" }, { forced: true })).toBe(27);
    expect(() => milesOf({}, { forced: true })).toThrow(/at least 50% Highland/);
    const table = campaign([army(J, "Perth", 4, { arm: "highland" }), far], { faces: { "forced-march": 1 } });
    expect(points(table.order(J, "march", { to: "Stirling", forced: true }).pass().force(J).troops)).toBe(3);
  });

  test("is put off by Wade, who needs one less each day", () => {
    const table = campaign([army(G, "York", 4, { commanders: [{ name: "Marshal Wade" }] })], {
      faces: { sluggard: 3 },
    });
    expect(table.order(G, "march", { to: "Hull" }).pass(2).force(G).spot.toward).toBeNull();
    expect(table.pass().load({ sluggard: 1 }).pass().force(G).spot.miles).toBeCloseTo(24);
  });

  test("meets snow only in winter", () => {
    const weather = (saturday) =>
      campaign([far], { faces: { weather: 6 } })
        .on(saturday)
        .pass().state.weather;
    expect([weather("1745-11-23"), weather("1745-12-07")]).toEqual(["heavy-rain", "snow"]);
  });
});

describe("orders", () => {
  test("divide, shelter and reunite a force, and leave and spike its pieces", () => {
    const table = campaign([army(G, "Dover", 6, { light: 3 })]);
    expect(() => table.order(G, "garrison")).toThrow("The walls of Dover have room for 2 points, not 6.");
    table.order(G, "detach", { units: ["government-1"], light: 1 }).order(G, "garrison", {}, 2);
    expect(table.force(G, 2)).toMatchObject({ inside: true, name: "the garrison of Dover", troops: { light: 1 } });
    table
      .order(G, "join", { into: "government-force-1" }, 2)
      .order(G, "leave-pieces", { light: 2 })
      .order(G, "spike-pieces", { light: 1 });
    expect([points(table.force(G).troops), table.force(G).troops.light, table.state.places.Dover.light]).toEqual([
      6, 0, 2,
    ]);
    expect(table.order(G, "take-pieces", { light: 2 }).force(G).troops.light).toBe(2);
  });

  test("name what is wrong", () => {
    const table = campaign([army(J, "Perth", 2), far]);
    expect(() => table.order(J, "march", { to: "Carlile" })).toThrow(/Did you mean "Carlisle"/);
    expect(() => table.act(J, { type: "hold", force: "government-force-1" })).toThrow(/You have no force/);
  });

  test("ship four points a week, and ships turn back from a lost port", () => {
    const table = campaign([army(G, "London", 4), army(G, "Hull", 1)], { faces: { shipping: 1 } });
    table.order(G, "embark", { to: "Berwick" });
    expect(() => table.order(G, "embark", { to: "Berwick" }, 2)).toThrow(/only 0 points/);
    table.pass().edit((state) => Object.assign(state.places.Berwick, { holder: J }));
    expect(table.pass(4).force(G).voyage.to).toBe("London");
    expect(table.pass(4).force(G)).toMatchObject({ voyage: null, spot: { at: "London" } });
  });
});
