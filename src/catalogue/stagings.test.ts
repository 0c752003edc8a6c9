import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../dice/seeded.ts";
import { tableResultRefusal } from "../fight/aftermath.ts";
import { tableSystemsFor } from "../settling/systems.ts";
import { booksWith } from "./books.ts";
import { anyFight, SHAPES } from "./fights.testing.ts";
import { systemNamed } from "./systems.ts";
import { fightOut, staged } from "./tables.ts";

const books = booksWith();
// STAGINGS=40 runs forty times the cases, and has the bots fight out the largest armies too.
const EFFORT = Number(process.env.STAGINGS ?? 1);
const CASES = SHAPES.flatMap((shape) =>
  tableSystemsFor({ kind: shape[0], situation: shape[1] }).map((system) => [shape[0], shape[1], system, shape]),
);

describe.each(CASES)("a %s fight set as %s, under %s", (_kind, _situation, system, shape) => {
  const seed = 1745 + SHAPES.indexOf(shape);

  test("is a valid scenario with room for everybody, from 1 point a party to 60", () => {
    const stages = (fight) => {
      const setting = staged(fight, system, books);
      const { units, deploying } = systemNamed(system).game.setUp(setting);
      expect(deploying.map(({ party }) => party).sort()).toEqual(shape[2].toSorted());
      expect(units.filter(({ x, y }) => x < 0 || y < 0)).toEqual([]);
    };
    fc.assert(fc.property(anyFight(shape, 60), stages), { seed, numRuns: 3 * EFFORT, endOnFailure: true });
  }, 600_000);

  test("is fought to a result that its siege or campaign accepts", () => {
    const ends = (fight) => {
      const open = { ...fight, table: { system, by: "bots", side: fight.attacker } };
      const { action } = fightOut(open, { books, random: seededRandom("stagings") });
      expect(tableResultRefusal(fight, action.result)).toBeNull();
    };
    fc.assert(fc.property(anyFight(shape, EFFORT > 1 ? 60 : 6), ends), { seed, numRuns: EFFORT, endOnFailure: true });
  }, 600_000);
});
