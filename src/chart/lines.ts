import { sumOf } from "../base/numbers.ts";
import { apart, between, boxAround, type Point } from "./sheet.ts";

export type Line = readonly Point[];

function legsOf(line: Line): [Point, Point][] {
  return line.slice(1).map((to, at) => [line[at] ?? to, to]);
}

export function lengthOf(line: Line): number {
  return sumOf(legsOf(line), ([from, to]) => apart(from, to));
}

/** The line from its start to a share of its length. */
export function upTo(line: Line, share: number): Point[] {
  let left = lengthOf(line) * share;
  const kept = line.slice(0, 1);
  for (const [from, to] of legsOf(line)) {
    const length = apart(from, to);
    if (length > left) return [...kept, between(from, to, left / length)];
    kept.push(to);
    left -= length;
  }
  return kept;
}

/** Cuts every corner twice over, keeping both ends. No corner is missed by more than `reach`. */
export function rounded(line: Line, reach = Number.POSITIVE_INFINITY): Point[] {
  const cut = (points: Line): Point[] => [
    ...points.slice(0, 1),
    ...legsOf(points).flatMap(([from, to]) => {
      const share = Math.min(0.25, reach / apart(from, to));
      return [between(from, to, share), between(to, from, share)];
    }),
    ...points.slice(-1),
  ];
  return cut(cut(line));
}

/** Points along the line, about `gap` apart. */
export function paced(line: Line, gap: number): Point[] {
  const points = legsOf(line).flatMap(([from, to]) => {
    const steps = Math.ceil(apart(from, to) / gap);
    return Array.from({ length: steps }, (_, step) => between(from, to, step / steps));
  });
  return [...points, ...line.slice(-1)];
}

/** A closed outline around a line, as broad as `breadth` says at each share of the way. */
export function ribbon(line: Line, breadth: (share: number) => number): Point[] {
  const bank = (side: number): Point[] =>
    line.map((point, at) => {
      const [before, after] = [line[at - 1] ?? point, line[at + 1] ?? point];
      const out = (side * breadth(at / (line.length - 1))) / 2 / (apart(before, after) || 1);
      return [point[0] + (after[1] - before[1]) * out, point[1] - (after[0] - before[0]) * out];
    });
  return [...bank(1), ...bank(-1).reverse()];
}

export function encloses(ring: Line, [x, y]: Point): boolean {
  let inside = false;
  let [lastX, lastY] = ring.at(-1) ?? [0, 0];
  for (const [nextX, nextY] of ring) {
    if (nextY > y !== lastY > y && x < nextX + ((lastX - nextX) * (y - nextY)) / (lastY - nextY)) inside = !inside;
    lastX = nextX;
    lastY = nextY;
  }
  return inside;
}

/** From -1 to 1, and always the same at one spot: the unsteadiness of an engraver's hand. */
export function tremor(x: number, y: number): number {
  return (Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
}

/** Points in staggered, unsteady rows that fill an outline. */
export function scattered(outline: Line, across: number, down: number): Point[] {
  const box = boxAround(outline, 0);
  const points: Point[] = [];
  for (let row = 0; row * down < box.height; row++) {
    const y = box.y + (row + 0.35) * down;
    for (let x = box.x + ((row % 2) * across) / 2; x < box.x + box.width; x += across) {
      points.push([x + (tremor(x, y) * across) / 5, y + (tremor(y, x) * down) / 5]);
    }
  }
  return points.filter((point) => encloses(outline, point));
}

export function written([x, y]: Point): string {
  return `${x.toFixed(2)},${y.toFixed(2)}`;
}

export function pathOf(line: Line): string {
  return line.length > 0 ? `M${line.map(written).join(" ")}` : "";
}

/** A closed curve through the middle of each side, which stays smooth however closely it is viewed. */
export function loopOf(ring: Line): string {
  const middle = (point: Point, at: number): string =>
    written(between(point, ring[(at + 1) % ring.length] ?? point, 0.5));
  const curves = ring.map((point, at) => `${written(point)} ${middle(point, at)}`);
  return `M${middle(ring.at(-1) ?? [0, 0], -1)}Q${curves.join(" ")}Z`;
}

export function thinned(ring: Line, gap: number): Point[] {
  const kept: Point[] = [];
  for (const point of ring) if (apart(point, kept.at(-1) ?? [-gap, -gap]) >= gap) kept.push(point);
  return kept;
}
