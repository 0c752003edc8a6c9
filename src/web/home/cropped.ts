import { clamp } from "../../base/numbers.ts";

// A card shows a corner of a map, and the first screen should not have to fetch the rest.

const MARGIN = 12;
const PAIR = /(-?[\d.]+),(-?[\d.]+)/g;
/** A shorter path is an ornament, and may have coordinates of its own. */
const LONG_PATH = / d="(M[^"a-z]{3000,})"/g;

/** To about a pixel of the card. */
function coarse(length: string | number): string {
  return String(Math.round(Number(length) * 2) / 2);
}

export function cropped(markup: string): string {
  const [, box, scale] = /viewBox="([^"]+)"[^>]*><g transform="scale\(([\d.]+)\)"/.exec(markup) ?? [];
  if (!box) return markup;
  const [x = 0, y = 0, width = 0, height = 0] = box.split(" ").map((each) => Number(each) / Number(scale));
  const drawnIn = (east: string, south: string): [number, number] => [
    clamp(Number(east), x - MARGIN, x + width + MARGIN),
    clamp(Number(south), y - MARGIN, y + height + MARGIN),
  ];
  const isSeen = ([, east = "", south = ""]: readonly string[]): boolean =>
    drawnIn(east, south).join() === [Number(east), Number(south)].join();
  const part = (path: string): string => {
    const pairs = [...path.matchAll(PAIR)];
    if (!pairs.some(isSeen)) return "";
    if (pairs.length < 100) return path.replace(/\d+\.\d+/g, coarse);
    // A long line loses its curves, and whatever is out of sight is drawn in to the edge.
    const points = pairs.map((pair) => drawnIn(pair[1] ?? "", pair[2] ?? "").map(coarse));
    const turns = (at: number): boolean =>
      [0, 1].every((axis) => new Set([-1, 0, 1].map((by) => points[at + by]?.[axis])).size > 1);
    return `M${points.filter((_, at) => turns(at)).join(" ")}${path.endsWith("Z") ? "Z" : ""}`;
  };
  return markup
    .replace(/<path class="map-(hatching|woods|hill-shade)"[^>]*><\/path>/g, "")
    .replace(LONG_PATH, (_, path: string) => ` d="${path.split(/(?=M)/).map(part).join("")}"`)
    .replace(/<g class="map-wash".*?<\/g>/, "");
}
