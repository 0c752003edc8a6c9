import Flatten from "@flatten-js/core";
import fc from "fast-check";
import { groundOf } from "./ground.ts";
import { inches } from "./measure.ts";

export const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1745, numRuns: 300 });

const coordinate = fc.integer({ min: 1000, max: 2200 }).map((at) => 1000 + ((at * 37) % 1200));
export const anyPoint = fc.record({ x: coordinate, y: coordinate });
export const anyRect = (id = "a") =>
  fc.record({
    id: fc.constant(id),
    x: coordinate,
    y: coordinate,
    facing: fc.oneof(fc.integer({ min: 0, max: 359 }), fc.constantFrom(0, 90, 180, 270)),
    width: fc.integer({ min: 100, max: 800 }),
    depth: fc.integer({ min: 60, max: 300 }),
  });

/** Star-shaped, and so never tangled, but as a rule concave. In inches. */
export const anyOutline = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 10 }).map((radii) =>
  radii.map((radius, at) => {
    const angle = (2 * Math.PI * at) / radii.length;
    return [16 + radius * Math.cos(angle), 16 + radius * Math.sin(angle)].map((length) => inches(length) / 100);
  }),
);

/** The same rectangle by the library's own trigonometry, grown or shrunk on every side. */
export function polygonOf({ x, y, facing, width, depth }, grown = 0) {
  const [wide, deep] = [width / 2 + grown, depth / 2 + grown];
  const upright = new Flatten.Polygon(new Flatten.Box(x - wide, y - deep, x + wide, y + deep));
  return upright.rotate((facing * Math.PI) / 180, Flatten.point(x, y));
}

export const outlineOf = (spots) => new Flatten.Polygon(spots.map((spot) => spot.map(inches)));

export function apart(a, b) {
  const nested = a.vertices.some((corner) => b.contains(corner)) || b.vertices.some((corner) => a.contains(corner));
  return nested ? 0 : a.distanceTo(b)[0];
}

/** A 4" by 2" unit, placed in inches. */
export const unit = (id, x, y, facing = 0, more = {}) => ({
  id,
  name: id,
  side: "jacobite",
  x: inches(x),
  y: inches(y),
  facing,
  width: 400,
  depth: 200,
  ...more,
});

export const field = (...terrain) => groundOf({ table: { width: 48, depth: 36 }, terrain });
export const among = (units, ground = field(), barred = []) => ({ ground, barred, units });
