import { range } from "../base/numbers.ts";
import { type Random, seededRandom } from "../dice/seeded.ts";
import type { Fortress } from "../fight/fight.ts";

// The fixed parts of a siege plan, drawn afresh from the place's name so that no two look quite alike.

export type Spot = readonly [number, number];

export const CENTRE: Spot = [640, 200];

export interface Engraving {
  readonly walls: string;
  readonly towers: readonly Spot[];
  readonly houses: readonly { readonly at: Spot; readonly width: number; readonly turn: number }[];
  /** The slopes of a rock or a glacis. */
  readonly hachures: string;
  readonly trees: readonly Spot[];
  /** Where the batteries play on the wall. */
  readonly breach: Spot;
}

const SIZES: Readonly<Record<Fortress, number>> = { castle: 92, town: 138, fort: 100, tower: 46 };

function polar(degrees: number, radius: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return [
    Math.round(CENTRE[0] + Math.cos(angle) * radius * 1.2),
    Math.round(CENTRE[1] + Math.sin(angle) * radius * 0.92),
  ];
}

function trace(kind: Fortress, size: number, random: Random): Spot[] {
  if (kind === "tower") return range(4).map((at) => polar(45 + at * 90, size));
  if (kind !== "fort") return range(12).map((at) => polar(at * 30, at === 6 ? size : size + random.between(-14, 12)));
  const bastion = [
    [-20, 0.62],
    [-17, 0.82],
    [0, 1.15],
    [17, 0.82],
    [20, 0.62],
  ] as const;
  return range(4).flatMap((at) => bastion.map(([turn, reach]) => polar(45 + at * 90 + turn, size * reach)));
}

function hachures(kind: Fortress, size: number, random: Random): string {
  const rings = kind === "castle" ? [14, 38, 62] : [22];
  const stroke = (degrees: number, ring: number): string => {
    const from = size + ring + Math.sin(degrees / 17) * 5 + Math.sin(degrees / 7 + ring) * 3;
    return `M${polar(degrees, from)}L${polar(degrees + random.between(-1, 1) / 2, from + random.between(9, kind === "castle" ? 23 : 13))}`;
  };
  return rings
    .flatMap((ring, depth) => range(200 - depth * 35).map((at) => stroke((at * 360) / (200 - depth * 35), ring)))
    .join("");
}

function houses(kind: Fortress, size: number, random: Random): Engraving["houses"] {
  const rings = { town: [30, 52, 82, 104], castle: [34, 58], fort: [38], tower: [] }[kind];
  const within = rings.flatMap((radius) =>
    range(Math.round(radius / (kind === "town" ? 3.4 : 6.5))).flatMap((at, _, all) => {
      const degrees = (at * 360) / all.length;
      const onAStreet = kind === "town" && Math.abs(Math.sin((degrees * Math.PI) / 90)) * radius < 16;
      return onAStreet
        ? []
        : { at: polar(degrees, radius), width: random.between(13, kind === "town" ? 19 : 30), turn: degrees + 90 };
    }),
  );
  // A great castle has its town on the ridge behind it.
  const street = range(kind === "castle" ? 16 : 0).map((at) => ({
    at: [CENTRE[0] + size * 1.2 + 62 + (at >> 1) * 14, CENTRE[1] + (at % 2 ? 17 : -13) + (at >> 1) * 2] as Spot,
    width: random.between(13, 26),
    turn: 96,
  }));
  return [...within, ...street];
}

export function engrave(place: string, kind: Fortress): Engraving {
  const random = seededRandom(place);
  const size = SIZES[kind];
  const corners = trace(kind, size, random);
  const woods: Spot[] = [
    [60, 372],
    [420, 378],
    [850, 372],
    [400, 26],
    [860, 36],
  ];
  return {
    walls: `M${corners.join("L")}Z`,
    towers: kind === "fort" ? [] : corners.filter((_, at) => kind === "tower" || at % 2 === 1),
    houses: houses(kind, size, random),
    hachures: hachures(kind, size, random),
    trees: woods
      .flatMap(([x, y]) => range(9).map((): Spot => [x + random.between(-42, 42), y + random.between(-16, 16)]))
      .sort((a, b) => a[1] - b[1]),
    breach: polar(180, kind === "fort" ? size * 0.56 : kind === "tower" ? size * 0.7 : size),
  };
}

/** The trenches in the order they are dug, each with the part of the whole work that it takes. */
export const TRENCHES = [
  { from: 0, to: 0.3, path: "M222 92Q170 215 222 338" },
  { from: 0.3, to: 0.65, path: "M204 150l34 22 4-44 34 42 4-36 30 34 4-24 26 18" },
  { from: 0.3, to: 0.65, path: "M204 282l34-22 4 44 34-42 4 36 30-34 4 24 26-18" },
  { from: 0.65, to: 0.95, path: "M366 100Q304 215 366 330" },
];
