import { describe, expect, test } from "vitest";
import { army, campaign, PRINCE } from "../campaign.testing.ts";

const [J, G] = ["jacobite", "government"];

/** The Jacobites come from Ashbourne upon the Government at Derby. */
function atDerby(ours, theirs, others = [], faces = {}) {
  return campaign([army(J, "Ashbourne", ours, PRINCE), army(G, "Derby", theirs, { light: 3 }), ...others], { faces })
    .order(J, "march", { to: "Leicester" })
    .begin();
}

describe("contact", () => {
  test("stops enemies on a road, where each blocks the other", () => {
    const table = campaign([army(J, "Derby", 4), army(G, "Leicester", 4)]);
    table.order(J, "march", { to: "Leicester" }).order(G, "march", { to: "Derby" }).pass();
    const { spot } = table.force(J);
    expect(spot.miles + table.force(G).spot.miles).toBeCloseTo(25);
    expect(table.pass(2).force(J).spot).toEqual(spot);
    expect(table.order(J, "march", { to: "Derby" }).pass().force(J).spot.toward).toBeNull();
  });

  test("unanswered, a force withdraws from 3:2 and otherwise keeps its stance", () => {
    expect([atDerby(6, 4).asked(G).options[0].id, atDerby(5, 4).asked(G).options[0].id]).toEqual(["avoid", "stand"]);
  });

  test("an escape with pieces needs a 5", () => {
    const fights = (face) =>
      atDerby(6, 4, [], { escape: face }).answer(J, "attack").answer(G, "avoid").state.fights.length;
    expect([fights(4), fights(5)]).toEqual([1, 0]);
  });

  test("one against five gives way and delays nobody", () => {
    const table = atDerby(10, 2);
    expect(table.story()).toMatch(/gives way before/);
    expect(table.force(J).spot.miles).toBeCloseTo(3);
  });

  test("friends within a day's march join on a 4", () => {
    const parties = (joining) =>
      atDerby(6, 6, [army(G, "Lichfield", 1, { arm: "horse" })], { joining })
        .answer(J, "attack")
        .answer(G, "stand").state.fights[0].parties;
    expect([parties(3).length, parties(4).length]).toEqual([2, 3]);
  });
});

describe("after a battle", () => {
  test("the loser retires a day, leaves half his pieces and cannot attack, and the Cause moves", () => {
    const table = atDerby(6, 6).answer(J, "attack").answer(G, "stand").won(J);
    expect(table.force(G).spot).toEqual({ at: "Derby", toward: "Leicester", miles: 12 });
    expect([table.force(G).troops.light, table.force(J).troops.light, table.state.tracks.cause]).toEqual([2, 1, 10]);
    expect(() => table.order(G, "stance", { stance: "attack" })).toThrow(/cannot attack until 30 September/);
    expect(table.state.counts.battles).toBe(1);
  });

  test("a drawn attack goes back the way it came, and leaves the Cause alone", () => {
    const table = atDerby(6, 6).answer(J, "attack").answer(G, "stand").won("draw");
    expect([table.force(J).spot.at, table.state.tracks.cause]).toEqual(["Ashbourne", 8]);
  });

  test("with no road left he surrenders, and the Prince's capture ends the rising", () => {
    const table = campaign([army(J, "Dover", 4, PRINCE), army(G, "Canterbury", 4, { arm: "horse", grade: "raw" })]);
    table.order(G, "march", { to: "Dover" }).begin().answer(G, "attack").answer(J, "stand").won(G);
    expect(table.result).toMatchObject({ winner: G, reason: expect.stringMatching(/Prince Charles is a prisoner/) });
    expect(table.force(G).troops.units.map(({ grade }) => grade)).toEqual(["trained", "trained"]);
  });
});

describe("forts", () => {
  const before = (points) => campaign([army(J, "Inverness", points), army(G, "Inverness", 3, { garrison: true })]);

  test("are stormed once a week, by a larger force", () => {
    expect(() => before(3).order(J, "storm")).toThrow(/It takes 4 points/);
    expect(() => before(8).order(J, "besiege")).toThrow(/summoned or stormed/);
    const table = before(4).order(J, "storm").begin();
    expect(table.state.fights[0]).toMatchObject({ kind: "storm", situation: "direct-attack" });
    expect(() => table.won(G).order(J, "storm")).toThrow(/again until 29 September/);
    table.pass(6).order(J, "storm").begin().won(J);
    expect([table.force(G), table.state.places.Inverness.holder, table.state.tracks.cause]).toEqual([undefined, J, 9]);
  });

  test("may be summoned on the first terms", () => {
    const table = before(4).order(J, "summon").begin().answer(G, "surrender");
    expect(table.force(G).passage).toMatchObject({ safe: true, leaving: null });
  });
});
