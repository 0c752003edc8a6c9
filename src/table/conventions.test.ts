import { describe, expect, test } from "vitest";
import { lineUp, runAt } from "./contact.ts";
import { faceCharged, headsWithin, inArc } from "./faces.ts";
import { keepsTo, terrainAt, terrainBetween, terrainNear } from "./ground.ts";
import { between, pointAt } from "./measure.ts";
import { advance, hitName, obstruction, slide, terrainCrossed } from "./moves.ts";
import { gap, overlaps, rangeTo, standing, touches } from "./rect.ts";
import { steer } from "./routes.ts";
import { among, field, unit } from "./shapes.testing.ts";
import { seesAllRound, sightBlock } from "./sight.ts";
import { box } from "./zones.ts";

const at = (x, y) => pointAt([x, y]);
const line = (kind, ...points) => ({ kind, points });
const RIVER = line("river", [0, 18], [20, 18], [48, 18]);

describe("units and measuring", () => {
  test("units may touch but not overlap, nor hang over the edge", () => {
    const others = among([unit("Barrell's", 10, 10)]);
    expect(obstruction(unit("a", 14, 10), others)).toBeNull();
    expect(hitName(obstruction(unit("a", 13.9, 10), others))).toBe("Barrell's");
    expect(obstruction(unit("a", 2, 1), others)).toBeNull();
    expect(hitName(obstruction(unit("a", 2, 1, 10), others))).toBe("the table's edge");
  });

  test("distance is edge to edge, and range is from the middle of the front", () => {
    const [firer, target] = [unit("a", 10, 20), unit("b", 15, 14)];
    expect(rangeTo(firer, target)).toBe(500);
    expect(gap(firer, target)).toBe(412);
  });

  test("a line advances shoulder to shoulder at any facing", () => {
    for (let facing = 0; facing < 360; facing += 7) {
      const left = unit("a", 24, 18, facing);
      const right = { ...standing(left, advance(left, facing + 90, 400, among([]))), id: "b" };
      expect(advance(left, facing, 600, among([right])).hit).toBeNull();
    }
  });
});

describe("arc and sight", () => {
  const [firer, target] = [unit("a", 24, 30), unit("b", 24, 6, 180)];
  const sees = (kind, area, from = firer, to = target) => !sightBlock(field({ kind, points: area }), from, to, []);

  test("the arc opens 45 degrees to each side", () => {
    expect([38, 38.1, 10, 9.9].map((x) => inArc(firer, unit("b", x, 20)))).toEqual([true, false, true, false]);
    expect(inArc(firer, unit("b", 28, 30))).toBe(false);
    expect(inArc(firer, unit("b", 24, 34))).toBe(false);
    expect(inArc(firer, unit("b", 24, 28, 180))).toBe(true);
    expect([at(30, 24), at(30.1, 24)].map((to) => headsWithin(firer, to, 45))).toEqual([true, false]);
  });

  test("a unit on the range line blocks sight, but not a mortar's", () => {
    const screen = unit("screen", 25.5, 18);
    expect(sightBlock(field(), firer, target, [firer, target, screen])).toEqual({ what: "unit", unit: screen });
    expect(sightBlock(field(), firer, target, [unit("aside", 26, 18)])).toBeNull();
    expect(sightBlock(field(), firer, target, [])).toBeNull();
  });

  test.each(["woods", "building", "hill"])("sight enters and leaves %s but does not cross", (kind) => {
    expect(sees(kind, box(20, 15, 28, 20))).toBe(false);
    expect(sees(kind, box(20, 2, 28, 20))).toBe(true);
    expect(sees(kind, box(20, 15, 28, 34))).toBe(true);
    expect(sees(kind, box(25, 15, 32, 20))).toBe(true);
  });

  test("standing on one hill is no help in seeing over another", () => {
    const hills = field(
      { kind: "hill", points: box(20, 26, 28, 34) },
      { kind: "hill", name: "the ridge", points: box(20, 15, 28, 20) },
    );
    expect(hitName(sightBlock(hills, firer, target, []))).toBe("the ridge");
    expect(seesAllRound(hills, firer, target)).toBe(false);
    expect(seesAllRound(hills, firer, unit("behind", 24, 34))).toBe(true);
  });

  test("a ravine stops everybody and hides nothing", () => {
    const ground = field(line("ravine", [0, 18], [48, 18]));
    expect(sightBlock(ground, firer, target, [])).toBeNull();
    expect(slide(firer, at(24, 10), among([], ground))).toMatchObject({ y: 2000, hit: { what: "terrain" } });
    expect(hitName(obstruction(unit("a", 24, 18), among([], ground)))).toBe("the ravine");
  });
});

