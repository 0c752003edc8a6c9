import { describe, expect, test } from "vitest";
import { isoDate } from "../../base/calendar.ts";
import { points } from "../../fight/troops.ts";
import { army } from "../campaign.testing.ts";
import { played } from "../played.testing.ts";

// Played through startGame.

const [J, G] = ["jacobite", "government"];
const regionOf = ({ view }, { spot }) => view.map.places.find(({ name }) => name === spot.at).region;

/** The garrison holds out until the summons named, and surrenders to it. Its captor leaves the walls empty. */
function surrendered(place, summons, others = [], more = {}) {
  const forces = [army(J, place, 10, { light: 2 }), army(G, place, 4, { garrison: true, arm: "horse" }), ...others];
  return played(forces, { faces: { "siege.breach": 6 }, ...more })
    .order(J, "besiege")
    .until(({ sieges }) => sieges[0]?.siege.question?.id === `summons-${summons}`)
    .answer(G, "surrender")
    .answer(J, "leave")
    .until(({ morning }) => morning);
}
const released = (war) => war.until(() => war.force(G).passage === null);

describe("the first terms", () => {
  test("[siege.terms] [campaign.safe-passage] lead past empty towns to the nearest garrison", () => {
    const war = surrendered("Carlisle", 1, [army(G, "York", 2, { garrison: true })]);
    expect(() => war.pass(2).order(G, "hold")).toThrow(/bound by its terms/);
    expect(war.force(G).passage.safe).toBe(true);
    expect(released(war).force(G).spot).toEqual(war.force(G, 2).spot);
  });

  test("[siege.terms] end on meeting an army on the road", () => {
    const war = surrendered("Carlisle", 1, [army(G, "Preston", 2)]).order(G, "march", { to: "Penrith" }, 2);
    const { date } = war.view;
    expect(released(war).view.date - date).toBeLessThan(4);
    expect(war.force(G).spot.toward).not.toBeNull();
  });

  test("[siege.terms] last a fortnight if no friend is reached, and nobody can attack meanwhile", () => {
    const war = surrendered("Carlisle", 1);
    const { date } = war.view;
    war.order(J, "march", { to: "Penrith", stance: "attack" });
    expect([released(war).view.date - date, war.view.counts.battles]).toEqual([14, 0]);
  });
});

describe("the later terms", () => {
  test("[siege.terms] the second protect for a week, and bind from Northern England until Southern England", () => {
    const war = surrendered("Carlisle", 2);
    expect(war.pass(6).force(G).passage.safe).toBe(true);
    expect(war.pass().force(G).passage.safe).toBe(false);
    war.until(() => regionOf(war, war.force(G)) === "Midlands");
    expect(() => war.order(G, "hold")).toThrow(/bound by its terms/);
    expect(regionOf(war, released(war).force(G))).toBe("Southern England");
  });

  test("[campaign.safe-passage] a scenario may name another region", () => {
    const regions = { "Northern England": { withdrawal: { government: "Wales" } } };
    const war = released(surrendered("Chester", 2, [], { regions }));
    expect(war.force(G).spot.at).toBe("Wrexham");
  });

  test("[siege.third-terms] the third thin the garrison, protect it all the way and bind it for two months", () => {
    const war = surrendered("York", 3);
    expect([points(war.force(G).troops), isoDate(war.force(G).paroleEnds)]).toEqual([3, "1745-12-01"]);
    war.until(() => !war.force(G).passage?.safe);
    expect([regionOf(war, war.force(G)), war.force(G).passage]).toEqual(["Southern England", null]);
    expect(() => war.order(G, "stance", { stance: "attack" })).toThrow(/on parole until 1 December/);
    war.until(({ date }) => isoDate(date) === "1745-12-01");
    expect(war.order(G, "stance", { stance: "attack" }).force(G).stance).toBe("attack");
  });
});

describe("troops on parole", () => {
  const paroled = (others) => released(surrendered("Worcester", 3, others));

  test("[campaign.parole] do not retake the town that they gave up", () => {
    const war = paroled().put(J, "Chester").order(G, "march", { to: "Worcester", intent: "garrison" }).pass(3);
    expect(war.force(G)).toMatchObject({ spot: { at: "Worcester", toward: null }, inside: false });
    expect([war.view.places.Worcester.walls, war.view.tracks[0].value]).toEqual([J, 9]);
  });

  test("[campaign.parole] block no retreat, and then give way", () => {
    const war = paroled([army(G, "Canterbury", 10, { arm: "horse" })]);
    // Rochester lies between Canterbury and London, and has no other road.
    war.put(J, "Canterbury").put(G, "Dover", 2).put(G, "Rochester");
    war.order(G, "march", { to: "Canterbury" }, 2).order(G, "march", { to: "Canterbury", stance: "stand" });
    war.begin().answer(G, "attack").answer(J, "stand");
    expect(war.view.fights[0].parties).toHaveLength(2);
    expect(war.won(G).force(J).spot).toMatchObject({ at: "Canterbury", toward: "Rochester" });
  });

  test("[campaign.parole] keep no enemy from a town, but may hold their own walls", () => {
    const war = paroled().put(G, "Derby").put(J, "Ashbourne").order(J, "march", { to: "Derby" }).pass();
    expect([war.view.places.Derby.holder, war.story().includes("gives way")]).toEqual([J, true]);
    expect(war.put(G, "Hull").order(G, "garrison").force(G).inside).toBe(true);
  });
});

describe("the truce", () => {
  const summoned = (besieger, garrison, start) =>
    played([army(besieger, "Stirling", 6, { light: 2 }), army(garrison, "Stirling", 2, { garrison: true })], {
      start,
      faces: { "siege.holdout": 6, "campaign.recruits": 4 },
    })
      .order(besieger, "besiege")
      .begin()
      .answer(garrison, "hold");
  const lowlandRolls = (war) =>
    war
      .rolls("campaign.recruits")
      .flatMap(({ label, modifiers }) => (/Lowlands/.test(label) ? [modifiers?.[0].by ?? 0] : []));

  test("[siege.truce] costs the next recruiting, though the castle has fallen by then, and no later one", () => {
    const war = summoned(J, G, "1745-10-05").answer(J, "offer").answer(G, "agree").pass(16);
    expect(war.view.places.Stirling.walls).toBe(J);
    expect(lowlandRolls(war.pass(42))).toEqual([-1, -1, 0, 0]);
  });

  test("[siege.truce] is not to be had by the Government, which would pay nothing for it", () => {
    expect(summoned(G, J, "1745-10-05").view.sieges[0].siege.progress.course.stage).toBe("trenches");
  });
});
