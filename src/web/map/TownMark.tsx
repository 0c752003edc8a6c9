import type { CSSProperties, ReactNode } from "react";
import type { Town } from "../../chart/chart.ts";
import { findRoom, type Wanted } from "../../chart/labels.ts";
import type { Box, Point } from "../../chart/sheet.ts";
import { Anchor, PlaceSymbol, REACH } from "./symbols.tsx";

const ANCHOR_WIDTH = 10;
/** Pixels to a mile below which the symbols shrink, or they would cover each other. */
const CROWDED = 1.9;

export function scaled([x, y]: Point, scale: number): Point {
  return [x * scale, y * scale];
}

export function symbolSize(scale: number): number {
  return Math.min(1.15, Math.max(0.6, scale / CROWDED));
}

export function symbolBox(town: Town, scale: number): Box {
  const [x, y] = scaled(town.at, scale);
  const reach = REACH[town.walls] * symbolSize(scale);
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

function typeOf({ walls }: Town): { size: number; family: string } {
  const great = walls === "castle" || walls === "town";
  return great ? { size: 15, family: '"IM Fell English SC", serif' } : { size: 14, family: '"IM Fell English", serif' };
}

let ruler: CanvasRenderingContext2D | null = null;

function textWidth(text: string, font: string): number {
  // The first screen's map is drawn while the site is built, where there is no page.
  ruler ??= globalThis.document?.createElement("canvas").getContext("2d");
  if (!ruler) return text.length * 8;
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** Where each name goes. */
export function roomForNames(towns: readonly Town[], scale: number, obstacles: readonly Box[]): Map<string, Box> {
  const wanted = (town: Town): Wanted => {
    const { size, family } = typeOf(town);
    return {
      id: town.name,
      at: scaled(town.at, scale),
      clearance: REACH[town.walls] * symbolSize(scale) + 2,
      width: textWidth(town.name, `${size}px ${family}`) + (town.port ? ANCHOR_WIDTH : 0) + 2,
      height: size,
    };
  };
  return findRoom(towns.toSorted((a, b) => b.rank - a.rank).map(wanted), obstacles);
}

interface TownMarkProps {
  readonly town: Town;
  readonly scale: number;
  readonly label: Box | undefined;
  readonly look: TownLook | undefined;
}

export interface TownLook {
  readonly className: string;
  readonly style?: CSSProperties;
  /** Shown when the pointer rests on it. */
  readonly title: string;
  /** Drawn behind the symbol, about the origin. */
  readonly behind?: ReactNode;
}

export function TownMark({ town, scale, label, look }: TownMarkProps): ReactNode {
  const { size, family } = typeOf(town);
  return (
    <g className={`map-town ${look?.className ?? ""}`} style={look?.style} data-place={town.name}>
      <title>{look?.title ?? town.name}</title>
      <g transform={`translate(${scaled(town.at, scale).join(" ")}) scale(${symbolSize(scale)})`}>
        {look?.behind}
        <PlaceSymbol walls={town.walls} />
      </g>
      {label && (
        <text x={label.x + 1} y={label.y + size * 0.78} fontSize={size} fontFamily={family}>
          {town.name}
        </text>
      )}
      {label && town.port && <Anchor x={label.x + label.width - 4} y={label.y + size / 2} />}
    </g>
  );
}
