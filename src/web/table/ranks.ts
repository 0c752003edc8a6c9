import { clamp, range } from "../../base/numbers.ts";
import { offset, type Point, sine } from "../../table/measure.ts";
import type { Stand } from "./adapter.ts";
import { wobble } from "./strokes.ts";

/** A figure standing upright on the screen, placed from the centre of its stand. */
export interface Figure extends Point {
  readonly key: number;
  readonly symbol: string;
  readonly scale: number;
  readonly mirrored: boolean;
}

type Post = readonly [symbol: string, right: number, ahead: number, size?: number];

const MOST_FILES = 16;

/** Guns and their crews, as shares of the stand's width and depth. */
const CREWS: Partial<Record<Stand["figures"], readonly Post[]>> = {
  gun: [
    ["gun", 0, 0.12, 1.25],
    ["foot", -0.32, -0.2],
    ["foot", 0.32, -0.2],
  ],
  mortar: [
    ["mortar", 0, 0.12, 1.2],
    ["foot", -0.32, -0.2],
    ["foot", 0.32, -0.2],
  ],
  limber: [
    ["horse", 0, 0.25],
    ["gun", 0, -0.25],
  ],
  commander: [["commander", 0, 0]],
};

function postsOf({ figures, formation, width, depth }: Stand, scale: number): Post[] {
  const symbol = figures === "highlanders" ? "highlander" : figures;
  const [elbow, pace] = figures === "horse" ? [92, 125] : [50, 76];
  const loose = formation === "loose";
  const files = clamp(Math.floor(width / (elbow * scale * (loose ? 1.7 : 1))), 1, MOST_FILES);
  const ranks = clamp(Math.floor(depth / (pace * scale)), formation === "square" ? 3 : 1, 6);
  const ragged = loose ? 0.7 : figures === "highlanders" ? 0.35 : 0;
  return range(ranks * files).flatMap((at): Post[] => {
    const [rank, file] = [Math.floor(at / files), at % files];
    if (formation === "square" && rank > 0 && rank < ranks - 1 && file > 0 && file < files - 1) return [];
    const stagger = ranks > 1 ? (rank % 2) * 0.3 - 0.15 : 0;
    const right = (file + 0.5 + stagger + (wobble(at, 1) - 0.5) * ragged) / files - 0.5;
    return [[symbol, right * 0.92, (0.5 - (rank + 0.5 + (wobble(at, 2) - 0.5) * ragged) / ranks) * 0.8]];
  });
}

/** The figures still standing, from the back of the picture to the front. */
export function figuresOn(stand: Stand, flag: string): Figure[] {
  const { figures, formation, width, depth, facing, hits } = stand;
  const crew = CREWS[figures];
  const scale = figures === "commander" ? 1.3 : clamp(Math.min(width, depth) / 160, 1, 1.25);
  const posts = crew ?? postsOf(stand, scale);
  const fallen = hits && !crew ? Math.floor((posts.length - 1) * 0.75 * Math.min(1, hits.taken / hits.limit)) : 0;
  const luck = (at: number): number => wobble(at, 3);
  const lost = new Set(
    range(posts.length)
      .sort((a, b) => luck(a) - luck(b))
      .slice(0, fallen),
  );
  const colours: Post[] = crew || formation === "loose" ? [] : [[flag, 0, 0, 0.95]];
  const mirrored = sine(facing) < -0.1 || (facing > 170 && facing < 190);
  const standing = [...posts, ...colours].map(([symbol, right, ahead, size = 1], key) => {
    const { x, y } = offset({ x: 0, y: 0, facing }, right * width, ahead * depth);
    const isFlag = symbol === flag;
    const name = isFlag ? flag : `figure-${symbol}`;
    return {
      key,
      symbol: name,
      x,
      y: y + Math.min(40 * scale, depth * 0.3),
      scale: scale * size,
      mirrored: mirrored && !isFlag,
    };
  });
  return standing.filter(({ key }) => !lost.has(key)).sort((a, b) => a.y - b.y);
}
