import { memo, type ReactNode, Suspense, use, useId } from "react";
import type { Chart } from "../../chart/chart.ts";
import { shoresOn } from "../../chart/coasts.ts";
import { countryOf } from "../../chart/country.ts";
import { drawnHill, HILLS, type Hill, hillsClearOf, WATERS } from "../../chart/hills.ts";
import { shores as britishShores, engraving, landscape } from "../../chart/landscape.ts";
import { type Line, loopOf, pathOf, thinned } from "../../chart/lines.ts";
import type { Box } from "../../chart/sheet.ts";
import { Cartouche, CompassRose, Neatline, RhumbLines, Ship } from "./ornaments.tsx";

// Each water line is a broad stroke of ink along the shore, all but covered by a stroke of sea.
const WATER_LINES = [
  { reach: 8.5, ink: 0.22 },
  { reach: 5.6, ink: 0.36 },
  { reach: 3.4, ink: 0.52 },
  { reach: 1.7, ink: 0.7 },
];

const Coast = memo(function Coast({
  sheet,
  shores,
  rose,
}: {
  sheet: Box;
  shores: readonly Line[];
  rose: string;
}): ReactNode {
  return (
    <>
      <rect className="map-sea" x="-10" y="-10" width={sheet.width + 20} height={sheet.height + 20} />
      {WATER_LINES.map(({ reach, ink }) => {
        // A broad stroke is slow to paint on a detailed shore.
        const shore = shores.map((ring) => `${pathOf(thinned(ring, 1 + reach * 0.7))}Z`).join("");
        return (
          <g key={reach} className="map-water-line">
            <path d={shore} strokeWidth={reach * 2} strokeOpacity={ink} />
            <path d={shore} strokeWidth={reach * 2 - 0.5} />
          </g>
        );
      })}
      <RhumbLines transform={rose} />
      <path className="map-land" fillRule="evenodd" d={shores.map(loopOf).join("")} />
    </>
  );
});

function HighGround({ hills, ways }: { hills: readonly Hill[]; ways: readonly Line[] }): ReactNode {
  const wash = useId();
  const drawn = hillsClearOf(hills, ways).map(drawnHill);
  const all = (part: keyof (typeof drawn)[number]): string => drawn.map((hill) => hill[part]).join("");
  return (
    <>
      <radialGradient id={wash}>
        <stop stopColor="var(--earth-pale)" stopOpacity="0.2" />
        <stop offset="1" stopColor="var(--earth-pale)" stopOpacity="0" />
      </radialGradient>
      <g className="map-wash" fill={`url(#${wash})`}>
        {hills
          .filter((_, at) => at % 3 === 0)
          .map(({ foot: [x, y], rise }) => (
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
  return kinds.map((kind) => (
    <g key={kind} className={roadClass(kind)}>
      <path d={drawn(kind)} />
      <path d={drawn(kind)} />
    </g>
  ));
}

function Names({ names }: Pick<typeof landscape, "names">): ReactNode {
  return names.map(({ text, kind, at, turn }) => (
    <text key={text} className={`map-${kind}`} transform={`translate(${at.join(" ")}) rotate(${turn})`}>
      {text}
    </text>
  ));
}

function Britain({ chart }: { chart: Chart }): ReactNode {
  const rose = `translate(${chart.sheet.pointOf({ latitude: 56.55, longitude: 0.9 }).join(" ")}) rotate(-3)`;
  return (
    <>
      <Coast sheet={chart.sheet} shores={britishShores} rose={rose} />
      <path className="map-graticule" d={engraving.graticule} />
      <HighGround hills={HILLS} ways={[...chart.roads.map(({ line }) => line), ...WATERS]} />
      <path className="map-woods" d={engraving.woods} />
      <path className="map-rivers" d={engraving.rivers} />
      <path className="map-lochs" d={engraving.lochs} />
      <path className="map-border-tint" d={engraving.border} />
      <path className="map-border" d={engraving.border} />
      <Names names={landscape.names} />
      <Cartouche at={[398, 72]} size={0.92} of="Great Britain" />
      <CompassRose transform={rose} />
      <Ship at="425 345" size={0.9} />
      <Ship at="75 565" size={0.8} />
    </>
  );
}

function World({ chart }: { chart: Chart }): ReactNode {
  const shores = use(shoresOn(chart.sheet));
  const { graticule, hills, woods, names, cartouche, rose } = countryOf(chart, shores);
  return (
    <>
      <Coast sheet={chart.sheet} shores={shores} rose={rose} />
      <path className="map-graticule" d={graticule} />
      <HighGround hills={hills} ways={chart.roads.map(({ line }) => line)} />
      <path className="map-woods" d={woods} />
      <Names names={names} />
      <Cartouche at={cartouche} size={0.62} of="The Seat of War" />
      <CompassRose transform={rose} />
    </>
  );
}

/** Everything that grows as the map is viewed more closely, in the units of its sheet. */
export const Ground = memo(function Ground({ chart }: { chart: Chart }): ReactNode {
  const { kind, picture, width, height } = chart.sheet;
  return (
    <g className="map-engraving">
      {kind === "britain" && <Britain chart={chart} />}
      {kind === "world" && (
        <Suspense fallback={<rect className="map-land" width={width} height={height} />}>
          <World chart={chart} />
        </Suspense>
      )}
      {picture && <image href={picture} width={width} height={height} preserveAspectRatio="xMinYMin meet" />}
      <Roads chart={chart} />
      <Neatline sheet={chart.sheet} />
    </g>
  );
});
