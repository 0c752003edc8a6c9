import type { CSSProperties } from "react";
import { memo, type ReactNode, useEffect, useState } from "react";
import type { Chart } from "../../chart/chart.ts";
import { makeRoom } from "../../chart/labels.ts";
import { type Line, pathOf } from "../../chart/lines.ts";
import type { Point } from "../../chart/sheet.ts";
import { roomForNames, scaled, symbolBox, symbolSize, type TownLook, TownMark } from "./TownMark.tsx";

/** Pixels to a mile below which the map shows less. */
export const DISTANT = 1.7;

/** Something that stands at a point and keeps its size, such as a force. It is moved aside to where there is room. */
export interface Counter {
  readonly id: string;
  readonly at: Point;
  readonly width: number;
  readonly height: number;
  /** It is left off a distant map, where it would crowd out the rest. */
  readonly minor?: boolean;
  /** Drawn from its top left corner, in pixels. */
  readonly face: ReactNode;
}

export interface Trail {
  readonly id: string;
  readonly line: Line;
  readonly className: string;
  readonly style?: CSSProperties;
}

export interface Overlay {
  readonly counters: readonly Counter[];
  readonly trails: readonly Trail[];
  readonly looks: ReadonlyMap<string, TownLook>;
  /** Places whose names matter most just now. */
  readonly named: readonly string[];
}

/** Names are measured to be placed, so they are placed again when their type arrives. */
function useRedrawOnFonts(): void {
  const [, setArrivals] = useState(0);
  useEffect(() => {
    const arrived = (): void => setArrivals((count) => count + 1);
    document.fonts.addEventListener("loadingdone", arrived);
    return () => document.fonts.removeEventListener("loadingdone", arrived);
  }, []);
}

function TrailMark({ trail, scale }: { trail: Trail; scale: number }): ReactNode {
  const line = trail.line.map((point) => scaled(point, scale));
  const [x, y] = line.at(-1) ?? [0, 0];
  const [fromX, fromY] = line.findLast((point) => Math.hypot(point[0] - x, point[1] - y) > 12) ?? line[0] ?? [0, 0];
  const heading = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return (
    <g className={`map-trail ${trail.className}`} style={trail.style}>
      <path d={pathOf(line)} />
      <path d={pathOf(line)} />
      <polygon points="-6,0 -20,-7 -17,0 -20,7" transform={`translate(${x} ${y}) rotate(${heading})`} />
    </g>
  );
}

interface MarksProps {
  readonly chart: Chart;
  readonly overlay: Overlay;
  readonly scale: number;
}

/** Everything that keeps its size however closely the map is viewed, in pixels. */
export const Marks = memo(function Marks({ chart, overlay, scale }: MarksProps): ReactNode {
  useRedrawOnFonts();
  const towns = [...chart.towns.values()];
  const symbols = towns.map((town) => symbolBox(town, scale));
  const clearance = 13 * symbolSize(scale) + 1;
  // The names that matter most are placed even before the counters, so that a crowded town keeps its own.
  const chief = towns.filter(({ name, walls }) => walls === "castle" || overlay.named.includes(name));
  // On a distant map there is no room for both, and a flag that stood clear of every town would be far from its own.
  const distant = scale < DISTANT;
  const size = distant ? Math.max(0.62, scale / DISTANT) : 1;
  const landmarks = roomForNames(distant ? [] : chief, scale, symbols);
  const stands = makeRoom(
    overlay.counters
      .filter(({ minor }) => !minor || !distant)
      .map(({ id, at, width, height }) => ({
        id,
        at: scaled(at, scale),
        clearance: distant ? 4 : clearance,
        width: width * size,
        height: height * size,
      })),
    distant ? [] : [...symbols, ...landmarks.values()],
  );
  const lesser = towns.filter(({ name }) => !landmarks.has(name));
  const labels = new Map([
    ...landmarks,
    ...roomForNames(lesser, scale, [...symbols, ...landmarks.values(), ...stands.values()]),
  ]);
  const counters = overlay.counters.flatMap((counter) => {
    const box = stands.get(counter.id);
    return box ? [{ ...counter, box, foot: scaled(counter.at, scale) }] : [];
  });
  return (
    <>
      {overlay.trails.map((trail) => (
        <TrailMark key={trail.id} trail={trail} scale={scale} />
      ))}
      {counters.map(({ id, box, foot }) => (
        <g key={id} className="map-tether">
          <path d={pathOf([foot, [box.x + box.width / 2, box.y + box.height / 2]])} />
          <circle cx={foot[0]} cy={foot[1]} r="2.5" />
        </g>
      ))}
      {towns.map((town) => (
        <TownMark
          key={town.name}
          town={town}
          scale={scale}
          label={labels.get(town.name)}
          look={overlay.looks.get(town.name)}
        />
      ))}
      {counters.map(({ id, box, face }) => (
        <g key={id} data-counter={id} transform={`translate(${box.x} ${box.y}) scale(${size})`}>
          {face}
        </g>
      ))}
    </>
  );
});
