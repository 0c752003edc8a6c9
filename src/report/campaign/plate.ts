import { tag } from "../../base/markup.ts";
import { clamp } from "../../base/numbers.ts";
import type { Spot } from "../../campaign/map/map.ts";
import type { CampaignView } from "../../campaign/news/view.ts";
import { type Chart, chartOf, pointAt } from "../../chart/chart.ts";
import { shoresOn } from "../../chart/coasts.ts";
import { countryOf } from "../../chart/country.ts";
import { drawnHill, HILLS, hillsClearOf, WATERS } from "../../chart/hills.ts";
import { makeRoom } from "../../chart/labels.ts";
import { shores as britishShores } from "../../chart/landscape.ts";
import { type Line, rounded, thinned } from "../../chart/lines.ts";
import { apart, type Box, boxAround, holds, type Point } from "../../chart/sheet.ts";
import { bannerOf } from "../../engine/banners.ts";
import type { Side } from "../../engine/scenario.ts";
import {
  arrow,
  EARTH,
  faint,
  INK,
  lettered,
  type Name,
  named,
  PAPER,
  path,
  plate,
  SEA,
  scaleBar,
  swords,
  through,
  WIDTH,
} from "../burin.ts";

interface Army {
  readonly side: Side;
  readonly name: string;
  readonly points: number;
  /** Where it has been lately, ending where it is. */
  readonly track: readonly Spot[];
}

/** What a map is to show. The view gives the country, who holds each place, and the sieges. */
export interface Theatre {
  readonly view: Pick<CampaignView, "map" | "places" | "sides" | "banners"> & { readonly besieged: readonly string[] };
  readonly armies: readonly Army[];
  readonly battles: readonly Spot[];
  /** All the map, if there are none. */
  readonly focus: readonly Spot[];
}

const LEAST_UNITS = 250;

function windowOn(chart: Chart, focus: readonly Spot[]): Box {
  const points =
    focus.length > 0 ? focus.map((spot) => pointAt(chart, spot)) : [...chart.towns.values()].map(({ at }) => at);
  const seen = boxAround(points, 32);
  const { sheet } = chart;
  const width = Math.min(
    Math.max(seen.width, seen.height * 0.95, LEAST_UNITS),
    sheet.kind === "britain" ? 620 : sheet.width,
  );
  const height = Math.min(Math.max(seen.height, width * 0.62), sheet.height);
  const x = seen.x + (seen.width - width) / 2;
  return {
    x: width > sheet.width ? x : clamp(x, 0, sheet.width - width),
    y: clamp(seen.y + (seen.height - height) / 2, 0, sheet.height - height),
    width,
    height,
  };
}

async function countryside(chart: Chart, window: Box, at: (point: Point) => Point, height: number): Promise<string> {
  const { sheet } = chart;
  const scale = WIDTH / window.width;
  const transform = `scale(${scale}) translate(${-window.x} ${-window.y})`;
  if (sheet.picture) return tag("image", { href: sheet.picture, width: sheet.width, height: sheet.height, transform });
  const britain = sheet.kind === "britain";
  const shores = britain ? britishShores : await shoresOn(sheet);
  const drawnIn = (line: Line): Point[] =>
    thinned(
      line.map(at).map(([x, y]) => [clamp(x, -30, WIDTH + 30), clamp(y, -30, height + 30)]),
      2.5,
    );
  const coast = shores
    .map(drawnIn)
    .flatMap((ring) => (ring.length > 3 ? through(ring, true) : []))
    .join("");
  const near = { x: window.x - 6, y: window.y - 6, width: window.width + 12, height: window.height + 12 };
  const heights = (britain ? HILLS : countryOf(chart, shores).hills).filter(
    ({ foot }, index) => holds(near, foot) && (scale > 2.4 || index % 2 === 0),
  );
  const hills = hillsClearOf(
    heights,
    chart.roads.map(({ line }) => line),
  ).map(drawnHill);
  const rivers = britain
    ? WATERS.filter((line) => line.some((point) => holds(near, point))).map((line) => through(rounded(line).map(at)))
    : [];
  return [
    tag("rect", { width: WIDTH, height, fill: SEA }),
    path(coast, { "stroke-width": 11, ...faint(0.08), "stroke-linejoin": "round" }),
    path(coast, { fill: PAPER, "fill-rule": "evenodd", "stroke-width": 0.9, "stroke-linejoin": "round" }),
    path(rivers.join(""), { stroke: "#7f9c98", "stroke-width": 1.1 }),
    path(hills.map(({ shade }) => shade).join(""), { fill: EARTH, stroke: "none", ...faint(0.45), transform }),
    path(hills.map(({ outline }) => outline).join(""), {
      "stroke-width": String(0.6 / scale),
      ...faint(0.6),
      transform,
    }),
  ].join("");
}

