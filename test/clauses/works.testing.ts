import { expect } from "vitest";
import { townPlan } from "../../src/battles/storm/geometry/plans.ts";
import { FORT, POSTS } from "../../src/battles/storm/geometry/position.testing.ts";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { onehour, redcoat, scot, storm } from "./battles.testing.ts";
import { at, modifiersOf } from "./played.testing.ts";
import { dayOf, onwardUntil, siege } from "./sieges.testing.ts";
import { CHARGE, gun, KEEP, PETARD } from "./storm.testing.ts";

const ESCALADE = { rulings: { escalade: "on" } };
const BATTERING = { rulings: { "gate-battering": "on" } };
const damage = (rule) => ({ works: KEEP, rulings: { "structure-damage": rule } });
const south = (more) => ({
  ...ESCALADE,
  works: FORT.map((work) => (work.id === "south-rampart" ? { ...work, ...more } : work)),
});
const atTheWall = (more, faces, troops) => storm([scot("a", [29, 31], troops), redcoat("b", POSTS.south)], more, faces);
const march = (x, y) => ({ type: "move", unit: "a", to: { ...at(x, y), facing: 0 } });

const foot = { type: "infantry" };
const work = (kind, place, more) => ({ works: [{ id: "work", kind, at: place, ...more }] });
const volley = (more, target, faces) =>
  onehour([scot("a", [30, 40], foot), redcoat("b", [30, 30], { ...foot, ...target })], more, faces);
const hits = (game) => game.shoot("a", "b").unit("b").hits;

const alone = (id, faces, more) => siege({ ...scenarioFrom(id), reliefs: [], ...more }, faces);
const QUIET = { "works.scouts": 3, "works.betrayal": 5, "works.nerve": 1 };
const fallen = (game) => game.look().view.siege.ending;
const breached = (game) => game.look().view.siege.breached;
const boxes = (faces) => onwardUntil(alone("chester", faces), (game) => breached(game) || fallen(game), "depot");