describe("charges", () => {
  const target = unit("b", 24, 18);

  test.each([
    [24, 10, "front"],
    [29, 14, "front"],
    [29.1, 14, "right"],
    [18.9, 14, "left"],
    [29, 22, "right"],
    [28.9, 22, "rear"],
  ])("from %d, %d the middle of the charger's front finds the %s", (x, y, face) => {
    expect(faceCharged(unit("a", x, y - 1, 180), target)).toBe(face);
  });

  test("the charger lines up flush, and shifts along when a neighbour is in the way", () => {
    const charger = unit("a", 26, 10, 200);
    expect(lineUp(charger, target, "front", among([target]))).toEqual({ x: 2400, y: 1600, facing: 180 });
    expect(lineUp(charger, target, "left", among([target]))).toEqual({ x: 2100, y: 1800, facing: 90 });
    expect(lineUp(charger, target, "front", among([target, unit("c", 21, 16)]))).toMatchObject({ x: 2500 });
  });

  test("a face that is taken has no room for a second attacker", () => {
    expect(lineUp(unit("a", 26, 10, 180), target, "front", among([target, unit("first", 24, 16, 180)]))).toBeNull();
  });

  test("a run arrives, falls short, is blocked, or has nothing ahead", () => {
    const charger = unit("a", 24, 10, 180);
    expect(runAt(charger, target, 600, among([target]))).toMatchObject({ arrives: true, distance: 600 });
    expect(runAt(charger, target, 590, among([target]))).toMatchObject({ arrives: false, hit: null });
    const wall = unit("wall", 24, 14, 0, { width: 1200 });
    expect(runAt(charger, target, 900, among([target, wall]))).toMatchObject({ arrives: false, hit: { unit: wall } });
    expect(runAt({ ...charger, facing: 0 }, target, 900, among([target]))).toBeNull();
  });

  test("a unit that does not charge stops an inch off, and one already nearer may only draw away", () => {
    const wary = { ...among([target]), berth: () => 100 };
    expect(gap(standing(target, slide(unit("a", 24, 10, 180), at(24, 17), wary)), target)).toBe(100);
    expect(slide(unit("a", 24, 15.5, 180), at(24, 15.8), wary).distance).toBe(0);
    expect(slide(unit("a", 24, 15.5, 180), at(24, 12), wary).hit).toBeNull();
  });
});

describe("terrain", () => {
  test.each(["ford", "bridge"])("a river is crossed at a %s and nowhere else", (kind) => {
    const banks = among([], field(RIVER, line(kind, [20, 15], [20, 21])), ["river"]);
    expect(slide(unit("a", 20, 24), at(20, 12), banks).hit).toBeNull();
    expect(hitName(slide(unit("a", 21, 24), at(21, 12), banks).hit)).toBe("the river");
  });

  test("a march keeps to a road only if it never leaves it", () => {
    const ground = field(line("road", [10, 30], [10, 20], [10, 10], [30, 10]));
    expect(keepsTo(ground, "road", at(10, 28), at(10.5, 12))).toBe(true);
    expect(keepsTo(ground, "road", at(10, 20), at(20, 10))).toBe(false);
  });

  test("walls lie between, near and across", () => {
    const ground = field(line("wall", [10, 18], [20, 18]));
    expect(terrainBetween(ground, "wall", at(15, 20), at(15, 10))).toHaveLength(1);
    expect(terrainBetween(ground, "wall", at(21, 20), at(21, 10))).toHaveLength(0);
    expect([22.2, 22.3].map((y) => terrainNear(ground, "wall", unit("a", 15, y), 300) !== null)).toEqual([true, false]);
    expect([21, 22].map((x) => terrainCrossed(ground, "wall", unit("a", x, 24), at(x, 10)) !== null)).toEqual([
      true,
      false,
    ]);
    expect(terrainAt(ground, "wall", at(15, 18.1))).not.toBeNull();
  });
});

describe("finding a way", () => {
  const cup = [
    [14, 12],
    [34, 12],
    [34, 26],
    [31, 26],
    [31, 15],
    [17, 15],
    [17, 26],
    [14, 26],
  ];
  test.each([
    ["out of a bay in a lake", [{ kind: "lake", points: cup }], []],
    ["to a distant ford", [RIVER, line("ford", [40, 15], [40, 21])], []],
    ["to a slanting bridge", [line("river", [0, 8], [48, 20]), line("bridge", [10.5, 8], [9.3, 13])], []],
    ["round a friend", [], [unit("friend", 24, 18)]],
  ])("%s", (_, terrain, friends) => {
    const obstacles = among(friends, field(...terrain), ["lake", "river"]);
    const goal = at(24, 4);
    let walker = unit("a", 24, 22);
    for (let moves = 0; moves < 16 && between(walker, goal) > 100; moves++) {
      const halt = steer(walker, goal, 600, obstacles) ?? walker;
      expect(slide({ ...walker, facing: halt.facing }, halt, obstacles).hit).toBeNull();
      walker = standing(walker, halt, halt.facing);
    }
    expect(between(walker, goal)).toBeLessThanOrEqual(100);
    expect(friends.some((friend) => overlaps(walker, friend) || touches(walker, friend))).toBe(false);
  });
});