export async function mapPlate({ view, armies, battles, focus }: Theatre): Promise<string> {
  const chart = chartOf(view.map);
  const window = windowOn(chart, focus);
  const scale = WIDTH / window.width;
  const height = window.height * scale;
  const at = ([x, y]: Point): Point => [(x - window.x) * scale, (y - window.y) * scale];
  const on = (spot: Spot): Point => at(pointAt(chart, spot));
  const inSight = (point: Point): boolean => holds({ x: 18, y: 18, width: WIDTH - 36, height: height - 36 }, point);
  const colourOf = (side: Side | null | undefined): string =>
    side && view.sides.includes(side) ? bannerOf(side, view).colour : PAPER;
  const isFocus = (name: string): boolean => focus.some((spot) => spot.at === name);
  const towns = [...chart.towns.values()]
    .filter((town) => inSight(at(town.at)))
    .sort((a, b) => Number(isFocus(b.name)) - Number(isFocus(a.name)) || b.rank - a.rank);
  const symbols = towns.map(({ name, walls, at: site }) => {
    const [cx, cy] = at(site);
    const { holder, walls: keeper } = view.places[name] ?? {};
    const besieged = view.besieged.includes(name)
      ? tag("circle", { cx, cy, r: 15, fill: "none", stroke: INK, "stroke-width": 3, "stroke-dasharray": "3 3" })
      : "";
    if (walls === "open") return tag("circle", { cx, cy, r: 3.5, fill: colourOf(holder), stroke: INK }) + besieged;
    return (
      path(`M${cx - 8} ${cy - 8}l8 3l8 -3l-3 8l3 8l-8 -3l-8 3l3 -8Z`, { fill: colourOf(keeper ?? holder) }) + besieged
    );
  });
  const taken = towns.map(({ at: site, walls }) => boxAround([at(site)], walls === "open" ? 4 : 9));
  taken.push({ x: WIDTH - 130, y: height - 62, width: 130, height: 62 });
  const townName = ({ name, at: site, walls }: (typeof towns)[number]): Name => ({
    ...{
      at: at(site),
      words: name,
      clearance: view.besieged.includes(name) || isFocus(name) ? 19 : walls === "open" ? 6 : 11,
    },
    style: {
      "font-size": isFocus(name) ? 20 : walls === "open" ? 14 : 16,
      ...(walls === "open" && { "font-style": "italic" }),
    },
  });
  const chiefNames = named(towns.filter(({ name }) => isFocus(name)).map(townName), taken, height);
  const afield = armies.flatMap((army) =>
    army.track.length > 0 && inSight(on(army.track.at(-1) as Spot))
      ? { ...army, at: on(army.track.at(-1) as Spot) }
      : [],
  );
  const stands = makeRoom(
    afield.map((army, id) => ({ id: String(id), at: army.at, clearance: 13, width: 32, height: 22 })),
    taken,
  );
  taken.push(...stands.values());
  const flags = afield.map(({ side, points, at: foot }, id) => {
    const box = stands.get(String(id)) as Box;
    const tail = bannerOf(side, view).shape === "round" ? "l-6 11l6 11" : "v22";
    return (
      path(through([foot, [box.x, box.y + 22]])) +
      path(`M${box.x} ${box.y}h32${tail}h-32Z`, { fill: colourOf(side) }) +
      tag(
        "text",
        { x: box.x + 14, y: box.y + 16, "text-anchor": "middle", "font-size": 17, fill: "#fff" },
        String(points),
      )
    );
  });
  const armyNames = afield.flatMap(({ name, side, points }, id): Name | [] => {
    const { x, y } = stands.get(String(id)) as Box;
    return points < 4
      ? []
      : {
          at: [x + 16, y + 11],
          words: name,
          clearance: 19,
          style: { fill: colourOf(side), "font-style": "italic", "font-size": 16 },
        };
  });
  const marches = armies.flatMap(({ side, track, points }) => {
    const line = thinned(track.map(on), 6);
    return line.length > 1 && apart(line[0] as Point, line.at(-1) as Point) > 25
      ? arrow(rounded(line), colourOf(side), points < 6 ? 2.5 : 5)
      : [];
  });
  const miles = [10, 25, 50, 100, 250, 500].find((each) => (each / chart.sheet.miles) * scale > 70) ?? 1000;
  const key = view.sides.map((side, index) =>
    lettered([WIDTH - 28, height - 46 + 18 * index], bannerOf(side, view).adjective, {
      fill: colourOf(side),
      "text-anchor": "end",
      "font-size": 16,
    }),
  );
  return plate(
    height,
    [
      await countryside(chart, window, at, height),
      path(chart.roads.map(({ line }) => through(thinned(line.map(at), 4))).join(""), {
        stroke: "#7a6038",
        "stroke-dasharray": "4 2.5",
      }),
      ...marches,
      ...symbols,
      ...battles.map((spot) => swords(on(spot), 1.4)),
      ...flags,
      chiefNames,
      named([...armyNames, ...towns.filter(({ name }) => !isFocus(name)).map(townName)], taken, height),
      scaleBar((miles / chart.sheet.miles) * scale, `${miles} miles`, height),
      ...key,
    ].join(""),
  );
}