export const WORKS = {
  "works.supplies"() {
    const lasts = (reinforced) =>
      dayOf(onwardUntil(alone("newcastle", QUIET, { circumstances: { reinforced } }), fallen, "hold", "wait"));
    expect([lasts(false), lasts(true)]).toEqual([42, 28]);
  },
  "works.betrayal"() {
    const game = alone("newcastle", { ...QUIET, "works.betrayal": 9 }, { circumstances: {} });
    onwardUntil(game, () => game.cites("works.betrayal"), "hold", "wait");
    expect([dayOf(game), game.story()]).toEqual([14, expect.stringMatching("uncovered")]);
  },
  "works.boxes"() {
    expect(boxes({ "works.boxes": 5, "works.boxes-week": 1 }).rolls("works.boxes")).toHaveLength(4);
  },
  "works.boxes-week"() {
    expect(fallen(boxes({ "works.boxes": 1, "works.boxes-week": 6 }))).toMatchObject({ kind: "starved" });
  },
  "works.boxes-storm"() {
    const game = boxes({ "works.boxes": 5, "works.boxes-week": 3 }).say("stand", "storm");
    expect([fallen(game).kind, game.cites("works.boxes-storm")]).toEqual(["stormed", true]);
  },
  "works.seven-steps"() {
    const game = onwardUntil(alone("berwick", { "works.argument": 6 }), fallen, "argue");
    expect(game.say("garrison").look().result.reason).toMatch("without a fight");
  },
  "works.argument"() {
    const game = alone("berwick", { "works.argument": 2 }).say("advance");
    game.act("jacobite", { type: "answer", option: "argue", words: "We have boats." });
    expect(game.act("umpire", { type: "answer", option: "2" }).look().view.siege.progress.gained).toBe(1);
  },
  "works.lone-battery"() {
    const game = onwardUntil(alone("carlisle-retaken", { "works.lone-battery": [5, 6] }), breached, "place");
    expect(game.rolls("works.lone-battery")).toHaveLength(2);
  },

  "works.ladder-contest"() {
    const game = atTheWall({ rulings: { "ladder-contests": "on" } }, { "works.ladder-contest": 3 });
    expect(game.order(CHARGE).story()).toMatch("are thrown down");
  },
  "works.batter"() {
    const batter = (sappers) =>
      storm([scot("a", [24, 33], { sappers })], BATTERING, { "works.batter": 5 })
        .order(PETARD)
        .story();
    expect([batter(0), batter(1)]).toEqual([expect.stringMatching("it holds"), expect.stringMatching("gives way")]);
  },
  "works.crew-gun"() {
    const units = [scot("a", [50, 40]), scot("c", [53.5, 35]), redcoat("b", [50, 35], { arm: "gun" })];
    const game = storm(units, BATTERING, { "storm.strike": [6, 6, 6, 6, 1], "storm.break": 1, "works.crew-gun": 6 });
    game.order(CHARGE).until(2).do({ type: "task", unit: "a", task: "crew" });
    expect(game.unit("b captured")).toMatchObject({ side: "jacobite", removed: false });
  },
  "works.escalade"() {
    expect(atTheWall(ESCALADE, { "works.escalade": 9 }).order(CHARGE).story()).toMatch("too short");
    const [blows] = atTheWall(ESCALADE, { "works.escalade": 8 }).order(CHARGE).pass().rolls("storm.strike");
    expect(blows.faces).toHaveLength(3);
  },
  "works.laden"() {
    expect(
      storm([scot("a", [50, 60], { commander: "C" })], ESCALADE, { "storm.orders": 4 })
        .order(march(50, 30))
        .unit("a").y,
    ).toBe(5400);
  },
  "works.fascines"() {
    const game = atTheWall(south({ ditch: 2 }), {}, { carries: "fascines" }).order(CHARGE);
    expect(game.story()).toMatch(/it is filled.*1″ of barricade/s);
  },
  "works.fenders"() {
    const [roll] = atTheWall(south({ fenders: true }))
      .shoot("a", "b")
      .rolls("storm.shoot");
    expect(Object.entries(modifiersOf(roll))).toContainEqual([expect.stringMatching("fenders"), -1]);
  },
  "works.tower-battery"() {
    const { works } = townPlan([24, 15]);
    const tower = works.find(({ kind }) => kind === "tower");
    const shots = storm([scot("a", [tower.at[0], 34])], { ...ESCALADE, works })
      .pass()
      .story();
    expect(
      shots.split("\n").filter((line) => line.toLowerCase().startsWith(`${tower.name}'s battery`.toLowerCase())),
    ).toHaveLength(1);
  },
  "works.calibre"() {
    const game = storm([gun([24, 34]), redcoat("b", [24, 15])], damage("calibre"), { "storm.bombard": 5 });
    expect(game.shoot("gun", "keep").story()).toMatch("damage 12 of 320");
  },
  "works.capacity"() {
    const hut = { ...damage("calibre"), works: [{ ...KEEP[0], kind: "house", width: 4, depth: 4 }] };
    const game = storm([scot("a", [24, 26]), redcoat("b", [24, 15], { size: "R" })], hut)
      .order(CHARGE)
      .pass();
    // Four of its twelve men fit, so it has a third of its six dice.
    expect(game.rolls("storm.strike")[1].faces).toHaveLength(2);
  },
  "works.structure-hits"() {
    const game = storm([gun([24, 34]), redcoat("b", [24, 15])], damage("hits"), { "storm.bombard": 5 });
    expect(game.shoot("gun", "keep").story()).toMatch("damage 2 of 15, 1 casualty");
  },
  "works.palisade-crossing"() {
    const works = [{ id: "fence", kind: "palisade", at: [30, 40], width: 60, depth: 2 }];
    const reached = (carries) =>
      storm([scot("a", [20, 46], { carries })], { works })
        .order(march(20, 34))
        .unit("a").y;
    expect(reached("ladders")).toBe(3400);
    expect(reached("nothing")).toBeGreaterThan(4000);
  },

  "works.camp-site"() {
    expect(() => onehour([], work("camp", [30, 30]))).toThrow("within an inch of an edge");
    const game = onehour([scot("a", [30, 8], { type: "cavalry" })], work("camp", [30, 2]), { "works.camp": [6, 1] });
    expect(game.move("a", 30, 4).pass().story()).toMatch("counts as 2 units lost");
  },
  "works.prepared"() {
    const game = volley(work("redoubt", [30, 30]));
    expect([hits(game), hits(game.pass())]).toEqual([1, 5]);
  },
  "works.hasty"() {
    const game = volley({ rulings: { "hasty-positions": "on" } }, {}, { "works.hasty": [6, 6, 5] });
    expect(hits(game.pass().pass())).toBe(1);
  },
  "works.dug-in"() {
    expect(hits(volley(work("trenches", [30, 30]), {}, { "works.dug-in": [3, 4] }))).toBe(1);
  },
  "works.dug-in-limit"() {
    const others = (count) => Array.from({ length: count }, (_, n) => redcoat(`d${n}`, [36 + 4.2 * n, 30], foot));
    const taken = (count) => {
      const units = [scot("a", [30, 40], foot), ...others(count), redcoat("b", [30, 30], foot)];
      return hits(onehour(units, work("trenches", [64, 30], { width: 80 }), { "works.dug-in": 6 }));
    };
    expect([taken(15), taken(16)]).toEqual([0, 4]);
  },
  "works.stakes"() {
    const units = [scot("a", [30, 36], { type: "highlanders" }), redcoat("b", [30, 30], foot)];
    const game = onehour(units, work("stakes", [30, 31], { depth: 1 }))
      .charge("a", "b")
      .pass()
      .pass();
    expect(game.unit("b").hits).toBe(8);
    expect(() => game.move("a", 30, 38)).toThrow("across the stakes");
  },
  "works.pavise"() {
    expect(hits(volley({}, { pavises: true }))).toBe(3);
  },
  "works.pavise-move"() {
    const game = onehour([scot("a", [30, 40], { type: "highlanders", pavises: true }), redcoat("b", [30, 30], foot)]);
    expect(() => game.move("a", 30, 36)).toThrow("move 3″");
    expect(game.charge("a", "b").story()).toMatch("drop their pavises");
  },
};

/** The inputs of a named rule, a result, and its exact chance unless it is certain. */
export const COMPANION = {
  "works.coast-fort": [
    { yards: 100, gunPoints: 151, guns: 8, men: 65 },
    { legal: false, sections: 12, manned: 6 },
  ],
  "works.open-town": [{ value: 100, projectiles: 50, minutes: 30, setTime: 30 }, { destroyed: true }],
  "works.cover": [{ position: "bunker" }, { concealed: true, harderToHit: 1 }],
  "works.minefield": [{}, { state: "killed" }, "1/6"],
  "works.hard-target": [{ target: "war-wagon", hits: 3 }, { hits: 0 }],
  "works.improved": [
    { kind: "medium", results: 2 },
    { destroyed: true, defence: 8 },
  ],
  "works.shelter": [{ cohesion: 2, terrainCohesion: 1, turned: true }, { cohesion: 1 }],
  "works.cost": [{ light: 1, medium: 1, wire: 2 }, { points: 13 }],
  "works.fort-fire": [
    { guns: 3, points: 300 },
    { afloat: 12, effect: "halved" },
  ],
};
