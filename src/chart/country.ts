import { bestBy, range, sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import type { Chart } from "./chart.ts";
import { isAshore } from "./coasts.ts";
import { type Hill, hillsWithin } from "./hills.ts";
import { type landscape, TREE } from "./landscape.ts";
import { type Line, paced, pathOf, scattered, tremor, written } from "./lines.ts";
import { apart, type Point, type Sheet } from "./sheet.ts";

// Artwork for a sheet that has none of its own: hills along the hill roads, copses, the regions' names and the ornaments.

interface Country extends Pick<typeof landscape, "names"> {
  readonly graticule: string;
  readonly hills: readonly Hill[];
  readonly woods: string;
  readonly cartouche: Point;
  readonly rose: string;
}

function ring([x, y]: Point, reach: number): Line {
  return range(8).map((at) => [
    x + reach * Math.cos((at * Math.PI) / 4),
    y + reach * 0.7 * Math.sin((at * Math.PI) / 4),
  ]);
}

function graticuleOf(sheet: Sheet): string {
  const { width, height, miles, pointOf, siteOf } = sheet;
  const step = [0.25, 0.5, 1, 2, 5, 10].find((degrees) => (degrees * 69) / miles > 60) ?? 20;
  const corner = siteOf([0, height]);
  const crossings = range(24).map((at) =>
    pointOf({
      latitude: (Math.ceil(corner.latitude / step) + at) * step,
      longitude: (Math.ceil(corner.longitude / step) + at) * step,
    }),
  );
  return crossings
    .map(
      ([x, y]) =>
        pathOf([
          [x, 0],
          [x, height],
        ]) +
        pathOf([
          [0, y],
          [width, y],
        ]),
    )
    .join("");
}

export function countryOf({ sheet, towns, roads }: Chart, shores: readonly Line[]): Country {
  const { width, height } = sheet;
  const sites = [...towns.values()].map(({ at }) => at);
  const taken = [...sites, ...roads.flatMap(({ line }) => paced(line, 6))];
  const roomAt = (point: Point, others = taken): number => Math.min(...others.map((other) => apart(point, other)));
  const corners = [58, width - 58].flatMap((x) => [48, height - 48].map((y): Point => [x, y]));
  const [cartouche, rose] = corners.sort((a, b) => roomAt(b) - roomAt(a)) as [Point, Point];
  const names = [...new Set([...towns.values()].map(({ region }) => region))].map((text) => {
    const own = [...towns.values()].filter(({ region }) => region === text);
    const middle = [0, 1].map((axis) => sumOf(own, ({ at }) => at[axis] ?? 0) / own.length) as [number, number];
    const clear = ([x, y]: Point): number =>
      Math.min(...[-24, 0, 24].map((along) => 2 * roomAt([x + along, y], sites) + roomAt([x + along, y])));
    const at = sure(bestBy([...ring(middle, 20), ...ring(middle, 36)], clear));
    sites.push(...[-30, -15, 0, 15, 30].map((along): Point => [at[0] + along, at[1]]));
    return { text, kind: "country", at, turn: 0 } as const;
  });
  const ornaments = [cartouche, rose, ...names.map(({ at }) => at)];
  const copses = scattered(
    [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ],
    41,
    33,
  ).filter((point) => Math.abs(tremor(...point)) > 0.55 && roomAt(point) > 13 && roomAt(point, ornaments) > 38);
  const trees = copses.flatMap((point) => scattered(ring(point, 6 + 5 * Math.abs(tremor(point[1], point[0]))), 4.4, 3));
  const passes = roads.flatMap(({ hill, line }) => (hill ? paced(line, 22).filter((_, at) => at % 3 === 1) : []));
  return {
    graticule: graticuleOf(sheet),
    hills: passes.flatMap((point) => hillsWithin(ring(point, 16), 2)).filter(({ foot }) => isAshore(shores, foot)),
    woods: trees.flatMap((foot) => (isAshore(shores, foot) ? `M${written(foot)}${TREE}` : [])).join(""),
    names: names.length > 1 ? names : [],
    cartouche,
    rose: `translate(${rose.join(" ")}) scale(0.75)`,
  };
}
