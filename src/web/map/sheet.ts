import { geoConicConformal } from "d3-geo";

// The map is drawn on a sheet measured in miles, with x to the east and y to the south.

export type Point = readonly [x: number, y: number];

export interface Located {
  readonly latitude: number;
  readonly longitude: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const SHEET: Box = { x: 0, y: 0, width: 490, height: 670 };

const EARTH_RADIUS = 3959;

export const projection = geoConicConformal()
  .parallels([51, 58])
  .rotate([2.9, 0])
  .center([0, 54.55])
  .scale(EARTH_RADIUS)
  .translate([SHEET.width / 2, SHEET.height / 2]);

export function pointOf({ latitude, longitude }: Located): Point {
  return projection([longitude, latitude]) ?? [0, 0];
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
