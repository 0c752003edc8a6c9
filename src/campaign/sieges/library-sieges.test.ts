import { describe, expect, test } from "vitest";
import { points } from "../../fight/troops.ts";
import { startGame } from "../../index.ts";
import { SIEGE_SYSTEMS } from "../../sieges/index.ts";
import { army } from "../campaign.testing.ts";
import { orderWarning } from "../orders/order-checks.ts";
import { played } from "../played.testing.ts";

const [J, G] = ["jacobite", "government"];
const [NERVE, BOXES, STEPS, BATTERY] = SIEGE_SYSTEMS.slice(1).map(({ id }) => id);
const STEADY = { "works.nerve": 10, "works.betrayal": 5, "works.scouts": 3, "works.lone-battery": 1, "works.boxes": 1 };

function besieging(system, { place = "Carlisle", others = [], faces = {}, garrison = 4, ...more } = {}) {
  const within = garrison > 0 ? [army(G, place, garrison, { garrison: true })] : [];
  return played([army(J, place, 12, { light: 2 }), ...within, ...others], {
    siegeSystems: { [place]: system },
    faces: { ...STEADY, ...faces },
    ...more,
  }).order(J, "besiege");
}
const siegeIn = ({ view }) => view.sieges[0]?.siege;
const relaid = (war, days = 1) => war.order(J, "hold").pass(days).order(J, "besiege").begin();

describe("a siege laid again", () => {
  test("[siege.starting-again] has no second first summons or immediate assault, until a month has gone", () => {
    const war = besieging("siege").until(({ sieges }) => sieges[0]?.siege.question?.id === "assault-or-dig");
    war.answer(J, "assault").won(G);
    expect(siegeIn(relaid(war))).toMatchObject({ question: null, progress: { course: { stage: "trenches" } } });
    expect(siegeIn(relaid(war)).question).toBeNull();
    expect(siegeIn(relaid(war, 32)).question.id).toBe("approach");
  });

  test("[siege.starting-again] [works.nerve] does not try the governor's nerve again, or offer an assault at once", () => {
    const war = relaid(relaid(besieging(NERVE).pass()));
    expect([war.view.counts.sieges, war.rolls("works.nerve").length, war.rolls("works.scouts").length]).toEqual([
      3, 1, 1,
    ]);
  });

  test("[siege.starting-again] offers no second storm as the one battery comes up", () => {
    const war = relaid(besieging(BATTERY).pass(4)).until(
      ({ decisions, sieges }) => decisions[0] || sieges[0].siege.progress.placed,
    );
    expect(war.view.decisions).toEqual([]);
  });
});

test("[works.lone-storm] a storm that fails as the guns come up is not offered again next day", () => {
  const war = besieging(BATTERY, { faces: { "works.lone-storm": 1 } }).until(({ decisions }) => decisions[0]);
  expect(war.answer(J, "storm").pass().begin().view.decisions).toEqual([]);
});

describe.each([NERVE, BOXES, STEPS, BATTERY])("under %s", (system) => {
  test("[works.sally] a garrison sallies once a week, and the calendar keeps step", () => {
    const war = besieging(system).pass(2).order(G, "sally").begin();
    expect(war.view.fights[0]).toMatchObject({ kind: "sally", attacker: G });
    expect(() => war.won(J).order(G, "sally")).toThrow("It cannot sally again until 1 October.");
    expect(war.view.sieges[0].summoned + siegeIn(war).day).toBe(war.view.date - 1);
    expect(war.pass(6).order(G, "sally").begin().view.fights).toHaveLength(1);
  });

  test.each(["attack", "stand"])(
    "[campaign.relief] an assault that wins takes the place, where the relief's answer is %s",
    (answer) => {
      const war = besieging(system, { place: "Inverness", others: [army(G, "Nairn", 6, { arm: "horse" })] }).pass();
      war.order(G, "march", { to: "Inverness" }, 2).begin().answer(G, answer).answer(J, "assault").won(J);
      expect([war.view.places.Inverness.walls, war.force(G), war.view.sieges]).toEqual([J, undefined, []]);
    },
  );
});

test.each([
  [NERVE, { foraged: 1 }],
  [BOXES, { depot: false }],
  [STEPS, { gained: 2 }],
  [BATTERY, { bombardments: 5 }],
])("[works.sally] a victorious sally sets back a siege under %s", (system, progress) => {
  const war = besieging(system, { faces: { "works.argument": 6 } }).pass(9);
  expect(siegeIn(war.order(G, "sally").begin().won(G).pass(2)).progress).toMatchObject(progress);
});

