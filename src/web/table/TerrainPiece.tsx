import { type ReactNode, useContext } from "react";
import { areaOf } from "../../table/convex.ts";
import { inches, type Point, pointAt } from "../../table/measure.ts";
import { isLine, type Terrain, type TerrainKind, widthOf } from "../../table/terrain.ts";
import { hachures, pathThrough, ring, runningOff, softened, stepsAlong, strewn, wobble } from "./strokes.ts";
import { Turned } from "./turning.tsx";

/** A building larger than this is drawn as a hamlet. */
const ONE_ROOF = 150_000;

function Strewn({ symbol, places }: { symbol: string; places: readonly Point[] }): ReactNode {
  const way = useContext(Turned) ? -1 : 1;
  return (way < 0 ? places.toReversed() : places).map(({ x, y }) => (
    <use
      key={`${x} ${y}`}
      href={`#table-${symbol}`}
      transform={`translate(${Math.round(x)} ${Math.round(y)}) scale(${(way * (0.85 + 0.35 * wobble(x, y))).toFixed(2)})`}
    />
  ));
}

function Area({ kind, points }: { kind: TerrainKind; points: readonly Point[] }): ReactNode {
  const outline = kind === "building" ? points : softened(points, true, kind === "hill" ? 260 : 110);
  const d = pathThrough(outline, true);
  const area = Math.abs(areaOf(points));
  if (kind === "hill") {
    const slope = Math.min(210, Math.sqrt(area) / 5);
    return (
      <>
        <path d={d} className="wash" />
        <path d={hachures(ring(outline), 19, -slope, slope)} className="slope" />
      </>
    );
  }
  if (kind === "building" && area < ONE_ROOF) return <path d={d} className="roof" />;
  const [symbol, step, margin] = COVER[kind] ?? ["stones", 150, 30];
  return (
    <>
      <path d={d} className="wash" />
      <Strewn symbol={symbol} places={strewn(outline, step, margin)} />
    </>
  );
}

const COVER: Partial<Record<TerrainKind, [symbol: string, step: number, margin: number]>> = {
  woods: ["tree", 92, 22],
  bog: ["rushes", 125, 35],
  lake: ["ripple", 150, 55],
  building: ["house", 140, 45],
};

function adrift({ x, y, nx, ny }: Point & { nx: number; ny: number }, play: number): Point {
  const drift = (wobble(x, y) - 0.5) * play;
  return { x: x + nx * drift, y: y + ny * drift };
}

function Line({ kind, points, width }: { kind: TerrainKind; points: readonly Point[]; width: number }): ReactNode {
  const line = ["wall", "hedge", "trench"].includes(kind) ? points : softened(points, false, 160);
  const d = pathThrough(line);
  if (kind === "hedge") {
    return (
      <>
        <path d={d} className="bed" strokeWidth={width * 0.6} />
        <Strewn symbol="bush" places={stepsAlong(line, 42).sort((a, b) => a.y - b.y)} />
      </>
    );
  }
  if (kind === "river") {
    return (
      <>
        <path d={d} className="bank" strokeWidth={width + 10} />
        <path d={d} className="shallows" strokeWidth={width - 3} />
        <path d={d} className="grain" strokeWidth={Math.max(width * 0.6, width - 40)} />
        <path d={d} className="bed" strokeWidth={Math.max(width * 0.6, width - 40) - 5} />
        <Strewn
          symbol="ripple"
          places={width < 150 ? [] : stepsAlong(line, 210).map((step) => adrift(step, width - 150))}
        />
      </>
    );
  }
  if (kind === "ford") {
    const stones = stepsAlong(line, 70).flatMap(({ x, y, nx, ny }) =>
      [-0.45, 0.45].map((share) => ({ x: x + nx * share * width, y: y + ny * share * width })),
    );
    return (
      <>
        <path d={d} className="bed" strokeWidth={width} />
        <Strewn symbol="pebble" places={stones} />
      </>
    );
  }
  const banks = [line, line.toReversed()].map((bank) => hachures(bank, 20, width / 2, -width / 2));
  return (
    <>
      <path d={d} className="bank" strokeWidth={width + (kind === "bridge" ? 30 : 8)} />
      <path d={d} className="bed" strokeWidth={width - (kind === "bridge" ? 16 : 3)} />
      <path d={d} className="grain" strokeWidth={kind === "road" ? width * 0.55 : width - 12} />
      {kind === "road" && <path d={d} className="bed" strokeWidth={width * 0.55 - 7} />}
      {(kind === "ravine" || kind === "trench") && <path d={banks.join("")} className="slope" />}
    </>
  );
}

