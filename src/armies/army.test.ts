import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { sumOf } from "../base/numbers.ts";
import { booksWith } from "../catalogue/books.ts";
import { TROOP_TYPES } from "../fight/troop-types.ts";
import { musterSchema, points } from "../fight/troops.ts";
import { ARMY_SIDES, battalionsOf, blankUnit, figuresIn, withTidyWords } from "./army.ts";
import { frontageOf, standsFor, standsInWords } from "./basing.ts";
import { orderOfBattle } from "./built-in.ts";
import { levyOf, musterOf } from "./campaign-points.ts";
import { casualtyBoxes } from "./casualty-boxes.ts";
import { asCsv, asXlsx } from "./export.ts";
import { commandOf, paintingList } from "./painting.ts";
import { readArmy, readPasted } from "./read.testing.ts";
import { rosterEntry } from "./roster.ts";

const books = booksWith();
const { cls } = books;
const [jacobite, government] = ARMY_SIDES.map((side) => orderOfBattle(side).army);
const named = (name) => [...jacobite.units, ...government.units].find((unit) => unit.name.includes(name));
const unit = (troops, figures, more = {}) => ({ ...blankUnit(), men: null, troops, figures, ...more });

describe("the orders of battle", () => {
  test("hold 599 Jacobite figures, and 566 Government besides 18 guns", () => {
    expect([jacobite.units.length, figuresIn(jacobite.units)]).toEqual([38, 599]);
    expect([government.units.length, figuresIn(government.units.slice(0, -1))]).toEqual([27, 566]);
    expect(standsFor([named("Royal Artillery")], cls)[0]).toMatchObject({ kind: "gun", count: 18 });
    expect(ARMY_SIDES.flatMap((side) => orderOfBattle(side).warnings)).toEqual([]);
    expect([...jacobite.units, ...government.units].flatMap(({ extra }) => extra)).toEqual([]);
  });

  test("give battalions, dress and special rules", () => {
    expect(["Glengarry", "Ogilvy"].map((name) => battalionsOf(named(name)).map(({ figures }) => figures))).toEqual([
      [30, 30],
      [20, 15],
    ]);
    expect(government.units.filter(({ breeches }) => breeches === "Blue").map(({ name }) => name)).toEqual([
      "Barrell's (4th)",
      "Wolfe's (8th)",
      "Campbell's (21st)",
    ]);
    expect(rosterEntry(named("Argyll"), cls)).toMatchObject({
      morale: 7,
      rules: ["+1 charging", "volleys", "forms square", "militia CE", "−1 in melee"],
    });
    expect(rosterEntry(named("Loudon"), cls).morale).toBe(6);
  });
});

describe("basing", () => {
  test.each([
    ["Lovat", "6 of 3 (1½″ × ½″), 1 of 2 (1″ × ½″)"],
    ["Clanranald", "5 of 3 (1½″ × ½″), 2 of 2 (1″ × ½″)"],
    ["Picquets", "3 of 3 (1⅛″ × ½″)"],
    ["Wolfe", "12 of 2 (¾″ × ½″)"],
    ["Argyll", "18 of 2 (1″ × ½″)"],
    ["Kingston", "5 of 2 (1½″ × 1″)"],
    ["Highland field", "2 of 4 (1½″ × 2″)"],
  ])("%s", (name, words) => expect(standsInWords(standsFor([named(name)], cls))).toBe(words));

  test("foot stands in two ranks and horse in one, and 25mm doubles it", () => {
    expect(["Wolfe", "Lovat", "Kingston"].map((name) => frontageOf([named(name)], cls))).toEqual([4.5, 5, 7.5]);
    expect(frontageOf([named("Wolfe")], cls, 25)).toBe(9);
  });

  test("dragoons carry no standard, and the smallest clan keeps its own", () => {
    expect([commandOf(named("Kingston")), commandOf(unit("highlanders", 1))]).toEqual([
      ["officer", "trumpeter"],
      ["standard bearer"],
    ]);
  });

  test("every figure is on one stand, painted once and has one box", () => {
    const property = fc.property(
      fc.constantFrom(...TROOP_TYPES),
      fc.integer({ min: 0, max: 90 }),
      (troops, figures) => {
        const one = unit(troops, figures);
        expect(sumOf(standsFor([one], cls), (stands) => stands.count * stands.figures)).toBe(figures);
        expect(sumOf(paintingList([one], cls).figures, ({ count }) => count)).toBe(figures);
        expect(casualtyBoxes(one, cls).flat()).toHaveLength(figures);
      },
    );
    fc.assert(property, { seed: 45, numRuns: 200 });
  });

  test("a clan's boxes fall plain, musket, claymore, with the standard last", () => {
    const [boxes] = casualtyBoxes(unit("highlanders", 9), cls);
    expect(boxes.map(({ mark }) => mark ?? "-").join("")).toBe("-MC-MC-MS");
    expect(boxes.findIndex(({ removes }) => removes)).toBe(4);
  });
});

