import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bookOf } from "../engine/book.ts";
import { inches } from "../table/measure.ts";
import { gap } from "../table/rect.ts";
import { isInside, listedZoneSchema, zoneOf } from "../table/zones.ts";
import { setupPages } from "./book.ts";
import { drawingOf } from "./drawing.ts";
import { instructionsFor } from "./instructions.ts";
import { deploymentOf, layoutOf, siteSchema } from "./layout.ts";
import { arrangementOf, piecesAllowed, SITUATIONS, situationOf } from "./situations.ts";

const book = bookOf(setupPages);
const laid = (situation, more = {}, house = {}) =>
  layoutOf(siteSchema.parse({ situation, range: 12, ...more }), { ...book, ...house });
const depths = (layout) => layout.stations.map(({ role, front }) => [role, Math.round(front.top), front.bottom]);
const exits = (layout) =>
  Object.fromEntries(
    layout.stations.map(({ role, exits }) => [role, exits.map(({ edge, means }) => `${edge} ${means}`)]),
  );
const stand = (x, y) => ({ x: inches(x), y: inches(y), facing: 0, width: 100, depth: 100 });
const allows = (layout, role, unit) =>
  isInside(
    zoneOf(
      deploymentOf(layout, () => "jacobite").find(({ party }) => party === role),
      layout.table,
    ).outline,
    unit,
  );

describe("who attacks", () => {
  test.each([
    [{ besieged: false, besieger: true }, "direct-attack"],
    [{ besieged: false, garrison: true }, "resist-investment"],
    [{ besieged: true, garrison: true }, "sortie"],
    [{ besieged: true, besieger: true }, "assault"],
    [{ besieged: true, garrison: true, besieger: true }, "sortie-and-assault"],
    [{ besieged: true, outsider: true, garrison: true }, "relief-sortie"],
    [{ besieged: true, outsider: true, besieger: true }, "relief-assault"],
    [{ besieged: true, outsider: true, garrison: true, besieger: true }, "relief-both"],
    [{ besieged: true, outsider: true }, "relief-only"],
  ])("%o is %s", (attackers, situation) => expect(situationOf(attackers)).toBe(situation));

  test("there is no battle if nobody does, and no relief without a siege", () => {
    expect(() => situationOf({ besieged: true })).toThrow(/Nobody attacks/);
    expect(() => situationOf({ besieged: false, outsider: true })).toThrow(/besieged/);
  });

  test("a garrison that only looks on has no zone, retreat or turn", () => {
    const absent = { garrisonZone: null, garrisonRetreat: null, order: ["outsider", "besieger"] };
    expect(arrangementOf("relief-only", book)).toEqual({ ...arrangementOf("relief-sortie", book), ...absent });
  });
});

