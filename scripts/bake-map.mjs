// Cuts the British Isles and the near French shore out of Natural Earth's 1:10m land, as data/map/coast.topojson.
// Run it with `node scripts/bake-map.mjs`.
import { readFileSync, writeFileSync } from "node:fs";
import { geoIdentity, geoPath } from "d3-geo";
import { feature } from "topojson-client";
import { topology } from "topojson-server";

// Wider than the sheet, so that the cut edges lie outside its frame.
const SOUTH_WEST = [-11.5, 49.2];
const NORTH_EAST = [5.5, 59.45];
const GRID = 8000;

const world = JSON.parse(readFileSync(new URL(import.meta.resolve("world-atlas/land-10m.json")), "utf8"));
const rings = [];
const pen = {
  moveTo: (...point) => rings.push([point]),
  lineTo: (...point) => rings.at(-1).push(point),
  closePath: () => rings.at(-1).push(rings.at(-1)[0]),
};
geoPath(geoIdentity().clipExtent([SOUTH_WEST, NORTH_EAST]), pen)(feature(world, world.objects.land));

const coast = topology({ coast: { type: "MultiLineString", coordinates: rings } }, GRID);
writeFileSync(new URL("../data/map/coast.topojson", import.meta.url), `${JSON.stringify(coast)}\n`);
console.log(`Baked ${rings.length} shores of ${rings.flat().length} points.`);
