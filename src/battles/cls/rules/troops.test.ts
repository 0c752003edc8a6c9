import { describe, expect, test } from "vitest";
import { charge, position, redcoat, scot } from "../geometry/position.testing.ts";

describe.each(["government-highlanders", "highland-militia"])("%s", (troops) => {
  const campbells = () => redcoat("campbells", troops, 24, [30, 12]);
  const picquets = () => scot("picquets", "irish-picquets", 24, [30, 16]);

  test("volley with every figure, are harder for guns to hit, and are never impetuous", () => {
    const units = [campbells(), picquets(), scot("gun", "french-artillery", 4, [38, 26])];
    const game = position(units, { impetuous: true }).turn();
    expect(game.rolls("cls.volley", "campbells")[0].label).toBe("Volley by 24 figures");
    expect(game.modifiers("cls.artillery", "gun")).toEqual({ "loose ranks": -1 });
    expect(game.rolls("cls.impetuous", "campbells")).toEqual([]);
  });

  test("are steadier when charging, frighten nobody, and recover at once from a Fall Back 1", () => {
    const attack = (faces) =>
      position([campbells(), redcoat("others", "line", 24, [30, 16], { side: "jacobite", facing: 0 })])
        .rolling({ "cls.morale": faces, "cls.melee": [6, 5, 1, 2, 6, 5, 1, 2] })
        .turn({ campbells: charge("others") });
    expect(attack(6).modifiers("cls.morale", "campbells")).toEqual({ charging: 1 });
    expect(attack(6).modifiers("cls.morale", "others")).toEqual({});
    expect(attack(2).story()).toContain("Campbells give ground: Fall Back 1.");
    expect(attack(2).unit("campbells").retreat).toBeNull();
  });
});

test.each([
  ["manchester", true],
  ["highland-militia", true],
  ["highlanders", false],
])("whether %s are finished by the loss of a third, with a leader at hand: %s", (troops, finished) => {
  const units = [
    redcoat("foot", "line", 24, [30, 12]),
    scot("target", troops, 15, [30, 16]),
    scot("prince", "leader", undefined, [30, 18]),
  ];
  expect(position(units).rolling({ "cls.volley": 4 }).turn().unit("target")).toMatchObject({
    figures: 10,
    removed: finished,
  });
});