describe("zones", () => {
  test("the fort stands 6 inches from its end, and only when it is attacked", () => {
    expect(laid("assault").fort).toEqual({ left: 15, top: 6, right: 33, bottom: 24 });
    expect(SITUATIONS.filter((situation) => !laid(situation).fort)).toEqual([
      "resist-investment",
      "sortie",
      "relief-sortie",
      "relief-only",
    ]);
  });

  test("without a siege each side has its own end, and the defender its fort too", () => {
    expect(depths(laid("resist-investment"))).toEqual([
      ["garrison", 0, 12],
      ["besieger", 36, 48],
    ]);
    const layout = laid("direct-attack");
    expect([stand(2, 11), stand(24, 22), stand(2, 13)].map((unit) => allows(layout, "garrison", unit))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("a besieger faces a sortie from beyond its range, on a longer table if need be", () => {
    expect(depths(laid("sortie"))).toEqual([
      ["garrison", 0, 12],
      ["besieger", 24, 48],
    ]);
    expect(laid("sortie", { range: 48 }).table).toEqual({ width: 48, depth: 72 });
    expect(allows(laid("sortie"), "besieger", stand(24, 24.5))).toBe(false);
    expect(allows(laid("sortie"), "besieger", stand(24, 24.6))).toBe(true);
  });

  test("an assault may come from the flanks, and a crowded garrison spills out at the gate", () => {
    expect(allows(laid("assault"), "besieger", stand(1, 10))).toBe(true);
    expect(allows(laid("assault"), "garrison", stand(24, 26))).toBe(false);
    expect(depths(laid("assault", { crowded: true }))).toEqual([
      ["garrison", 6, 28],
      ["besieger", 40, 52],
    ]);
  });

  test("a garrison that attacks too keeps within 12 inches of its fort", () => {
    const layout = laid("sortie-and-assault");
    expect(
      [stand(24, 35), stand(4, 10), stand(24, 37), stand(4, 35)].map((unit) => allows(layout, "garrison", unit)),
    ).toEqual([true, true, false, false]);
  });

  test("a relief deploys first, and the besieger last and midway", () => {
    const layout = laid("relief-sortie", { table: { width: 48, depth: 60 } });
    expect(depths(layout)).toEqual([
      ["outsider", 48, 60],
      ["garrison", 0, 12],
      ["besieger", 24, 36],
    ]);
    expect(depths(laid("relief-both"))).toEqual([
      ["outsider", 60, 72],
      ["garrison", 0, 36],
      ["besieger", 42, 54],
    ]);
  });

  test("zones are always well formed, on the table, apart, and out of the garrison's range", () => {
    const size = (min, max) => fc.record({ width: fc.integer({ min, max }), depth: fc.integer({ min, max }) });
    const sites = fc.record({
      table: size(12, 120),
      fort: size(2, 40),
      range: fc.integer({ min: 0, max: 60 }),
      crowded: fc.boolean(),
    });
    const property = fc.property(fc.constantFrom(...SITUATIONS), sites, (situation, site) => {
      const layout = laid(situation, site);
      for (const zone of deploymentOf(layout, () => "jacobite")) listedZoneSchema.parse(zone);
      const corners = layout.stations.map(({ zone }) => zone);
      expect(
        corners.flat().every(([x, y]) => x >= 0 && y >= 0 && x <= layout.table.width && y <= layout.table.depth),
      ).toBe(true);
      const speck = ([x, y]) => ({ ...stand(x, y), width: 0, depth: 0 });
      const nearest = Math.min(...corners[0].flatMap((a) => corners[1].map((b) => gap(speck(a), speck(b)))));
      expect(nearest).toBeGreaterThanOrEqual(inches(layout.arrangement.orientation === "besieger" ? site.range : 6));
    });
    fc.assert(property, { seed: 1745, numRuns: 150 });
  });
});

describe("retreats and missiles", () => {
  test("each edge has its meaning on the map", () => {
    expect(exits(laid("resist-investment"))).toEqual({ garrison: ["top fort", "top back"], besieger: ["bottom back"] });
    expect(exits(laid("assault", { exit: "left" }))).toEqual({ garrison: ["left away"], besieger: ["left away"] });
    expect(exits(laid("relief-sortie"))).toEqual({
      outsider: ["bottom back"],
      garrison: ["top fort", "bottom away"],
      besieger: ["bottom away"],
    });
    expect(exits(laid("relief-both", {}, { garrisonRetreat: "back-to-fort" })).garrison).toEqual([
      "top fort",
      "bottom away",
    ]);
  });

  test("the cap falls on pieces only by the switch, and only where bows are restricted", () => {
    const pieces = { ...book, restrictedMissiles: "pieces" };
    expect([
      piecesAllowed(4, "sortie", book),
      piecesAllowed(4, "sortie", pieces),
      piecesAllowed(4, "assault", pieces),
    ]).toEqual([4, 2, 4]);
  });
});

test.each(SITUATIONS)("the drawing of %s measures the table and names each party", (situation) => {
  const layout = laid(situation);
  const svg = drawingOf(layout, instructionsFor(layout, book));
  expect(svg).toContain(`>${layout.table.depth}″<`);
  expect(svg.match(/fill="url\(/g)).toHaveLength(layout.stations.length);
  expect(svg).not.toMatch(/NaN|undefined/);
});
