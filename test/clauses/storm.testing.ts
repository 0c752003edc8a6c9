import { expect } from "vitest";
import { townPlan } from "../../src/battles/storm/geometry/plans.ts";
import { POSTS } from "../../src/battles/storm/geometry/position.testing.ts";
import { redcoat, scot, storm } from "./battles.testing.ts";
import { at, modifiersOf } from "./played.testing.ts";

export const KEEP = [{ id: "keep", kind: "tower", name: "the keep", at: [24, 15], width: 6, depth: 6 }];
export const gun = (place, more) => scot("gun", place, { arm: "gun", ...more });
export const CHARGE = { type: "charge", unit: "a", target: "b" };
export const PETARD = { type: "petard", unit: "a", gate: "gate" };
const sum = (roll) => Object.values(modifiersOf(roll)).reduce((total, by) => total + by, 0);
const atTheWall = (faces) => storm([scot("a", [29, 33]), redcoat("b", POSTS.south)], {}, faces);
const ruins = (game) => game.look().view.state.ruins.map(({ work }) => work);

export const STORM = {
  "storm.shoot"() {
    // At a rampart a 4 misses, and a 5 hits but is saved at the second try.
    const fire = (faces) => atTheWall({ "storm.shoot": faces }).shoot("a", "b");
    expect(fire(4).rolls("storm.shoot")).toHaveLength(1);
    expect(fire([5, 1, 1, 6]).rolls("storm.shoot")).toHaveLength(3);
    expect([fire([5, 1, 1, 6]).unit("b").casualties, fire([5, 1, 1, 1]).unit("b").casualties]).toEqual([0, 1]);
  },
  "storm.divided"() {
    const game = storm([scot("a", [33, 36]), redcoat("b", POSTS.southEast)])
      .pass()
      .shoot("b", "a");
    expect(game.rolls("storm.shoot")[0].faces).toHaveLength(1);
  },
  "storm.fort-guns"() {
    const units = [scot("a", [28, 28]), scot("far", [28, 45]), redcoat("b", POSTS.south, { arm: "gun" })];
    const game = storm(units).pass();
    expect(() => game.order({ type: "move", unit: "b", to: { ...at(24, 18), facing: 0 } })).toThrow("guns are fixed");
    expect(() => game.shoot("b", "a")).toThrow("within 6″");
  },
  "storm.ladders"() {
    const climbs = (face) =>
      storm([scot("a", [29, 33], { commander: "C" })], {}, { "storm.orders": face })
        .order({ type: "occupy", unit: "a", post: "south-rampart" })
        .unit("a").post;
    expect([climbs(4), climbs(3)]).toEqual([null, "south-rampart"]);
  },
  "storm.strike"() {
    const open = storm([scot("a", [50, 45]), redcoat("b", [50, 35])]);
    const first = (game) => sum(game.order(CHARGE).pass().rolls("storm.strike")[0]);
    expect([first(open), first(atTheWall())]).toEqual([1, -1]);
  },
  "storm.walls"() {
    const game = storm([gun([24, 45]), redcoat("b", POSTS.south, { commander: "C" })], {}, { "storm.orders": 4 });
    expect(() => game.shoot("gun", "east-rampart")).toThrow("cannot harm");
    expect(game.pass().order({ type: "occupy", unit: "b", post: "east-rampart" }).unit("b").post).toBe(
      "south-east-bastion",
    );
  },
  "storm.gate"() {
    const fire = (faces) => ruins(storm([gun([24, 40])], {}, { "storm.gate": faces }).shoot("gun", "gate"));
    expect([fire([6, 6, 1, 6]), fire([6, 6, 1, 1])]).toEqual([[], ["gate"]]);
  },
  "storm.petard"() {
    const fire = (face) => storm([scot("a", [24, 33])], {}, { "storm.petard": face }).order(PETARD);
    expect([ruins(fire(2)), fire(3).unit("a").casualties]).toEqual([[], 1]);
    expect(fire(4).story()).toMatch("in through the gate");
  },
  "storm.flag"() {
    const game = storm([scot("a", [24, 15])]).pass();
    expect(game.look().result).toBeNull();
    expect(game.pass().look().result.winner).toBe("jacobite");
  },
  "storm.buildings"() {
    // Two turns of fire do 21 points of the 24, or 22.
    const units = [gun([24, 24]), redcoat("b", [24, 15], { grade: "elite" }), redcoat("picket", [34, 24])];
    const shelled = (last) => {
      const faces = [...Array(8).fill(5), last, 5, 1, 1, 5, 6];
      return storm(units, { works: KEEP }, { "storm.bombard": faces }).shoot("gun", "b").until(2).shoot("gun", "b");
    };
    const leave = { type: "move", unit: "b", to: { ...at(24, 8), facing: 0 } };
    expect(() => shelled(5).do(leave)).toThrow("It takes an order to leave");
    expect(shelled(6).do(leave).unit("b").post).toBeNull();
  },
  "storm.bombard"() {
    const game = storm([gun([24, 24]), redcoat("b", [24, 15])], { works: KEEP }, { "storm.bombard": 5 });
    expect(game.shoot("gun", "b").story()).toMatch("damage 15 of 24");
    expect(game.until(2).shoot("gun", "b").story()).toMatch("buried in the ruins");
  },
  "storm.town"() {
    const { works } = townPlan([24, 15]);
    const wall = works.find(({ kind }) => kind === "wall");
    const game = storm([gun([wall.at[0], 34])], { works }, { "storm.bombard": 5 });
    expect(game.shoot("gun", wall.id).story()).toMatch("damage 10 of 24");
  },
  "storm.breach"() {
    const units = [scot("a", [24, 45]), redcoat("b", [24, 15]), redcoat("elite", [24, 11], { grade: "elite" })];
    const game = storm(units, { kind: "breach" });
    expect([game.unit("b").casualties, game.unit("elite").casualties]).toEqual([2, 0]);
    expect(() => game.pass().order({ type: "charge", unit: "b", target: "a" })).toThrow("shaken");
  },
};
