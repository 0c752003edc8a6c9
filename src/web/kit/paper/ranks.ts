import { range } from "../../../base/numbers.ts";
import type { Drawing } from "./Drawings.tsx";
import type { Piece } from "./pieces.ts";

/** Of the strip that the figures stand in, where a man is 100. */
export const STRIP = 142;

export interface Posted {
  readonly drawing: Drawing;
  readonly x: number;
  /** The rear rank stands higher in the picture. */
  readonly rise: number;
  readonly size: number;
}

const ELBOW = { foot: 35, highlanders: 44, horse: 92 };
/** Room at each end for a sword or a horse's tail. */
const FLANK = { foot: 22, highlanders: 28, horse: 58 };

const COMMAND: Readonly<Record<"foot" | "highlanders", readonly Drawing[]>> = {
  foot: ["ensign", "officer", "drummer", "second-ensign"],
  highlanders: ["bannerman", "piper"],
};

/** Who stands where along a strip of this width, from the back of the picture to the front. */
export function ranksOf({ entry, look, figures: counted, leads }: Piece, width: number): Posted[] {
  const { figures: arm, formation } = look;
  const alone = (drawing: Drawing, x: number, room: number, rise = 0): Posted => {
    const size = Math.min(1, width / room);
    return { drawing, x: width / 2 + x * size, rise, size };
  };
  if (arm === "commander") return [alone("general", 0, 118)];
  if (arm === "gun" || arm === "limber" || arm === "mortar") {
    const crew = (
      [
        [-92, "gunner"],
        [92, "rammer"],
        [-52, "officer"],
        [48, "gunner"],
      ] as const
    ).slice(0, entry.figures);
    return [
      ...crew.map(([x, man], at) => alone(man, x, 230, at > 1 ? 9 : 0)),
      alone(arm === "mortar" ? arm : "gun", 0, 230),
    ];
  }
  const size = Math.min(1, width / (2 * FLANK[arm]));
  const span = width - 2 * FLANK[arm] * size;
  const loose = formation === "loose";
  const ranks = arm === "horse" || loose ? 1 : 2;
  const count = counted ?? ranks * (Math.floor(span / (ELBOW[arm] * (loose ? 2 : 1))) + 1) - (ranks - 1);
  // The ranks are staggered, so that each man of the rear shows between two of the front.
  const posts = range(count).map((at) => ({
    x: count === 1 ? width / 2 : FLANK[arm] * size + (span * at) / (count - 1),
    rise: ranks > 1 && at % 2 === 1 ? 11 : 0,
    size,
  }));
  const centre = 2 * Math.floor(count / 4);
  const places = [centre, centre - 2, centre + 4, centre + 2];
  const command = arm === "horse" || loose || !leads ? [] : COMMAND[arm].slice(0, Math.ceil(count / 6));
  const common = (at: number): Drawing =>
    arm === "horse" ? "trooper" : arm === "foot" ? "private" : at % 2 === 1 || at % 6 === 4 ? "clansman" : "swordsman";
  return posts
    .map((post, at) => ({
      ...post,
      drawing: command[(arm === "foot" ? places : [centre, centre - 2]).indexOf(at)] ?? common(at),
    }))
    .sort((a, b) => b.rise - a.rise || b.x - a.x);
}
