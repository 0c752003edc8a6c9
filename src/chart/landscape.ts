import { geoGraticule, geoPath } from "d3-geo";
import { feature } from "topojson-client";
import { z } from "zod";
import coastText from "../../data/map/coast.topojson?raw";
import landscapeText from "../../data/map/landscape.yaml?json";
import { type Line, loopOf, paced, pathOf, ribbon, rounded, scattered, tremor, written } from "./lines.ts";
import { BRITAIN, britishProjection } from "./projections.ts";
import type { Point } from "./sheet.ts";

// The artwork of the one sheet that has any of its own.

const { pointOf } = BRITAIN;

function readPoint(pair: string): Point {
  const [latitude = 0, longitude = 0] = pair.trim().split(/\s+/).map(Number);
  return pointOf({ latitude, longitude });
}

const line = z.string().transform((text) => text.split(",").map(readPoint));

export const landscape = z
  .strictObject({
    border: line,
    rivers: z.record(z.string(), line),
    lochs: z.record(z.string(), z.strictObject({ breadth: z.number(), line })),
    heights: z.record(z.string(), z.strictObject({ height: z.number(), line })),
    woods: z.record(z.string(), line),
    names: z.array(
      z.strictObject({
        text: z.string(),
        kind: z.enum(["ocean", "firth", "country"]),
        at: z.string().transform(readPoint),
        turn: z.number().default(0),
      }),
    ),
  })
  .parse(JSON.parse(landscapeText));

function readShores(): Line[] {
  const topology = JSON.parse(coastText);
  const coast: { type: "MultiLineString"; arcs: number[][] } = topology.objects.coast;
  return feature(topology, coast).geometry.coordinates.map((ring) =>
    ring.slice(1).map(([longitude = 0, latitude = 0]) => pointOf({ latitude, longitude })),
  );
}

export const shores = readShores();

function meandering(course: Line): Point[] {
  const stray = ([x, y]: Point): Point => [x + tremor(x, y) * 0.7, y + tremor(y, x) * 0.7];
  return rounded([...paced(course, 2.2).slice(0, -1).map(stray), ...course.slice(-1)]);
}

const rivers = Object.values(landscape.rivers).map((course) => ribbon(meandering(course), (way) => 0.14 + way * 0.5));
const lochs = Object.values(landscape.lochs).map(({ breadth, line }) =>
  ribbon(paced(rounded(line), 1), (way) => breadth * Math.sin(way * Math.PI) ** 0.5 * (1 + tremor(way, breadth) / 6)),
);

const trees = Object.values(landscape.woods).flatMap((wood) => scattered(wood, 4.4, 3));
export const TREE = "h1.1h-1.1v-.7a.55,.55 0 0 1 -.6,-.85a.62,.62 0 1 1 1.2,0a.55,.55 0 0 1 -.6,.85";

const graticule = geoGraticule()
  .extent([
    [-12, 49],
    [6, 61],
  ])
  .step([2, 1]);

/** SVG path data for everything that never changes. */
export const engraving = {
  rivers: rivers.map((bank) => `${pathOf(bank)}Z`).join(""),
  lochs: lochs.map(loopOf).join(""),
  woods: trees.map((foot) => `M${written(foot)}${TREE}`).join(""),
  border: pathOf(rounded(landscape.border)),
  graticule: geoPath(britishProjection)(graticule()) ?? "",
};
