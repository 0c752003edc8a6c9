import { describe, expect, test } from "vitest";
import { sitting } from "../engine/sitting.testing.ts";
import { undo } from "../engine/undo.ts";
import { army, campaign } from "./campaign.testing.ts";
import { reportInWords } from "./news/wording.ts";

const [J, G] = ["jacobite", "government"];

describe("Wade's slow start", () => {
  const WADE = { commanders: [{ name: "Marshal Wade" }] };
  const camp = (...others) => campaign([army(G, "York", 6, WADE), ...others], { faces: { sluggard: 1 } });
  const detach = (table, more) => table.order(G, "detach", { units: ["government-1"], ...more });

  test.each([
    ["a detachment", {}, 2],
    ["the army that he has just left", { commanders: ["Marshal Wade"] }, 1],
  ])("holds back %s, but only once", (_who, share, number) => {
    const table = detach(camp(), share).order(G, "march", { to: "London" }, number).pass(4);
    expect(table.force(G, number).spot).toMatchObject({ at: "York", toward: null });
    table.pass().order(G, "hold", {}, number).pass().order(G, "march", { to: "London" }, number).pass();
    expect(table.force(G, number).movedOn).toBe(table.state.date - 1);
  });

  test("is not escaped by joining a force that is on the march", () => {
    const table = camp(army(G, "York", 2)).edit((state) => Object.assign(state.forces.at(-1), { underWay: true }));
    table.order(G, "join", { into: "government-force-2" }).order(G, "march", { to: "London" }, 2).pass();
    expect(table.force(G, 2).spot.toward).toBeNull();
  });
});

test("ending a march under a garrison's guns saves no time in passing it", () => {
  const marching = (to) =>
    campaign([army(J, "Penrith", 4, { arm: "horse" }), army(G, "Carlisle", 2, { garrison: true })])
      .order(J, "march", { to })
      .pass();
  const straight = marching("Moffat").pass().force(J).spot;
  const broken = marching("Carlisle").order(J, "march", { to: "Moffat" }).pass().force(J).spot;
  expect(broken.miles).toBeCloseTo(straight.miles);
});

describe("under nerve and betrayal", () => {
  const commanders = [{ name: "Colonel Durand", grade: "B" }];
  const siege = (garrison, more) =>
    campaign([army(J, "Carlisle", 12), army(G, "Carlisle", garrison, { garrison: true, commanders })], {
      siegeSystems: { Carlisle: "nerve-and-betrayal" },
      ...more,
    }).order(J, "besiege");

  test("the besieger is shown nothing of the garrison's strength but his scouts' count", () => {
    const [weak, strong] = [2, 7].map((garrison) => JSON.stringify(siege(garrison).begin().look(J)));
    expect(weak === strong).toBe(true);
    const { view } = siege(7).pass().look(J);
    expect(view.reports[0].men).toBe(view.sieges[0].siege.progress.believed);
    expect(reportInWords(view.reports[0], view.date)).toContain("perhaps");
  });

  test("a scenario can make the governor timid", () => {
    const holds = (circumstances) => siege(3, { circumstances }).load({ "works.nerve": 1 }).pass().state.sieges.length;
    expect([holds({}), holds({ Carlisle: { timid: true } })]).toEqual([1, 0]);
    expect(() => siege(3, { circumstances: { Derby: { loyalty: 1 } } })).toThrow(/Derby has no walls/);
  });
});

describe("the calendar", () => {
  test("does not stop for a levy that is pushed along", () => {
    const table = campaign([army(J, "Kendal", 10), army(G, "Lancaster", 1)]);
    table.order(J, "march", { to: "Wigan" }).pass(2);
    expect(table.force(G).spot).not.toMatchObject({ at: "Lancaster", toward: null });
    expect(table.look(G).view.stops.join()).not.toContain("gives way");
  });

  test("says how a meeting ended", () => {
    const table = campaign([army(J, "Kendal", 4), army(G, "Lancaster", 4)]);
    table.order(J, "march", { to: "Wigan" }).pass(2);
    expect(table.look(J).prompt).toContain("Neither side attacks at Lancaster");
  });

  test("waits for a side that takes back its advance, and the enemy is none the wiser", () => {
    const table = campaign([army(J, "Perth", 4), army(G, "London", 4)]);
    const { date } = table.state;
    expect(() => table.act(J, { type: "recall" })).toThrow(/waiting for you/);
    const before = JSON.stringify(table.act(J, { type: "advance" }).order(G, "hold").look(G));
    table.act(J, table.look(J).choices[0].action).order(J, "march", { to: "Dundee" });
    expect(JSON.stringify(table.look(G))).toBe(before);
    expect(table.act(G, { type: "advance" }).due).toEqual([J]);
    expect(table.state.date).toBe(date);
  });
});

describe("what the enemy is not told", () => {
  const forceOf = (table, words) => table.state.forces.find(({ name }) => name.includes(words));

  test("that the other side has given the word: his own undo stays free, and leaves that word standing", () => {
    const table = sitting({ scenario: "forty-five" });
    table.act("government", { type: "stance", force: forceOf(table, "Cope").id, stance: "attack" });
    const before = table.look("government");
    table.act("jacobite", { type: "advance" });
    expect([before.undo, table.look("government")]).toEqual(["free", before]);
    table.save = undo(table.game, table.save, "government");
    expect([forceOf(table, "Cope").stance === "attack", table.due]).toEqual([false, ["government"]]);
  });

  test("that a force has melted away on a forced march", () => {
    const table = sitting({ scenario: "forty-five" }).rolling({ "campaign.forced-march": 1 });
    const { id, name } = forceOf(table, "Tullibardine");
    table.act("jacobite", { type: "march", force: id, to: "Perth", forced: true }).act("umpire", { type: "wait" });
    expect(forceOf(table, "Tullibardine")).toBeUndefined();
    expect(table.look("government").view.reports.map((report) => report.name)).toContain(name);
  });
});

describe("at a walled town", () => {
  const approaching = (from, place) => {
    const table = campaign([army(J, from, 8, { light: 2 }), army(G, place, 2, { garrison: true })]);
    table.order(J, "march", { to: place, intent: "besiege" });
    for (let day = 0; day < 9 && !table.asked(G); day++) table.begin();
    return table;
  };

  test("a garrison that evacuates keeps its troops, though the besieger comes by the only road", () => {
    const table = approaching("York", "Hull").answer(G, "evacuate");
    expect(table.force(G)).toMatchObject({ inside: false, spot: { at: "Hull", toward: "York" } });
  });

  test("a besieger who is beaten outside it falls back the way he came", () => {
    const table = approaching("Penrith", "Carlisle").answer(G, "fight").won(G);
    expect([table.force(J).spot.at, table.force(J).spot.toward]).toContain("Penrith");
  });

  test("the militia holds the walls when the last regular has fallen in a sally", () => {
    const table = campaign([army(J, "Carlisle", 12, { light: 2 }), army(G, "Carlisle", 1, { garrison: true })], {
      siegeSystems: { Carlisle: "four-boxes" },
    });
    table.order(J, "besiege").pass().order(G, "sally").begin();
    const result = { winner: J, weakened: ["government-1"] };
    table.act("umpire", { type: "table-result", fight: table.state.fights[0].id, result });
    expect(table.state.sieges).toHaveLength(1);
    expect(table.force(G).troops.units.map(({ name }) => name)).toContain("Carlisle militia");
    expect(table.force(G).troops.units.map(({ id }) => id)).not.toContain("government-1");
  });
});
