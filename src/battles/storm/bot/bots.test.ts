import { expect, test } from "vitest";
import { range, sumOf } from "../../../base/numbers.ts";
import { startSave } from "../../../catalogue/saves.ts";
import { mindOf } from "../../../engine/bot.ts";
import { playOut } from "../../../engine/playout.ts";
import { sitting } from "../../../engine/sitting.testing.ts";
import { between } from "../../../table/measure.ts";
import { overlaps } from "../../../table/rect.ts";
import { fieldOf } from "../geometry/field.ts";
import { towerPlan } from "../geometry/plans.ts";
import { jacobite, POSTS, position, redcoat } from "../geometry/position.testing.ts";
import { storm } from "../index.ts";
import { ideasFor } from "./ideas.ts";
import { STAND } from "./judgement.ts";
import { nextMove, soundWishes } from "./officer.ts";

const bots = storm.bots;
const decide = (level, table) =>
  bots[level](table.look(table.due[0]).view, mindOf(table.save.books, { now: "now", always: "always" }))[0].action;

test("between drilled bots, ladders, gunfire and the petard each take the flag", () => {
  const save = startSave({ scenario: "fort-augustus" }, "test");
  const ways = new Set();
  for (let seed = 0; seed < 200 && ways.size < 3; seed++) {
    const { reason, state } = playOut(storm.game, save, `${seed}`, {
      jacobite: bots.drilled,
      government: bots.drilled,
    });
    if (/flag/.test(reason)) ways.add(state.entered);
  }
  expect([...ways].sort()).toEqual(["gunfire", "ladders", "petard"]);
});

test.each(["fort-william", "carlisle-breach"])("in %s no two units ever share a place or a post", (scenario) => {
  const watched = (bot) => (view, mind) => {
    const units = view.state.units.filter(({ removed }) => !removed);
    const clash = (a, b) => a !== b && a.post === b.post && (a.post !== null || overlaps(a, b));
    expect(units.filter((a) => units.some((b) => clash(a, b)))).toEqual([]);
    return bot(view, mind);
  };
  const save = startSave({ scenario }, "test");
  for (const seed of range(4)) {
    const government = watched(seed % 2 ? bots.random : bots.drilled);
    playOut(storm.game, save, `${seed}`, { jacobite: watched(bots.drilled), government });
  }
});

test.each(["rash", "drilled", "veteran"])("a %s garrison charges whoever is at the flag", (level) => {
  const table = position([jacobite("a", [24, 16]), redcoat("g", [24, 10])]).at("initiative", "government");
  table.edit((state) => state.atFlag.push("a"));
  expect(decide(level, table)).toEqual({ type: "charge", unit: "g", target: "a" });
});

test.each(["drilled", "veteran"])("a %s stormer climbs where nobody stands", (level) => {
  const table = position([jacobite("a", [38, 26]), redcoat("g", POSTS.southEast)]).at("initiative");
  table.edit((state) => state.misfires.push("gate"));
  expect(decide(level, table)).toMatchObject({ type: "occupy", post: expect.stringMatching(/^(east|south)-rampart/) });
});

test("a garrison leaves a tottering tower for a sound range", () => {
  const table = position([jacobite("gun", [24, 40], { arm: "gun" }), redcoat("g", [24, 15])], towerPlan([24, 15]));
  table.edit((state) => Object.assign(state.damage, { tower: 22, "west-range": 15 })).at("initiative", "government");
  // Its free move would leave it outside, and the castle lost, so it waits for an order.
  expect(decide("drilled", table)).toEqual({ type: "end", phase: "initiative" });
  expect(decide("drilled", table.at("orders"))).toEqual({ type: "occupy", unit: "g", post: "east-range" });
});

test.each(["drilled", "veteran"])("a %s stormer masses his men before the breach", (level) => {
  const table = sitting({ scenario: "carlisle-breach" });
  const stormers = () => table.state.units.filter(({ side, arm }) => side === table.due[0] && arm === "foot");
  while (table.due[0] === table.save.scenario.garrison) table.act(table.due[0], { type: "deployed" });
  const [breach] = fieldOf(table.look(table.due[0]).view, table.save.books).fortress.gaps;
  const away = () => sumOf(stormers(), (unit) => between(unit, breach));
  const [before, action] = [away(), decide(level, table)];
  expect(action.type).toBe("deploy");
  table.act(table.due[0], action);
  expect(away()).toBeLessThan(before);
});

test("a veteran rehearses what a unit would not do anyway, and its first thought once it has been halted", () => {
  const table = position([jacobite("a", [24, 16]), redcoat("g", [24, 10])]).at("initiative", "government");
  table.edit((state) => state.atFlag.push("a"));
  const officer = { field: table.field(), looksAhead: true, doctrine: "ladders" };
  const aims = (inHand) => ideasFor(officer, table.unit("g"), inHand).map(({ aim }) => aim);
  const { action } = nextMove(officer, soundWishes);
  expect(action).toEqual({ type: "charge", unit: "g", target: "a" });
  expect(aims()).toContain(null);
  expect(aims()).not.toContainEqual(action);
  expect(aims(STAND)).toContainEqual(action);
  expect(aims(STAND)).not.toContain(null);
});
