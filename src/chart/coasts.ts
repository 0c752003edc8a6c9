import { feature } from "topojson-client";
import { clamp } from "../base/numbers.ts";
import { encloses, type Line, thinned } from "./lines.ts";
import { apart, boxAround, holds, overlap, type Point, type Sheet } from "./sheet.ts";

/** A coast is cut this far outside its sheet, so that the cut is never seen. */
const BLEED = 30;
const FINEST = 0.8;

type Rings = readonly (readonly (readonly number[])[])[];

let world: Promise<Rings> | undefined;
const cut = new Map<string, Promise<Line[]>>();

/** Natural Earth's land at 1:10m, which is large, and is fetched only for a war that needs it. */
async function readWorld(): Promise<Rings> {
  const topology = JSON.parse((await import("world-atlas/land-10m.json?raw")).default);
  const land: { type: "MultiPolygon"; arcs: number[][][] } = topology.objects.land.geometries[0];
  // A ring that crosses the date line is made to run on past it.
  return feature(topology, land)
    .geometry.coordinates.flat()
    .map((ring) => {
      let last = ring[0]?.[0] ?? 0;
      return ring.map(([longitude = 0, latitude = 0]) => {
        last = longitude + 360 * Math.round((last - longitude) / 360);
        return [last, latitude];
      });
    });
}

/** A point outside the sheet is drawn in to its edge, which leaves the land within it as it was. */
function cutTo(sheet: Sheet, rings: Rings): Line[] {
  const frame = { x: -BLEED, y: -BLEED, width: sheet.width + 2 * BLEED, height: sheet.height + 2 * BLEED };
  const [corner, far] = [
    sheet.siteOf([frame.x, frame.y + frame.height]),
    sheet.siteOf([frame.x + frame.width, frame.y]),
  ];
  const breadth = (far.longitude - corner.longitude + 360) % 360;
  return [-360, 0, 360].flatMap((turn) => {
    const window = {
      x: corner.longitude + turn,
      y: corner.latitude,
      width: breadth,
      height: far.latitude - corner.latitude,
    };
    const drawn = ([longitude = 0, latitude = 0]: readonly number[]): Point =>
      sheet.pointOf({
        longitude: clamp(longitude, window.x, window.x + breadth),
        latitude: clamp(latitude, window.y, window.y + window.height),
      });
    return rings
      .filter((ring) => overlap(boxAround(ring as Line, 0), window))
      .map((ring) => thinned(ring.map(drawn), FINEST))
      .filter((ring) => ring.length > 3);
  });
}

/** The shores on a sheet of the world. Without a network there are none, and all is land. */
export function shoresOn(sheet: Sheet): Promise<Line[]> {
  world ??= readWorld();
  const [east, south] = [sheet.width + BLEED, sheet.height + BLEED];
  const allLand: Line = [-BLEED, -BLEED, east, east].flatMap((x, at): Point[] =>
    Array(2).fill([x, at % 3 ? south : -BLEED]),
  );
  const shores =
    cut.get(sheet.id) ??
    world.then(
      (rings) => cutTo(sheet, rings),
      () => [allLand],
    );
  cut.set(sheet.id, shores);
  return shores;
}

export function isAshore(shores: readonly Line[], point: Point): boolean {
  return shores.filter((ring) => encloses(ring, point)).length % 2 === 1;
}

/** The coast is drawn roughly, and a harbour may fall a little outside it. */
export function isAtSea(sheet: Sheet, shores: readonly Line[], point: Point): boolean {
  const foreshore = Math.max(3 / sheet.miles, 2);
  if (!holds(sheet, point) || isAshore(shores, point)) return false;
  return !shores.some((ring) => ring.some((shore) => apart(shore, point) < foreshore));
}