test("[works.sally] in a siege played alone, the garrison sallies and is then asked its question again", () => {
  const game = startGame("newcastle", { seed: 1 });
  game.act(G, { type: "answer", option: "sally" });
  game.act("umpire", { type: "table-result", fight: "fight-1", result: { winner: G } });
  expect(game.view(G).choices.map(({ action }) => action.option)).toEqual(["hold", "parade", "lie-low"]);
  expect(game.view(G).view.siege.progress.foraged).toBe(1);
});

test.each([
  ["attack", "stand"],
  ["stand", "attack"],
])(
  "[works.nerve] [campaign.relief] a beaten relief costs the governor 2, when the answers are %s and %s",
  (relief, besieger) => {
    const war = besieging(NERVE, { others: [army(G, "Penrith", 6, { arm: "horse" })] }).pass();
    war.load({ "works.nerve": 6 }).order(G, "march", { to: "Carlisle" }, 2).begin();
    expect(war.answer(G, relief).answer(J, besieger).won(J).force(G).passage.safe).toBe(true);
  },
);

test("[works.supplies] a garrison that has been reinforced has four weeks' food", () => {
  const weeks = (reinforce) => {
    const forces = [
      army(J, "Penrith", 12, { arm: "horse" }),
      army(G, "Carlisle", 4, { garrison: true }),
      army(G, "Carlisle", 2),
    ];
    const war = played(forces, { siegeSystems: { Carlisle: NERVE }, faces: STEADY });
    if (reinforce) war.order(G, "garrison", {}, 2);
    else war.put(G, "York", 2);
    return /has food for (\d) more/.exec(
      war.order(J, "march", { to: "Carlisle", intent: "besiege" }).pass(8).story(),
    )[1];
  };
  expect([weeks(false), weeks(true)]).toEqual(["5", "3"]);
});

describe("the militia of four boxes", () => {
  const arrived = (intent) =>
    played([army(J, "Penrith", 12, { arm: "horse" }), army(G, "London", 1)], {
      siegeSystems: { Carlisle: BOXES },
      faces: { ...STEADY, "works.boxes-week": 6 },
    })
      .order(J, "march", { to: "Carlisle", intent })
      .pass();

  test("[works.boxes] [campaign.militia] holds a city that has no garrison, and is counted once", () => {
    const war = arrived("besiege");
    expect([war.view.places.Carlisle.walls, points(war.force(G, 2).troops), siegeIn(war).progress.militia]).toEqual([
      G,
      2,
      0,
    ]);
    expect(war.until(({ sieges }) => sieges.length === 0).story()).toContain("Carlisle falls for want of defenders");
    expect(war.rolls("works.boxes-week")).toHaveLength(24 / 6);
  });

  test("[campaign.militia] will not march, and goes home when the enemy does", () => {
    const war = arrived("hold");
    expect(() => war.order(G, "march", { to: "Hexham" }, 2)).toThrow(/only on its own walls/);
    expect(war.order(J, "march", { to: "Penrith" }).pass(2).force(G, 2)).toBeUndefined();
  });

  test("[campaign.militia] stands beside the garrison against an assault", () => {
    const war = besieging(BOXES, { place: "Inverness", others: [army(G, "Nairn", 6, { arm: "horse" })] }).pass();
    war.order(G, "march", { to: "Inverness" }, 2).begin().answer(G, "stand").answer(J, "assault");
    expect(war.view.fights[0].parties.map(({ troops }) => points(troops))).toEqual([12, 6]);
  });
});

test.each(["siege", BATTERY])(
  "[siege.too-weak] detaching the guns under %s is warned of, and ends the siege",
  (system) => {
    const war = besieging(system).pass(2);
    const { view, books } = war.game.view(J);
    const detach = { type: "detach", force: "jacobite-force-1", units: ["jacobite-1"] };
    expect(orderWarning(view, detach, books)).toBeNull();
    expect(orderWarning(view, { ...detach, light: 2 }, books)).toMatch(/^This would end the siege of Carlisle/);
    expect(war.act(J, { ...detach, light: 2 }).pass().view.sieges).toEqual([]);
  },
);
