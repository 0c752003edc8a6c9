import fc from "fast-check";
import { expect, test } from "vitest";
import { startSave } from "../../catalogue/saves.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { playOut } from "../../engine/playout.ts";
import { groundOf, isOnTable, runsThrough, terrainUnder } from "../../table/ground.ts";
import { between } from "../../table/measure.ts";
import { cuts, overlaps, touches } from "../../table/rect.ts";

const { game, bots } = systemNamed("onehour");

/** Written out afresh, so that a slip in the rules' own list would show. */
const forbidden = ({ type }) => [
  ...["building", "lake", "river", "ravine"],
  ...(type === "skirmishers" ? [] : ["woods"]),
  ...(type === "skirmishers" || type === "infantry" ? [] : ["bog"]),
];

function faultsAfter(action, before, state, ground) {
  const units = state.units.filter(({ status }) => status === "standing");
  const faults = [];
  for (const unit of units) {
    const from = before.find(({ id }) => id === unit.id);
    if (from.x === unit.x && from.y === unit.y && from.facing === unit.facing) continue;
    const others = units.filter((other) => other !== unit);
    const solid = others.filter(
      (other) => other.side !== unit.side || ![unit.type, other.type].includes("skirmishers"),
    );
    const marched = action.type === "move";
    const crosses = (kind) => ground.features[kind].some((feature) => runsThrough(feature, from, unit));
    if (!isOnTable(ground, unit)) faults.push(`${unit.name} off the table`);
    if (others.some((other) => overlaps(unit, other))) faults.push(`${unit.name} on another unit`);
    if (forbidden(unit).some((kind) => terrainUnder(ground, kind, unit))) faults.push(`${unit.name} on barred ground`);
    if (marched && forbidden(unit).some(crosses)) faults.push(`${unit.name} across barred ground`);
    if (marched && solid.some((other) => cuts(from, unit, other))) faults.push(`${unit.name} through a unit`);
    if (marched && between(from, unit) > 1501) faults.push(`${unit.name} too far`);
  }
  for (const melee of state.melees) {
    if (!touches(...units.filter(({ id }) => id === melee.attacker || id === melee.target)))
      faults.push("a melee apart");
  }
  return faults;
}

test.each(["falkirk", "prestonpans", "clifton", "inverurie", "pitched-battle"])(
  "in %s no unit ever overlaps, leaves the table or crosses what it may not",
  (scenario) => {
    const setting = startSave({ scenario }, "test");
    const ground = groundOf(setting.scenario);
    const watched = {
      ...game,
      apply(state, seat, action, step) {
        const before = state.units.map((unit) => ({ ...unit }));
        game.apply(state, seat, action, step);
        expect(faultsAfter(action, before, state, ground)).toEqual([]);
      },
    };
    const level = fc.constantFrom("random", "rash", "drilled");
    fc.assert(
      fc.property(fc.nat(), level, level, (seed, jacobite, government) => {
        playOut(watched, setting, String(seed), { jacobite: bots[jacobite], government: bots[government] });
      }),
      { seed: 1745, numRuns: 10 },
    );
  },
);
