import { clamp } from "../../base/numbers.ts";
import { cosine, offset, type Point } from "../../table/measure.ts";
import { spanOn } from "../../table/rect.ts";
import { shortened } from "../../table/short-names.ts";
import type { Stand } from "./adapter.ts";
import { asSeen } from "./turning.tsx";

// Lettering keeps its size on the screen, so it is measured in its own points: twelve to a line.
export const LINE = 12;
const LETTER = 5.3;
const FEWEST_LETTERS = 5;
/** How far a name may spread when it is wider than its stand. */
const MOST_LETTERS = 16;
const GENERALS_LETTERS = 12;
const SPACE = 3;
/** On a stand narrower than this, hits are only a figure at its flank. */
const SMALL_STAND = 55;

/** Where a stand's lettering goes, from the stand's centre. */
export interface Lettering {
  readonly stand: Stand;
  /** As much of it as there is room for, which may be nothing. */
  readonly name: string;
  /** Lettering goes behind the stand, away from the enemy: 1 is down the screen and -1 is up. */
  readonly rear: number;
  readonly baseline: number;
  readonly hits: Point & { readonly scale: number; readonly far: boolean };
}

/** The length on the table of one point of lettering. */
export function pointSize(pixel: number): number {
  return pixel * clamp(5.2 / pixel, 0.88, 1.3);
}

function unnamed(stand: Stand, point: number, turned: boolean): Lettering {
  const { facing, width, depth } = asSeen(stand, turned);
  const down = spanOn(stand, 0, 1);
  const above = cosine(facing) < -0.5;
  // From far off, hits at their full size would bury the stands and their names.
  const scale = clamp(13 / point, 0.7, 1);
  const far = width / point < SMALL_STAND;
  const right = width / 2 / point - (far ? 0 : 14 * scale);
  const back = far || scale < 1 ? 0 : Math.max(4, depth / 2 / point - 8);
  return {
    stand,
    name: "",
    rear: above ? -1 : 1,
    // Above a stand it must also clear the colours.
    baseline: above ? -Math.max(down, 95) / point - 5 : down / point + 11,
    // Hits go on the unit's own rear right, so that in a melee it is plain whose they are.
    hits: { ...offset({ x: 0, y: 0, facing }, right, -back), scale: far ? Math.min(scale, 0.8) : scale, far },
  };
}

function isPiece({ figures }: Stand): boolean {
  return figures === "gun" || figures === "mortar" || figures === "limber";
}

/**
 * Lays out every stand's lettering. A name may spread halfway to its neighbours' and never over one, the widest stands
 * choosing first. Guns too small to bear a name claim no room, so that a whole line of foot can be read on a phone.
 * A name that would be cut goes a line further back, or else sends its neighbours there.
 */
export function letteringOf(stands: readonly Stand[], pixel: number, turned: boolean): Lettering[] {
  const point = pointSize(pixel);
  const way = turned ? -1 : 1;
  const all = stands.map((stand) => unnamed(stand, point, turned));
  const labels = all
    .map(({ stand, baseline, rear }) => ({
      stand,
      rear,
      x: (way * stand.x) / point,
      y: (way * stand.y) / point + baseline,
      own: Math.max(2 * spanOn(stand, 1, 0), stand.width) / point + 2,
    }))
    .sort((a, b) => b.stand.width - a.stand.width);
  const written = new Map<Stand, { name: string; drop: number }>();
  const nameAt = ({ stand, x, own }: (typeof labels)[number], y: number, yields = true): string => {
    let [share, clear] = [MOST_LETTERS * LETTER, Number.POSITIVE_INFINITY];
    for (const other of labels) {
      const { name, drop = 0 } = written.get(other.stand) ?? {};
      if (other.stand === stand || Math.abs(other.y + drop - y) >= LINE - 2) continue;
      const apart = Math.abs(other.x - x);
      if (name) clear = Math.min(clear, 2 * apart - name.length * LETTER - SPACE);
      else if (
        yields &&
        name === undefined &&
        other.stand.figures !== "commander" &&
        (!isPiece(other.stand) || other.own >= FEWEST_LETTERS * LETTER)
      )
        share = Math.min(share, apart - SPACE);
    }
    const letters = Math.floor(Math.min(Math.max(own, share), clear) / LETTER);
    const room = stand.figures === "commander" ? Math.min(letters, GENERALS_LETTERS) : letters;
    return room >= FEWEST_LETTERS ? shortened(stand.name, room) : "";
  };
  for (const label of labels) {
    const name = nameAt(label, label.y);
    const drop = label.rear * (LINE + 2);
    const others =
      name.endsWith("…") || (!name && !isPiece(label.stand))
        ? [
            { name: nameAt(label, label.y + drop, false), drop },
            { name: nameAt(label, label.y, false), drop: 0 },
          ]
        : [];
    written.set(label.stand, others.find((other) => /[^…]$/.test(other.name)) ?? { name, drop: 0 });
  }
  return all.map((lettering) => {
    const { name = "", drop = 0 } = written.get(lettering.stand) ?? {};
    return { ...lettering, name, baseline: lettering.baseline + drop };
  });
}
