import { type Attributes, escaped, tag } from "../base/markup.ts";
import { clamp } from "../base/numbers.ts";
import { findRoom } from "../chart/labels.ts";
import { type Box, overlap, type Point } from "../chart/sheet.ts";

// The strokes that every plate is made of. A plate needs no style sheet and has no ids, so it can go anywhere.

export const [INK, PAPER, SEA, GREEN, EARTH, FIRE] = ["#2b2118", "#f6edd6", "#d5dfd3", "#9aa66a", "#a8946c", "#9b2d20"];
export const WIDTH = 960;
const FRAME = 14;

/** Plain `opacity` makes a layer, and the PNG maker cannot bear one that lies wholly off the plate. */
export function faint(share: number): Attributes {
  return { "fill-opacity": String(share), "stroke-opacity": String(share) };
}

export function path(d: string, more: Attributes = {}): string {
  return d && tag("path", { d: d.replace(/(\.\d)\d+/g, "$1"), fill: "none", stroke: INK, ...more });
}

export function through(points: readonly Point[], closed = false): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}${closed ? "Z" : ""}`;
}

/** It is written twice, the first time broadly in the paper's colour, so that it stands clear of what is under it. */
export function lettered([x, y]: Point, words: string, more: Attributes = {}): string {
  const written = (ink: Attributes): string =>
    tag("text", { x, y, "text-anchor": "middle", "font-size": 15, fill: INK, ...more, ...ink }, escaped(words));
  return (
    written({ fill: PAPER, stroke: PAPER, "stroke-width": 3.5, "stroke-linejoin": "round", ...faint(0.85) }) +
    written({})
  );
}

export interface Name {
  readonly at: Point;
  readonly words: string;
  readonly clearance: number;
  /** Where its middle would best go. */
  readonly best?: readonly Point[];
  readonly style?: Attributes;
}

/** How much further off a name may go, when there is no room nearer. */
const FURTHER = [0, 10, 20, 32, 46, 62];

/** Sets each name where there is room. `obstacles` gains their places. */
export function named(names: readonly Name[], obstacles: Box[], height: number): string {
  const edges = [
    { x: -999, y: -999, width: 999 + FRAME + 4, height: 9999 },
    { x: WIDTH - FRAME - 4, y: -999, width: 999, height: 9999 },
    { x: -999, y: -999, width: 9999, height: 999 + FRAME + 2 },
    { x: -999, y: height - FRAME - 2, width: 9999, height: 999 },
    // The scale bar's corner.
    { x: 0, y: height - FRAME - 36, width: 170, height: 36 },
  ];
  return names
    .map(({ at, words, clearance, best = [], style = {} }) => {
      const size = Number(style["font-size"] ?? 15);
      const wanted = { id: "", at, width: words.length * size * 0.44, height: size };
      const taken = [...edges, ...obstacles];
      const box =
        best
          .map(([x, y]) => ({ x: x - wanted.width / 2, y: y - size / 2, width: wanted.width, height: size }))
          .find((place) => !taken.some((other) => overlap(place, other))) ??
        FURTHER.map((more) => findRoom([{ ...wanted, clearance: clearance + more }], taken).get("")).find(Boolean);
      if (!box) return "";
      obstacles.push(box);
      const edge: Point = [clamp(at[0], box.x, box.x + box.width), clamp(at[1], box.y, box.y + box.height)];
      const isFar = Math.hypot(edge[0] - at[0], edge[1] - at[1]) > clearance + 18;
      const leader = isFar ? path(through([at, edge]), { "stroke-width": 0.6, ...faint(0.7) }) : "";
      return leader + lettered([box.x + box.width / 2, box.y + size * 0.78], words, style);
    })
    .join("");
}

/** A line of march with its head. */
export function arrow(line: readonly Point[], colour: string, breadth = 2.5): string {
  const [x, y] = line.at(-1) ?? [0, 0];
  const [fromX, fromY] = line.findLast(([east, south]) => Math.hypot(east - x, south - y) > 9) ?? line[0] ?? [x, y];
  const turned = `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${Math.round((Math.atan2(y - fromY, x - fromX) * 180) / Math.PI)})`;
  return (
    path(through(line), { stroke: colour, "stroke-width": breadth, "stroke-linejoin": "round", ...faint(0.8) }) +
    path("M3 0L-11 -6L-8 0L-11 6Z", { fill: colour, stroke: colour, transform: turned })
  );
}

export function swords([x, y]: Point, size = 1): string {
  const blades = "M-9 9L10 -10M9 9L-10 -10M-9 3L-3 9M9 3L3 9";
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size})`;
  return (
    path(blades, { stroke: PAPER, "stroke-width": 6, "stroke-linecap": "round", transform }) +
    path(blades, { "stroke-width": 2, "stroke-linecap": "round", transform })
  );
}

export function smoke([x, y]: Point): string {
  const puff = "M-9 2a4 4 0 0 1 3 -7a5 5 0 0 1 9 -1a4.5 4.5 0 0 1 6 6a4 4 0 0 1 -6 4a5 5 0 0 1 -8 0a3 3 0 0 1 -4 -2Z";
  return path(puff, { fill: "#fff", "stroke-width": 0.6, transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` });
}

export function tree([x, y]: Point): string {
  return `M${x} ${y + 6}v-3a4 4 0 0 1 -3 -7a3.5 3.5 0 0 1 6 0a4 4 0 0 1 -3 7`;
}

/** A bar of so many pixels in the bottom left corner. */
export function scaleBar(length: number, words: string, height: number): string {
  const y = height - FRAME - 16;
  return (
    tag("rect", { x: 30, y, width: length, height: 4, fill: PAPER, stroke: INK }) +
    tag("rect", { x: 30, y, width: length / 2, height: 4, fill: INK }) +
    lettered([30, y - 5], words, { "text-anchor": "start", "font-style": "italic", "font-size": 14 })
  );
}

/** The finished plate, within its double rule. */
export function plate(height: number, inside: string): string {
  const rule = (inset: number, more: Attributes): string =>
    tag("rect", {
      x: inset,
      y: inset,
      width: WIDTH - 2 * inset,
      height: height - 2 * inset,
      fill: "none",
      stroke: INK,
      ...more,
    });
  const frame =
    rule(FRAME / 2, { stroke: PAPER, "stroke-width": FRAME + 1 }) +
    rule(FRAME - 6, { "stroke-width": 2.5 }) +
    rule(FRAME, {});
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${WIDTH} ${Math.round(height)}`,
      width: WIDTH,
      height: Math.round(height),
      "font-family": "EB Garamond, Georgia, serif",
    },
    // The inner one cuts off what lies outside the frame, whatever shape the page gives the outer.
    tag("svg", { width: WIDTH, height }, tag("rect", { width: WIDTH, height, fill: PAPER }) + inside) + frame,
  );
}
