// A map is drawn on a sheet some hundreds of units across, with x to the east and y to the south.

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

export interface Sheet extends Box {
  /** The engraved Britain of data/map, any other part of the world, or a picture of the user's own. */
  readonly kind: "britain" | "world" | "picture";
  /** The same for two sheets of the same country. */
  readonly id: string;
  /** To a unit of the sheet. */
  readonly miles: number;
  readonly picture?: string;
  pointOf(site: Located): Point;
  siteOf(point: Point): Located;
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const edge = (axis: 0 | 1, outer: typeof Math.min): number =>
    points.reduce((most, point) => outer(most, point[axis]), outer());
  const [x, y] = [edge(0, Math.min) - margin, edge(1, Math.min) - margin];
  return { x, y, width: edge(0, Math.max) + margin - x, height: edge(1, Math.max) + margin - y };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds({ x, y, width, height }: Box, [east, south]: Point): boolean {
  return east >= x && east <= x + width && south >= y && south <= y + height;
}
