import "./ground.css";
import { memo, type ReactNode, useId } from "react";
import { clamp, range } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { middleOf } from "../../table/convex.ts";
import type { Landscape } from "../../table/ground.ts";
import { inches, type Point, pointAt } from "../../table/measure.ts";
import { isLine, PAINTING_ORDER, type Terrain } from "../../table/terrain.ts";
import { RIM } from "./camera.ts";
import { stepsAlong } from "./strokes.ts";
import { TerrainPiece, TerrainSymbols } from "./TerrainPiece.tsx";
import { Upright } from "./turning.tsx";

/** The rim is chequered in lengths of six inches, as a scale. */
const CHEQUER = 600;

function captionPlace({ kind, points }: Terrain): Point & { slant: number } {
  const line = points.map(pointAt);
  // Troops stand on a hill, so its name goes at the foot.
  if (kind === "hill") return { x: middleOf(line).x, y: Math.max(...line.map(({ y }) => y)) + 20, slant: 0 };
  const steps = isLine(kind) ? stepsAlong(line, 100) : [];
  if (steps.length === 0) return { ...middleOf(line), slant: 0 };
  const { x, y, nx, ny } = sure(steps[steps.length >> 1]);
  // A name would hide a wall or a hedge, so it is lettered alongside.
  const aside = kind === "wall" || kind === "hedge" ? (ny > 0 ? -85 : 85) : 0;
  return { x: x + nx * aside, y: y + ny * aside, slant: (Math.atan(-nx / (ny || 1e-6)) * 180) / Math.PI };
}

function Caption({ piece, across, down }: { piece: Terrain; across: number; down: number }): ReactNode {
  const { x, y, slant } = captionPlace(piece);
  const size = Math.max(72, across / 75, down / 55);
  const half = ((piece.name?.length ?? 0) * size) / 4.4;
  const [wide, tall] = Math.abs(slant) > 45 ? [size, half] : [half, size];
  const place = `translate(${clamp(x, wide, across - wide)} ${clamp(y, tall, down - tall)}) rotate(${slant})`;
  return (
    <g transform={place}>
      <Upright>
        <text className="terrain-name" fontSize={size} dy="0.3em">
          {piece.name}
        </text>
      </Upright>
    </g>
  );
}

function Painted({ table, terrain }: Landscape): ReactNode {
  const edge = useId();
  const [across, down] = [inches(table.width), inches(table.depth)];
  const pieces = [...terrain.entries()].sort(
    ([, a], [, b]) => PAINTING_ORDER.indexOf(a.kind) - PAINTING_ORDER.indexOf(b.kind),
  );
  const chequers = (length: number): number[] => range(Math.ceil(length / CHEQUER / 2)).map((at) => at * 2 * CHEQUER);
  const scale = [
    ...chequers(across).map(
      (x) => `M${x} -14H${Math.min(across, x + CHEQUER)}M${x} ${down + 14}H${Math.min(across, x + CHEQUER)}`,
    ),
    ...chequers(down).map(
      (y) => `M-14 ${y}V${Math.min(down, y + CHEQUER)}M${across + 14} ${y}V${Math.min(down, y + CHEQUER)}`,
    ),
  ];
  return (
    <g className="countryside">
      <TerrainSymbols />
      <rect className="rim" x={-RIM * 0.6} y={-RIM * 0.6} width={across + RIM * 1.2} height={down + RIM * 1.2} />
      <rect className="rule" x={-26} y={-26} width={across + 52} height={down + 52} />
      <path className="chequers" d={scale.join("")} />
      <rect className="field" width={across} height={down} />
      <rect className="pasture" width={across} height={down} fill="url(#table-washes)" />
      <rect width={across} height={down} fill="url(#table-turf)" />
      <clipPath id={edge}>
        <rect width={across} height={down} />
      </clipPath>
      <g clipPath={`url(#${edge})`}>
        {pieces.map(([at, piece]) => (
          <TerrainPiece key={at} piece={piece} corner={{ x: across, y: down }} />
        ))}
        {pieces.map(([at, piece]) => piece.name && <Caption key={at} piece={piece} across={across} down={down} />)}
      </g>
    </g>
  );
}

/** The table and its terrain, as SVG in hundredths of an inch. Each view brings a new copy of the same ground. */
export const Countryside = memo(Painted, (before, after) => JSON.stringify(before) === JSON.stringify(after));
