import { geoConicConformal, geoMercator } from "d3-geo";
import { clamp, sumOf } from "../base/numbers.ts";
import type { CampaignMap, Picture } from "../campaign/map/map.ts";
import { boxAround, holds, type Located, type Point, type Sheet } from "./sheet.ts";

const EARTH_RADIUS = 3959;
const RADIAN = Math.PI / 180;
/** Every sheet but Britain's has this longer side, so that one engraving suits a province or a continent. */
const SIDE = 440;
const LEAST_MILES = 60;
/** A picture's width counts as so many degrees from its top left corner, whatever its scale. */
const PICTURE_DEGREES = 10;

export const britishProjection = geoConicConformal()
  .parallels([51, 58])
  .rotate([2.9, 0])
  .center([0, 54.55])
  .scale(EARTH_RADIUS)
  .translate([245, 335]);

function projected(
  projection: typeof britishProjection | ReturnType<typeof geoMercator>,
): Pick<Sheet, "pointOf" | "siteOf"> {
  return {
    pointOf: ({ latitude, longitude }) => projection([longitude, clamp(latitude, -85, 85)]) ?? [0, 0],
    siteOf(point) {
      const [longitude, latitude] = projection.invert?.([...point]) ?? [0, 0];
      return { latitude, longitude };
    },
  };
}

export const BRITAIN: Sheet = {
  ...{ kind: "britain", id: "britain", x: 0, y: 0, width: 490, height: 670, miles: 1 },
  ...projected(britishProjection),
};

/** The sizes and middles of sheets go by steps, so that one more place seldom needs another sheet. */
function worldSheet(places: readonly Located[]): Sheet {
  const across = (part: (angle: number) => number): number =>
    sumOf(places, ({ longitude }) => part(longitude * RADIAN));
  const meridian = Math.round(Math.atan2(across(Math.sin), across(Math.cos)) / RADIAN);
  const parallel = clamp(Math.round(sumOf(places, ({ latitude }) => latitude) / places.length), -75, 75);
  const radius = EARTH_RADIUS * Math.cos(parallel * RADIAN);
  const inMiles = geoMercator().rotate([-meridian, 0]).center([0, parallel]).scale(radius).translate([0, 0]);
  const box = boxAround(places.map(projected(inMiles).pointOf), 0);
  const stepped = (miles: number): number =>
    LEAST_MILES * 1.25 ** Math.ceil(Math.log(Math.max(1, miles / LEAST_MILES)) / Math.log(1.25));
  const span = stepped(Math.max(box.width, box.height) * 1.45);
  const [width, height] = [box.width, box.height].map((side) => Math.max(0.8, stepped(side * 1.45) / span) * SIDE) as [
    number,
    number,
  ];
  const miles = span / SIDE;
  const middle = (from: number, length: number): number => Math.round(((from + length / 2) / span) * 16) * (SIDE / 16);
  const corner: [number, number] = [width / 2 - middle(box.x, box.width), height / 2 - middle(box.y, box.height)];
  const id = [meridian, parallel, span, width, height, ...corner].join(" ");
  return {
    kind: "world",
    id,
    x: 0,
    y: 0,
    width,
    height,
    miles,
    ...projected(inMiles.scale(radius / miles).translate(corner)),
  };
}

function pictureSheet({ picture, milesAcross, depth = 0.75 }: Picture): Sheet {
  const width = SIDE / Math.max(1, depth);
  const degree = width / PICTURE_DEGREES;
  return {
    ...{ kind: "picture", id: `${picture.length} ${depth}`, x: 0, y: 0, width, height: width * depth, picture },
    miles: milesAcross / width,
    pointOf: ({ latitude, longitude }): Point => [longitude * degree, -latitude * degree],
    siteOf: ([x, y]) => ({ latitude: -y / degree, longitude: x / degree }),
  };
}

export function sheetOf({ places, map }: Omit<CampaignMap, "roads">): Sheet {
  if (map) return pictureSheet(map);
  return places.every((place) => holds(BRITAIN, BRITAIN.pointOf(place))) ? BRITAIN : worldSheet(places);
}
