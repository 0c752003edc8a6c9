import { type Box, overlap, type Point } from "./sheet.ts";

/** A name to be set beside a point. All in pixels. */
export interface Wanted {
  readonly id: string;
  readonly at: Point;
  /** How far the symbol at that point reaches. */
  readonly clearance: number;
  readonly width: number;
  readonly height: number;
}

// East first, as a map reader expects; then west, below, above and the corners.
const BEARINGS: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [0.75, 0.75],
  [-0.75, 0.75],
  [0.75, -0.75],
  [-0.75, -0.75],
];

function beside({ at: [x, y], clearance, width, height }: Wanted, [east, south]: Point): Box {
  return {
    x: x + east * clearance + ((Math.sign(east) - 1) * width) / 2,
    y: y + south * clearance + ((Math.sign(south) - 1) * height) / 2,
    width,
    height,
  };
}

/** Finds room for each in turn. One that has no room is left out until the map is viewed more closely. */
export function findRoom(wanted: readonly Wanted[], obstacles: readonly Box[]): Map<string, Box> {
  const taken = [...obstacles];
  const found = new Map<string, Box>();
  for (const label of wanted) {
    const room = BEARINGS.map((bearing) => beside(label, bearing)).find(
      (box) => !taken.some((other) => overlap(box, other)),
    );
    if (!room) continue;
    taken.push(room);
    found.set(label.id, room);
  }
  return found;
}

/** As `findRoom`, but nothing is left out: it stands further off until it fits. Above is tried first, as for a flag. */
export function makeRoom(wanted: readonly Wanted[], obstacles: readonly Box[]): Map<string, Box> {
  const taken = [...obstacles];
  const found = new Map<string, Box>();
  const bearings = BEARINGS.toSorted((a, b) => a[1] - b[1]);
  for (const flag of wanted) {
    for (let clearance = flag.clearance; !found.has(flag.id); clearance += flag.height / 2) {
      const room = bearings
        .map((bearing) => beside({ ...flag, clearance }, bearing))
        .find((box) => !taken.some((other) => overlap(box, other)));
      if (!room) continue;
      taken.push(room);
      found.set(flag.id, room);
    }
  }
  return found;
}
