import { remembered } from "../base/memo.ts";
/** Lengths in play are whole hundredths of an inch. Scenario files and books are written in inches. */
export const INCH = 100;

/** x runs to the right from the table's top left corner, and y down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A facing is in whole degrees, clockwise: 0 is towards the top edge and 90 towards the right. */
export interface Pose extends Point {
  readonly facing: number;
}

// Millionths, from 0 to 90 degrees. Math.sin differs between engines, and a replay must not.
const QUARTER = [
  0, 17452, 34899, 52336, 69756, 87156, 104528, 121869, 139173, 156434, 173648, 190809, 207912, 224951, 241922, 258819,
  275637, 292372, 309017, 325568, 342020, 358368, 374607, 390731, 406737, 422618, 438371, 453990, 469472, 484810,
  500000, 515038, 529919, 544639, 559193, 573576, 587785, 601815, 615661, 629320, 642788, 656059, 669131, 681998,
  694658, 707107, 719340, 731354, 743145, 754710, 766044, 777146, 788011, 798636, 809017, 819152, 829038, 838671,
  848048, 857167, 866025, 874620, 882948, 891007, 898794, 906308, 913545, 920505, 927184, 933580, 939693, 945519,
  951057, 956305, 961262, 965926, 970296, 974370, 978148, 981627, 984808, 987688, 990268, 992546, 994522, 996195,
  997564, 998630, 999391, 999848, 1000000,
];

/** From −360 to 449 degrees, which takes in any two facings' difference, and a cosine as a sine further on. */
const SINES = Float64Array.from({ length: 810 }, (_, degrees) => {
  const half = degrees % 180;
  const size = (QUARTER[half > 90 ? 180 - half : half] ?? 0) / 1e6;
  return degrees % 360 > 180 ? -size : size;
});

/** Any whole number of degrees, brought into 0 to 359. */
export function compass(degrees: number): number {
  return (((degrees | 0) % 360) + 360) % 360;
}

export function sine(degrees: number): number {
  return SINES[(degrees | 0) + 360] ?? sine(compass(degrees));
}

export function cosine(degrees: number): number {
  return SINES[(degrees | 0) + 450] ?? cosine(compass(degrees));
}

/** Rounds, and never to −0, which a save would not keep. */
export function rounded(length: number): number {
  return Math.round(length) | 0;
}

export function inches(count: number): number {
  return rounded(count * INCH);
}

const tenthsInInches = remembered((tenths: number) => `${tenths / 10}″`);

/** 450 is 4.5″. */
export function inInches(length: number): string {
  return tenthsInInches(Math.round(length / 10));
}

export function pointAt([x, y]: readonly [number, number]): Point {
  return { x: inches(x), y: inches(y) };
}

export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function between(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

/** The facing, to the nearest degree, that looks from one point to another. */
export function bearing(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const across = Math.abs(dx);
  const along = Math.abs(dy);
  if (across === 0 && along === 0) return 0;
  let low = 0;
  let high = 90;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (across * cosine(middle) > along * sine(middle)) low = middle;
    else high = middle;
  }
  const nearer = across * cosine(low) - along * sine(low) <= along * sine(high) - across * cosine(high) ? low : high;
  const rightwards = dy <= 0 ? nearer : 180 - nearer;
  return dx >= 0 ? rightwards : compass(-rightwards);
}

/** The shorter turn from one facing to another: −179 to 180, clockwise being positive. */
export function turnBetween(from: number, to: number): number {
  const turn = compass(to - from);
  return turn > 180 ? turn - 360 : turn;
}

/** The whole-number point that lies so far along a heading. */
export function along(from: Point, heading: number, distance: number): Point {
  return { x: rounded(from.x + sine(heading) * distance), y: rounded(from.y - cosine(heading) * distance) };
}

/** That point as a pose, facing the same way unless told otherwise. */
export function poseAlong(from: Point, heading: number, distance: number, facing = heading): Pose {
  const { x, y } = along(from, heading, distance);
  return { x, y, facing };
}

/** How far a point lies ahead of a pose; behind is negative. */
export function aheadOf({ x, y, facing }: Pose, point: Point): number {
  return (point.x - x) * sine(facing) - (point.y - y) * cosine(facing);
}

/** How far a point lies to the right of a pose; left is negative. */
export function rightOf({ x, y, facing }: Pose, point: Point): number {
  return (point.x - x) * cosine(facing) + (point.y - y) * sine(facing);
}

/** The point so far to the right of a pose and so far ahead of it. It is not rounded. */
export function offset({ x, y, facing }: Pose, right: number, ahead: number): Point {
  const sin = sine(facing);
  const cos = cosine(facing);
  return { x: x + right * cos + ahead * sin, y: y + right * sin - ahead * cos };
}
