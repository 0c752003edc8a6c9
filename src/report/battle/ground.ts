import { tag } from "../../base/markup.ts";
import { sumOf } from "../../base/numbers.ts";
import { paced, rounded, scattered, tremor } from "../../chart/lines.ts";
import { between, type Point } from "../../chart/sheet.ts";
import { PAINTING_ORDER, type Terrain, type TerrainKind, widthOf } from "../../table/terrain.ts";
import { EARTH, faint, GREEN, INK, PAPER, path, SEA, through, tree } from "../burin.ts";

export function middleOf(points: readonly Point[]): Point {
  return [sumOf(points, ([x]) => x) / points.length, sumOf(points, ([, y]) => y) / points.length];
}

/** Strokes that run down the slope, as a surveyor of the time drew one. */
function hachures(ring: readonly Point[]): string {
  const top = middleOf(ring);
  const strokes = (from: number, to: number, gap: number): string =>
    paced(ring, gap)
      .map((foot) => through([between(foot, top, from), between(foot, top, to + tremor(...foot) * 0.04)]))
      .join("");
  return (
    path(strokes(0, 0.16, 7), { "stroke-width": 0.5, ...faint(0.6) }) +
    path(strokes(0.17, 0.34, 5), { "stroke-width": 0.8, ...faint(0.6) })
  );
}

function drawn(piece: Terrain, points: readonly Point[], inch: number): string {
  const ring = rounded([
    between(points.at(-1) ?? [0, 0], points[0] ?? [0, 0], 0.5),
    ...points,
    between(points.at(-1) ?? [0, 0], points[0] ?? [0, 0], 0.5),
  ]);
  const wash = (fill: string, opacity: number): string =>
    path(through(ring, true), { fill, ...faint(opacity), stroke: "none" });
  const strewn = (gap: number, mark: (at: Point) => string): string =>
    scattered(ring, gap, gap * 0.75)
      .map(mark)
      .join("");
  const breadth = widthOf(piece) * inch;
  const band = (fill: string, more = {}): string =>
    path(through(rounded(points, 3 * inch)), { "stroke-width": breadth + 1.4, "stroke-linejoin": "round", ...more }) +
    path(through(rounded(points, 3 * inch)), { stroke: fill, "stroke-width": breadth, "stroke-linejoin": "round" });
  const ways: Record<TerrainKind, () => string> = {
    hill: () => wash(EARTH, 0.16) + hachures(ring),
    rough: () =>
      path(
        strewn(15, ([x, y]) => `M${x} ${y}l2 -3l2 3`),
        { "stroke-width": 0.6 },
      ),
    bog: () =>
      wash(SEA, 0.7) +
      path(
        strewn(22, ([x, y]) => `M${x - 6} ${y}h12M${x} ${y}v-5M${x - 2} ${y}l-2 -4M${x + 2} ${y}l2 -4`),
        { "stroke-width": 0.6 },
      ),
    woods: () => wash(GREEN, 0.25) + path(strewn(17, tree), { fill: GREEN, "stroke-width": 0.7 }),
    lake: () => path(through(ring, true), { fill: SEA }),
    building: () => path(through(points, true), { fill: "#c5907c" }),
    road: () => band("#ebdcb6", { "stroke-dasharray": "5 3", ...faint(0.6) }),
    ravine: () => band("#dcc9a0", { "stroke-width": breadth + 8, "stroke-dasharray": "0.7 3" }),
    trench: () => band(EARTH),
    river: () => band(SEA),
    ford: () => band(PAPER, { "stroke-dasharray": "2 3" }),
    bridge: () => band(PAPER, { "stroke-width": breadth + 5 }),
    wall: () =>
      path(through(points), { stroke: INK, "stroke-width": 4 }) +
      path(through(points), { stroke: "#c3bba9", "stroke-width": 2.2 }),
    hedge: () =>
      paced(points, 6)
        .map(([cx, cy]) =>
          tag("circle", { cx, cy, r: 3.4 + tremor(cx, cy), fill: GREEN, stroke: INK, "stroke-width": 0.5 }),
        )
        .join(""),
  };
  return ways[piece.kind]();
}

/** `at` takes a spot in inches to the plate. */
export function groundOf(terrain: readonly Terrain[], at: (spot: Point) => Point, inch: number): string {
  return terrain
    .toSorted((a, b) => PAINTING_ORDER.indexOf(a.kind) - PAINTING_ORDER.indexOf(b.kind))
    .map((piece) => drawn(piece, piece.points.map(at), inch))
    .join("");
}
