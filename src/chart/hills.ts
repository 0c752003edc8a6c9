import { landscape, shores } from "./landscape.ts";
import { encloses, type Line, paced, scattered, tremor, written } from "./lines.ts";
import { apart, type Point } from "./sheet.ts";

// High ground is shown as the old engravers showed it: little hills in profile, lit from the west.

export interface Hill {
  readonly foot: Point;
  readonly half: number;
  readonly rise: number;
}

export function hillsWithin(outline: Line, height: number): Hill[] {
  return scattered(outline, 6.4, 4.3).map((foot) => {
    const bulk = 1 + tremor(...foot) * 0.22;
    return { foot, half: (2.3 + height * 0.3) * bulk, rise: (0.9 + height) * bulk };
  });
}

function ashore({ foot: [x, y], half, rise }: Hill): boolean {
  const corners: Point[] = [
    [x - half, y],
    [x + half, y],
    [x, y - rise],
  ];
  return shores.some((shore) => corners.every((corner) => encloses(shore, corner)));
}

export const HILLS = Object.values(landscape.heights)
  .flatMap(({ line, height }) => hillsWithin(line, height))
  .filter(ashore);

export const WATERS = [...Object.values(landscape.rivers), ...Object.values(landscape.lochs).map(({ line }) => line)];

/** Hills stand back from the roads and the water, which makes the glens and passes. */
export function hillsClearOf(hills: readonly Hill[], ways: readonly Line[]): Hill[] {
  const lowGround = ways.flatMap((line) => paced(line, 2));
  return hills.filter(({ foot, half, rise }) => {
    const middle: Point = [foot[0], foot[1] - rise / 3];
    return !lowGround.some((point) => Math.abs(point[1] - middle[1]) < half && apart(point, middle) < half * 0.8);
  });
}

export function drawnHill({ foot: [x, y], half, rise }: Hill): { outline: string; shade: string; hatching: string } {
  const lean = tremor(x, y) * 0.18;
  const at = (east: number, up: number): string => written([x + (east + lean * up) * half, y - up * rise]);
  const eastSlope = `C${at(0.25, 1)} ${at(0.45, 0.25)} ${at(1, 0)}`;
  return {
    outline: `M${at(-1, 0)}C${at(-0.5, 0.25)} ${at(-0.25, 1)} ${at(0, 1)}${eastSlope}`,
    shade: `M${at(0, 1)}${eastSlope}L${at(0.15, -0.06)}Q${at(-0.12, 0.45)} ${at(0, 1)}Z`,
    hatching: [0.78, 0.56, 0.36].map((up) => `M${at(0.7 - up * 0.6, up)}L${at(0.45 - up * 0.62, up - 0.28)}`).join(""),
  };
}