export function TerrainPiece({ piece, corner }: { piece: Terrain; corner: Point }): ReactNode {
  const { kind } = piece;
  const points = runningOff(piece.points.map(pointAt), corner, !isLine(kind));
  return (
    <g className={`terrain-${kind}`}>
      {isLine(kind) ? (
        <Line kind={kind} points={points} width={inches(widthOf(piece))} />
      ) : (
        <Area kind={kind} points={points} />
      )}
    </g>
  );
}

export function TerrainSymbols(): ReactNode {
  return (
    <defs>
      <g id="table-tree" stroke="var(--olive-deep)" strokeWidth="3.5" strokeLinejoin="round">
        <ellipse
          cx="16"
          cy="36"
          rx="32"
          ry="8"
          fill="color-mix(in srgb, var(--olive-deep) 22%, transparent)"
          stroke="none"
        />
        <path d="M0 36V5" strokeWidth="8" stroke="var(--bark)" />
        <path
          d="M-24 14a17 17 0 0 1-9-29a19 19 0 0 1 20-24a18 18 0 0 1 31 3a18 18 0 0 1 16 25a16 16 0 0 1-13 26q-22 9-45-1z"
          fill="var(--leaf)"
        />
        <path d="M8 9q16-2 17-16M4-4q12-3 13-13" fill="none" strokeWidth="3" />
      </g>
      <path
        id="table-bush"
        d="M-20 16a15 15 0 0 1-3-25a17 17 0 0 1 30-9a15 15 0 0 1 17 19a14 14 0 0 1-12 17z"
        fill="var(--leaf)"
        stroke="var(--olive-deep)"
        strokeWidth="3.5"
      />
      <g id="table-rushes" fill="none" strokeWidth="3.5" strokeLinecap="round">
        <path d="M0 4v-30M-8 4l-7-24M8 4l7-24M-16 4l-10-14M16 4l10-14" stroke="var(--olive)" />
        <path d="M-42 10h84M-22 21h52" stroke="var(--water-deep)" />
      </g>
      <path
        id="table-pebble"
        d="M-17 6q2-18 18-16t16 16q-16 8-34 0z"
        fill="var(--stone)"
        stroke="var(--ink-soft)"
        strokeWidth="3.5"
      />
      <path
        id="table-ripple"
        d="M-40 0q10-9 20 0t20 0t20 0t20 0"
        fill="none"
        stroke="var(--water-deep)"
        strokeWidth="3"
      />
      <g id="table-stones" stroke="var(--earth)" strokeWidth="3" fill="var(--sand)">
        <path d="M-32 10l6-17 15-5 12 10 2 12zM8 22l5-10 12-2 7 12z" />
        <path d="M22-10v-16m-6 16l-6-12m18 12l6-12" />
      </g>
      <g id="table-house" stroke="var(--ink)" strokeWidth="3.5" strokeLinejoin="round">
        <path d="M-46 34v-36l18-30 18 30h56v36z" fill="var(--paper)" />
        <path d="M-28-32h56l20 32h-57z" fill="var(--brick)" />
        <path d="M-10 0v34M14-32v-12h9v12" fill="none" />
        <path d="M10 34v-20h10v20zM30 12h6v7h-6zM-32 8h7v9h-7z" fill="var(--ink)" strokeWidth="1" />
      </g>
      <pattern id="table-tiles" width="16" height="16" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h16v16H0z" fill="var(--brick)" />
        <path d="M8 0v16" stroke="var(--brick-deep)" strokeWidth="3" />
      </pattern>
      <radialGradient id="table-pasture">
        <stop stopColor="var(--leaf)" stopOpacity="0.22" />
        <stop offset="1" stopColor="var(--leaf)" stopOpacity="0" />
      </radialGradient>
      <pattern
        id="table-washes"
        width="3700"
        height="2900"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(-18)"
      >
        <g fill="url(#table-pasture)">
          <ellipse cx="1100" cy="650" rx="1100" ry="620" />
          <ellipse cx="2750" cy="1500" rx="950" ry="750" />
          <ellipse cx="1200" cy="2350" rx="1150" ry="520" />
        </g>
      </pattern>
      <pattern id="table-turf" width="700" height="600" patternUnits="userSpaceOnUse">
        <path
          d="M80 90v-14m-9 14l-4-10m22 10l4-10M420 170v-14m-9 14l-4-10m22 10l4-10M230 350v-14m-9 14l-4-10m22 10l4-10M600 460v-14m-9 14l-4-10m22 10l4-10M330 550v-14m-9 14l-4-10m22 10l4-10M250 60h14M560 300h18M70 470h16M640 50h12"
          fill="none"
          stroke="var(--olive)"
          strokeOpacity="0.5"
          strokeWidth="3"
        />
      </pattern>
    </defs>
  );
}
