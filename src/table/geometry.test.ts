import Flatten from "@flatten-js/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FACES, faceHeld, flushPlaces, inArc } from "./faces.ts";
import { gapToFeature, terrainAt, terrainBetween, terrainUnder } from "./ground.ts";
import { along, bearing, cosine, sine } from "./measure.ts";
import { advance, obstruction, slide } from "./moves.ts";
import { cuts, frontOf, gap, overlaps, rangeTo, SLACK, standing, touches } from "./rect.ts";
import { among, anyOutline, anyPoint, anyRect, apart, check, field, outlineOf, polygonOf } from "./shapes.testing.ts";
import { isInside } from "./zones.ts";

const point = ({ x, y }) => Flatten.point(x, y);
const meets = (polygon, from, to) =>
  polygon.contains(point(from)) || polygon.intersect(Flatten.segment(point(from), point(to))).length > 0;
const steps = (from, to) =>
  Array.from({ length: 13 }, (_, at) => ({
    x: from.x + ((to.x - from.x) * at) / 12,
    y: from.y + ((to.y - from.y) * at) / 12,
  }));
const heading = fc.integer({ min: 0, max: 359 });

describe("against the platform's trigonometry", () => {
  test("the table of sines is right to a millionth, all the way round and beyond", () => {
    for (let degrees = -400; degrees < 800; degrees++) {
      expect(sine(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 5);
      expect(cosine(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 5);
    }
  });

  test("a bearing is the nearest whole degree", () => {
    check(anyPoint, anyPoint, (from, to) => {
      const exact = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
      expect(Math.abs(((bearing(from, to) - exact + 540) % 360) - 180)).toBeLessThan(0.501);
    });
  });
});

describe("against flatten-js", () => {
  test("gaps and ranges", () => {
    check(anyRect(), anyRect(), (a, b) => {
      expect(Math.abs(gap(a, b) - apart(polygonOf(a), polygonOf(b)))).toBeLessThan(0.51);
      const front = point(frontOf(a));
      const range = polygonOf(b).contains(front) ? 0 : front.distanceTo(polygonOf(b))[0];
      expect(Math.abs(rangeTo(a, b) - range)).toBeLessThan(0.51);
    });
  });

  test("overlap, to within the slack", () => {
    check(anyRect(), anyRect(), (a, b) => {
      if (overlaps(a, b)) expect(apart(polygonOf(a), polygonOf(b))).toBe(0);
      else expect(apart(polygonOf(a, -SLACK), polygonOf(b, -1))).toBeGreaterThan(0);
    });
  });

  test("a line through a unit", () => {
    check(anyRect(), anyPoint, anyPoint, (rect, from, to) => {
      expect(meets(polygonOf(rect, cuts(from, to, rect) ? 0 : -SLACK - 1), from, to)).toBe(cuts(from, to, rect));
    });
  });

  test("the front arc", () => {
    check(anyRect(), anyRect(), (a, b) => {
      const [wide, front] = [a.width / 2, a.y - a.depth / 2];
      const corners = [
        [a.x - wide, front],
        [a.x + wide, front],
        [a.x + wide + 4000, front - 4000],
        [a.x - wide - 4000, front - 4000],
      ];
      const arc = new Flatten.Polygon(corners).rotate((a.facing * Math.PI) / 180, point(a));
      expect(apart(arc, polygonOf(b, inArc(a, b) ? 2 : -3)) === 0).toBe(inArc(a, b));
    });
  });

  test("concave terrain: inside, under, between and how far", () => {
    check(anyOutline, anyRect(), anyPoint, (points, rect, to) => {
      const [ground, woods] = [field({ kind: "woods", points }), outlineOf(points)];
      const distance = apart(woods, polygonOf(rect));
      expect(terrainAt(ground, "woods", rect) !== null).toBe(woods.contains(point(rect)));
      expect(Math.abs(gapToFeature(ground.features.woods[0], rect) - distance)).toBeLessThan(0.51);
      if (terrainUnder(ground, "woods", rect)) expect(distance).toBe(0);
      else expect(apart(woods, polygonOf(rect, -SLACK - 1))).toBeGreaterThan(0);
      if (terrainBetween(ground, "woods", rect, to).length > 0) expect(meets(woods, rect, to)).toBe(true);
      else
        expect(
          steps(rect, to)
            .slice(1, -1)
            .filter(
              (step) => woods.contains(point(step)) && point(step).distanceTo(woods)[0] > SLACK && rect.x !== to.x,
            ),
        ).toEqual([]);
    });
  });

  test("inside a concave zone", () => {
    check(anyOutline, anyRect(), (points, rect) => {
      const small = { ...rect, width: rect.width / 3, depth: 60 };
      const inside = isInside(outlineOf(points).vertices, small);
      expect(outlineOf(points).contains(polygonOf(small, inside ? -SLACK - 1 : 0))).toBe(inside);
    });
  });

  test("a slide passes through nothing, and stops only on contact", () => {
    check(anyRect("a"), anyRect("b"), anyOutline, anyPoint, (mover, other, points, to) => {
      const lake = points.map(([x, y]) => [x + 5, y]);
      const obstacles = among([mover, other], field({ kind: "lake", points: lake }), ["lake"]);
      fc.pre(!obstruction(mover, obstacles));
      const halt = slide(mover, to, obstacles);
      const shapes = { unit: polygonOf(other), terrain: outlineOf(lake) };
      for (const step of steps(mover, halt)) expect(obstruction(standing(mover, step), obstacles)).toBeNull();
      const there = standing(mover, halt);
      for (const shape of Object.values(shapes)) expect(apart(shape, polygonOf(there, -SLACK - 1))).toBeGreaterThan(0);
      if (halt.hit) expect(apart(shapes[halt.hit.what], polygonOf(there))).toBeLessThan(1);
      else expect(halt).toMatchObject(to);
    });
  });
});

describe("moves", () => {
  test("a berth is kept all the way, and no more than a berth", () => {
    check(anyRect("a"), anyRect("b"), anyPoint, (mover, enemy, to) => {
      fc.pre(gap(mover, enemy) >= 100);
      const halt = slide(mover, to, { ...among([enemy]), berth: () => 100 });
      for (const step of steps(mover, halt)) expect(gap(standing(mover, step), enemy)).toBeGreaterThanOrEqual(99);
      if (halt.hit) expect(gap(standing(mover, halt), enemy)).toBeLessThanOrEqual(102);
    });
  });

  test("where an advance ends can be slid to and stood on", () => {
    check(anyRect("a"), anyRect("b"), anyRect("c"), heading, (mover, enemy, screen, way) => {
      const obstacles = { ...among([enemy, screen]), berth: ({ id }) => (id === "b" ? 100 : null) };
      fc.pre(!obstruction(mover, obstacles));
      const halt = advance(mover, way, 900, obstacles);
      expect(slide(mover, halt, obstacles).hit).toBeNull();
      expect(obstruction(standing(mover, halt), obstacles)).toBeNull();
      expect(halt.distance).toBeLessThanOrEqual(900);
      if (!halt.hit) expect(halt.distance).toBeGreaterThan(897);
    });
  });

  test("every flush place touches its face without overlapping, and can be backed away from", () => {
    check(anyRect("a"), anyRect("b"), fc.constantFrom(...FACES), (charger, target, face) => {
      for (const at of flushPlaces(charger, target, face)) {
        const there = standing(charger, at, at.facing);
        expect([touches(there, target), overlaps(there, target), faceHeld(there, target)]).toEqual([true, false, face]);
        expect(
          slide(there, along(there, at.facing + 180, 100), { ...among([target]), berth: () => 100 }).hit?.unit,
        ).toBeUndefined();
      }
    });
  });
});
