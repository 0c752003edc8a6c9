import { describe, expect, test } from "vitest";
import { dayAndMonth } from "../../base/calendar.ts";
import { points } from "../../fight/troops.ts";
import { army } from "../campaign.testing.ts";
import { played } from "../played.testing.ts";

// What a player is told, beside what then happens. Played through startGame.

const [J, G] = ["jacobite", "government"];
const far = army(G, "Bristol", 1);

describe("a forced march", () => {
  const FORCED = { to: "Stirling", forced: true };
  const units = [
    { name: "Camerons", arm: "highland" },
    { name: "Keppoch's", arm: "highland" },
    { name: "Perth's" },
    { name: "Ogilvy's" },
  ];
  const mixed = (more) =>
    played([{ ...army(J, "Perth", 8), units, ...more }, far], { faces: { "campaign.forced-march": 2 } });

  test("[campaign.forced-march] [campaign.whole-army] is for a whole army without pieces, half of whose foot is Highland", () => {
    expect(mixed().order(J, "march", FORCED).pass().force(J).spot.miles).toBeCloseTo(22.5);
    expect(() => mixed({ units: units.slice(1) }).order(J, "march", FORCED)).toThrow(/at least 50% Highland/);
    expect(() => mixed({ light: 1 }).order(J, "march", FORCED)).toThrow(/No guns/);
  });

  test("[campaign.whole-army] is refused for a week to one clan, whichever part is called the detachment", () => {
    const war = mixed().order(J, "detach", { units: ["jacobite-1"] });
    expect(() => war.pass(6).order(J, "march", FORCED, 3)).toThrow(/detachment until 29 September/);
    expect(war.pass().order(J, "march", FORCED, 3).force(J, 3).order.forced).toBe(true);
    const left = mixed().order(J, "detach", { units: ["jacobite-2", "jacobite-3", "jacobite-4"] });
    expect(() => left.order(J, "march", FORCED)).toThrow(/moves as a whole/);
  });

  test("[campaign.forced-march] that melts a force away reaches nothing, and its commander rides on", () => {
    const clan = army(J, "Ashbourne", 1, { arm: "highland", commanders: [{ name: "Lochiel" }] });
    const war = played([clan, army(J, "Preston", 2), far], { faces: { "campaign.forced-march": 1 } });
    war.order(J, "march", { to: "Derby", forced: true }).pass();
    expect(war.story()).not.toMatch(/reaches|is taken/);
    expect([war.force(J), war.view.places.Derby.holder, war.view.prisoners]).toEqual([undefined, G, []]);
    expect(war.force(J, 2).troops.commanders).toMatchObject([{ name: "Lochiel" }]);
  });
});

test("[campaign.marching] [campaign.shipping] a force is due on the first morning that finds it there", () => {
  const war = played([army(J, "Perth", 2), army(G, "London", 2)]);
  war.order(J, "march", { to: "Aberdeen" }).order(G, "embark", { to: "Hull" });
  war.until(() => war.force(J).order.type === "hold" || war.force(G).spot.at === "Hull");
  const first = war.view.date;
  war.until(() => war.force(J).order.type === "hold" && war.force(G).spot.at === "Hull");
  const promised = [...war.story().matchAll(/due (?:at Hull )?on (\d+ \w+)/g)].map(([, date]) => date);
  expect(promised.toSorted()).toEqual([first, war.view.date].map(dayAndMonth).toSorted());
});

describe("a contact", () => {
  const met = () =>
    played([army(J, "Derby", 8, { arm: "highland" }), army(G, "Ashbourne", 8, { arm: "horse" })])
      .order(G, "march", { to: "Derby" })
      .begin();

  test.each([
    ["stand", "they stand"],
    ["attack", "they attack"],
  ])("[campaign.contact] quotes the odds of the battle that follows if the enemy's answer is %s", (answer, words) => {
    const war = met();
    const quoted = new RegExp(`(\\d+%) if ${words}`).exec(war.note(G, "Attack"))[1];
    expect(war.answer(G, "attack").answer(J, answer).note(G, "Fight a quick battle")).toContain(`${quoted} for you`);
  });

  test("[campaign.cause] is told in words that are true for the side that lost it", () => {
    expect(met().answer(G, "attack").answer(J, "stand").won(J).story(G)).toContain("the Jacobites have won a battle");
  });
});

test("[campaign.orders] a garrison takes the commander and the guns that are sent with it", () => {
  const war = played([army(G, "York", 6, { light: 3, commanders: [{ name: "Huske" }, { name: "Hawley" }] })]);
  const { troops } = war.order(G, "garrison", { units: ["government-1"], light: 2, commanders: ["Huske"] }).force(G, 2);
  expect([points(troops), troops.light, troops.commanders[0].name, war.force(G).troops.light]).toEqual([
    2,
    2,
    "Huske",
    1,
  ]);
  expect(() => war.order(G, "garrison", { units: ["government-2"], light: 2 })).toThrow(/more than the 1 light piece/);
});

test("[campaign.umpire] a rumour names a real force, is as old as its ride, and takes the place of the last report", () => {
  const war = played([army(G, "Bristol", 2), army(G, "London", 12)]).pass(6);
  const before = war.game.view(J).view.reports;
  war.act("umpire", { type: "rumour", side: J, place: "Kelso", points: 10, note: "A drover's tale." });
  const { reports, date } = war.game.view(J).view;
  expect(reports.map(({ id, name }) => [id, name])).toEqual(before.map(({ id, name }) => [id, name]));
  expect(reports[1]).toMatchObject({ name: "government at London", spot: { at: "Kelso" }, points: 10, source: "news" });
  expect(reports[1].date).toBeLessThan(date - 1);
});
