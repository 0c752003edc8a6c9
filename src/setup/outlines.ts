import { cosine, sine } from "../table/measure.ts";
import type { Spot } from "../table/terrain.ts";

/** In inches from the table's top left corner. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const STEP = 10;

/** A curve drawn as chords falls inside the true one. This much more radius puts it wholly outside. */
const CHORDS = 1 / cosine(STEP / 2);

function toHundredths([x, y]: Spot): Spot {
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}

/** The line that keeps a distance from a fort: down its left, round its front and up its right, as far as the table goes. */
function lineRound(fort: Bounds, distance: number, width: number, side: "inside" | "outside"): Spot[] {
  const corner: Spot[] = [[-distance, 0]];
  const radius = side === "outside" ? distance * CHORDS : distance;
  for (let degrees = side === "outside" ? STEP / 2 : STEP; degrees < 90; degrees += STEP) {
    corner.push([-radius * cosine(degrees), radius * sine(degrees)]);
  }
  corner.push([0, distance]);
  const whole: Spot[] = [[fort.left - distance, 0], ...corner.map(([x, y]): Spot => [fort.left + x, fort.bottom + y])];
  const first = whole.findIndex(([x]) => x > 0);
  const [off, on] = [whole[first - 1], whole[first]];
  const entry: Spot[] = off && on ? [[0, off[1] + ((on[1] - off[1]) * -off[0]) / (on[0] - off[0])]] : [];
  const half = [...entry, ...whole.slice(Math.max(0, first))];
  return [...half, ...half.toReversed().map(([x, y]): Spot => [width - x, y])].map(toHundredths);
}

function withoutRepeats(outline: Spot[]): Spot[] {
  return outline.filter(([x, y], at) => outline.at(at - 1)?.[0] !== x || outline.at(at - 1)?.[1] !== y);
}

/** The ground within a distance of a fort that stands in the middle of the top end. */
export function groundWithin(fort: Bounds, distance: number, width: number): Spot[] {
  const line = lineRound(fort, distance, width, "inside");
  const top = Math.max(0, fort.top - distance);
  const left = line[0]?.[0] ?? 0;
  const sides = line.filter(([, y]) => y > top);
  return withoutRepeats([[left, top], ...sides, [width - left, top]]);
}

/** The rest of the table, beyond a distance from that fort. */
export function groundBeyond(fort: Bounds, distance: number, width: number, depth: number): Spot[] {
  const line = lineRound(fort, distance, width, "outside");
  const top = line[0]?.[1] ?? 0;
  return withoutRepeats([[0, top], ...line, [width, top], [width, depth], [0, depth]]);
}
