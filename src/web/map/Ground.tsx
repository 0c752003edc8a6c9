import { memo, type ReactNode, useId } from "react";
import type { Chart } from "./chart.ts";
import { drawnHill, HILLS, hillsClearOf } from "./hills.ts";
import { engraving, landscape, roughShore } from "./landscape.ts";
import { pathOf } from "./lines.ts";
import { Cartouche, CompassRose, Neatline, RhumbLines, Ship } from "./ornaments.tsx";
import { SHEET } from "./sheet.ts";

// Each water line is a broad stroke of ink along the shore, all but covered by a stroke of sea.
const WATER_LINES = [
  { miles: 8.5, ink: 0.22 },
  { miles: 5.6, ink: 0.36 },
  { miles: 3.4, ink: 0.52 },
  { miles: 1.7, ink: 0.7 },
].map((line) => ({ ...line, shore: roughShore(1 + line.miles * 0.7) }));

function Sea(): ReactNode {
  return (
    <>
      <rect className="map-sea" x="-10" y="-10" width={SHEET.width + 20} height={SHEET.height + 20} />
      {WATER_LINES.map(({ miles, ink, shore }) => (
        <g key={miles} className="map-water-line">
          <path d={shore} strokeWidth={miles * 2} strokeOpacity={ink} />
          <path d={shore} strokeWidth={miles * 2 - 0.5} />
        </g>
      ))}
      <RhumbLines />
    </>
  );
}

function HighGround({ chart }: { chart: Chart }): ReactNode {
  const wash = useId();
  const hills = hillsClearOf(chart.roads.map(({ line }) => line)).map(drawnHill);
  const all = (part: keyof (typeof hills)[number]): string => hills.map((hill) => hill[part]).join("");
  return (
    <>
      <radialGradient id={wash}>
        <stop stopColor="var(--earth-pale)" stopOpacity="0.2" />
        <stop offset="1" stopColor="var(--earth-pale)" stopOpacity="0" />
      </radialGradient>
      <g className="map-wash" fill={`url(#${wash})`}>
        {HILLS.filter((_, at) => at % 3 === 0).map(({ foot: [x, y], rise }) => (
          <circle key={`${x} ${y}`} cx={x} cy={y - 1} r={7 + rise} />
        ))}
      </g>
      <path className="map-hills" d={all("outline")} />
      <path className="map-hill-shade" d={all("shade")} />
      <path className="map-hatching" d={all("hatching")} />
    </>
  );
}

export function roadClass(kind: string): string {
  return `map-road map-road-${kind.split(/\W/)[0]}`;
}

function Roads({ chart: { roads } }: { chart: Chart }): ReactNode {
  const kinds = [...new Set(roads.map(({ kind }) => kind))].sort().reverse();
  const drawn = (kind: string): string => roads.map((road) => (road.kind === kind ? pathOf(road.line) : "")).join("");
  return (
    <>
      {kinds.map((kind) => (
        <g key={kind} className={roadClass(kind)}>
          <path d={drawn(kind)} />
          <path d={drawn(kind)} />
        </g>
      ))}
    </>
  );
}

/** Everything that grows as the map is viewed more closely, in miles. */
export const Ground = memo(function Ground({ chart }: { chart: Chart }): ReactNode {
  return (
    <g className="map-engraving">
      <Sea />
      <path className="map-land" d={engraving.land} />
      <path className="map-graticule" d={engraving.graticule} />
      <HighGround chart={chart} />
      <path className="map-woods" d={engraving.woods} />
      <path className="map-rivers" d={engraving.rivers} />
      <path className="map-lochs" d={engraving.lochs} />
      <path className="map-border-tint" d={engraving.border} />
      <path className="map-border" d={engraving.border} />
      {landscape.names.map(({ text, kind, at, turn }) => (
        <text key={text} className={`map-${kind}`} transform={`translate(${at.join(" ")}) rotate(${turn})`}>
          {text}
        </text>
      ))}
      <Roads chart={chart} />
      <Cartouche />
      <CompassRose />
      <Ship at="425 345" size={0.9} />
      <Ship at="75 565" size={0.8} />
      <Neatline />
    </g>
  );
});
