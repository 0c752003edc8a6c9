import { expect, test } from "vitest";
import { booksWith } from "../catalogue/books.ts";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { systemNamed } from "../catalogue/systems.ts";
import { box } from "../table/zones.ts";
import { ARMY_SIDES, figuresIn } from "./army.ts";
import { evenMatch, orderOfBattle } from "./built-in.ts";
import { BATTLE_SYSTEMS, fielded } from "./fielding.ts";
import { readPasted } from "./read.testing.ts";

const books = booksWith();
const listed = (text) => readPasted(text, "list", { side: "government" }).army.units;

test.each(Object.keys(BATTLE_SYSTEMS))("both whole armies take the field under %s", (system) => {
  const { units } = fielded(
    ARMY_SIDES.flatMap((side) => orderOfBattle(side).army.units),
    system,
    books,
  );
  const deployment = [
    { side: "jacobite", zone: box(0, 48, 72, 72) },
    { side: "government", zone: box(0, 0, 72, 24) },
  ];
  const scenario = scenarioFrom({
    id: "all",
    system,
    title: "All",
    table: { width: 72, depth: 72 },
    deployment,
    units,
  });
  expect(systemNamed(system).game.setUp({ scenario, books }).units).toHaveLength(units.length);
});

test("each system gets its own kind of unit", () => {
  const units = listed("Glasgow militia [Green] 250 men\nCoehorns 4 figures");
  const [militia, mortar] = [
    { name: "Glasgow militia [Green]", side: "government", colour: "#3d6b3a" },
    { name: "Coehorns", side: "government" },
  ];
  expect(fielded(units, "cls", books).units).toEqual([
    { ...militia, troops: "militia", figures: 13 },
    { ...mortar, troops: "government-artillery", figures: 4, mortar: true },
  ]);
  expect(fielded(units, "onehour", books).units).toEqual([
    { ...militia, type: "infantry", grade: "militia", size: "S" },
    { ...mortar, type: "mortars" },
  ]);
  expect(fielded(units, "storm", books).units).toEqual([
    { ...militia, arm: "foot", size: "S", grade: "raw" },
    { ...mortar, arm: "mortar" },
  ]);
});

test("a huge unit is split, and an army too large for a table is refused", () => {
  expect(fielded(listed("Hessians 251 figures"), "cls", books).units.map(({ figures }) => figures)).toEqual([
    84, 84, 83,
  ]);
  expect(() => fielded(listed("Hessians 900000 men"), "cls", books)).toThrow(/a table holds 200/);
  expect(() => fielded(listed("Hessians 900000 men"), "storm", books)).toThrow(/a force holds 100/);
});

test("an even match comes from the other side, with about as many figures", () => {
  const enemy = evenMatch(listed("Wolfe's 72 figures\nDragoons 10 figures\nGuns 4 figures"));
  expect(new Set(enemy.map(({ side }) => side))).toEqual(new Set(["jacobite"]));
  expect(Math.abs(figuresIn(enemy) - 86)).toBeLessThan(10);
});