describe("campaign points", () => {
  test("are 250 foot or 100 horse, in regiments of one or two", () => {
    const { units } = readPasted(
      "Camerons 750 men\nElcho's Life Guard 6 figures\nSiege guns 8 figures\nCoehorn 4 figures",
      "list",
    ).army;
    expect(musterOf(units, books)).toEqual({
      units: [
        { name: "Camerons, part 1", size: "R", arm: "highland", grade: "trained", fightsAs: "highlanders" },
        { name: "Camerons, part 2", size: "S", arm: "highland", grade: "trained", fightsAs: "highlanders" },
        { name: "Elcho's Life Guard", size: "S", arm: "horse", grade: "elite", fightsAs: "lifeguard" },
      ],
      light: 0,
      mortars: 1,
      heavy: 2,
      commanders: [],
    });
  });

  test("put small units together, and say what is left out", () => {
    const { regiments, remarks } = levyOf(["Chisholm", "Grant", "Pioneers"].map(named), books);
    expect(regiments.map(({ name }) => name)).toEqual(["Chisholm of Strathglass and Grant of Glenmoriston"]);
    expect(remarks[1]).toMatch(/Left out.*Pioneers/);
  });

  test("make a muster that a scenario accepts", () => {
    expect(points(musterSchema.parse(musterOf(government.units, books)))).toBe(5 * 2 + 20 * 2 + 3);
  });
});

describe("exports", () => {
  const both = async (army) => [readPasted(asCsv(army), "x").army, (await readArmy(await asXlsx(army), "x")).army];
  const AWKWARD = [
    "=1+1",
    "'=1",
    "@home",
    "-",
    "+44",
    "Total",
    "Men",
    "**A**",
    "Keppoch*",
    'a "b", c; d | e',
    "<b>&amp;</b>",
    "007",
    "# 1",
    "Écossais",
  ];

  test.each([jacobite, government])("$name reads back whole", async (army) =>
    expect(await both(army)).toEqual([army, army]),
  );

  test("so does an army of any troops, with awkward words in every field", async () => {
    const units = TROOP_TYPES.map((troops, at) => {
      const word = (shift) => AWKWARD[(at + shift) % AWKWARD.length];
      const extra = [
        ["=Painter", word(3)],
        ["Box", word(4)],
        ["Box", word(5)],
        ["Men", word(6)],
      ];
      return unit(troops, 12, {
        name: word(0),
        side: ARMY_SIDES[at % 2],
        group: word(1),
        notes: word(2),
        battalions: [7, 5],
        extra,
      });
    });
    const army = withTidyWords({ name: "=Government  spies ", units });
    expect(await both(army)).toEqual([army, army]);
  });

  test("a total added under an export is not a unit", () => {
    expect(readPasted(`${asCsv(jacobite)}Total,,599`, "x")).toMatchObject({ army: jacobite, warnings: [] });
  });

  test("a name that starts with = is no formula", async () => {
    const army = { name: "Mine", units: [unit("line", 24, { name: "=SUM(A1)" })] };
    expect(asCsv(army)).toContain(`\n"'=SUM(A1)",`);
    expect(strFromU8(unzipSync(await asXlsx(army))["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
  });
});
