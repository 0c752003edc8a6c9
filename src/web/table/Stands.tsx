import type { Banner } from "../../engine/banners.ts";
import { useBanner } from "../parts/Badge.tsx";
import "./stands.css";
import { type CSSProperties, memo, type ReactNode, useContext, useRef } from "react";
import { turnBetween } from "../../table/measure.ts";
import { spanOn } from "../../table/rect.ts";
import type { Stand } from "./adapter.ts";
import { LINE, letteringOf, pointSize } from "./lettering.ts";
import { figuresOn } from "./ranks.ts";
import { asSeen, Turned, Upright } from "./turning.tsx";

const TARTANS = ["#2f6b45", "#a3362a", "#2d5a66", "#7c3a2e", "#4d6b32"];

type Plate = Pick<Stand, "width" | "depth" | "figures">;

/** One side's stands have round corners and the other's square, so that colour is never needed to tell them apart. */
function plateOf(
  { width, depth, figures }: Plate,
  { shape }: Banner,
): Record<"x" | "y" | "width" | "height" | "rx", number> {
  if (figures === "commander") return { x: -55, y: -55, width: 110, height: 110, rx: shape === "square" ? 0 : 55 };
  return {
    x: 4 - width / 2,
    y: 4 - depth / 2,
    width: width - 8,
    height: depth - 8,
    rx: shape === "square" ? 0 : Math.min(45, depth / 3),
  };
}

export function Base({ stand }: { stand: Plate & Pick<Stand, "side"> }): ReactNode {
  const { width, depth } = stand;
  const plate = plateOf(stand, useBanner(stand.side));
  const round = plate.rx;
  const nose = Math.min(34, width / 5);
  if (stand.figures === "commander") return <rect className="base" {...plate} />;
  return (
    <>
      <rect className="base" {...plate} />
      <path
        className="front"
        d={`M${round - width / 2} ${8 - depth / 2}H${-nose}l${nose} ${-nose}l${nose} ${nose}H${width / 2 - round}`}
      />
    </>
  );
}

interface PaintedProps {
  readonly stand: Stand;
  readonly mood: string;
}

function Painted({ stand, mood }: PaintedProps): ReactNode {
  const banner = useBanner(stand.side);
  const { coat, facings, hat } = banner.uniform;
  // A turn from 350 to 10 degrees must not glide the long way round.
  const wound = useRef(stand.facing);
  wound.current += turnBetween(wound.current, stand.facing);
  const seen = asSeen(stand, useContext(Turned));
  const clan = [...stand.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const paint = {
    translate: `${stand.x}px ${stand.y}px`,
    "--side": banner.colour,
    "--flag": banner.colour,
    "--coat": coat,
    "--facings": facings,
    "--tartan": TARTANS[hat === "bonnet" ? clan % TARTANS.length : 0],
    ...(stand.colour && { "--facings": stand.colour, "--flag": stand.colour }),
  };
  return (
    <g className={`stand ${banner.shape} ${mood}`} style={paint as CSSProperties} data-unit={stand.id}>
      <g className="turning" style={{ rotate: `${wound.current}deg` }}>
        {mood === "ready" && <rect className="halo" {...plateOf(stand, banner)} />}
        <Base stand={stand} />
      </g>
      <Upright>
        {figuresOn(seen, banner.flag === "saltire" ? "flag-saltire" : "flag-cross").map(
          ({ key, symbol, x, y, scale, mirrored }) => (
            <use
              key={key}
              href={`#${symbol}`}
              transform={`translate(${Math.round(x)} ${Math.round(y)}) scale(${mirrored ? -scale : scale} ${scale})`}
            />
          ),
        )}
      </Upright>
    </g>
  );
}

const PaintedStand = memo(Painted, (before, after) => JSON.stringify(before) === JSON.stringify(after));

export interface StandsProps {
  readonly stands: readonly Stand[];
  /** Class names: ready, selected, waiting, doomed, fallen. */
  moodOf?(stand: Stand): string;
}

/** The order never follows position, since moving a node in the page would cut its glide short. */
export function Stands({ stands, moodOf }: StandsProps): ReactNode {
  const leads = (stand: Stand): number => Number(stand.figures === "commander");
  return stands
    .toSorted((a, b) => leads(a) - leads(b))
    .map((stand) => <PaintedStand key={stand.id} stand={stand} mood={moodOf?.(stand) ?? ""} />);
}

/** Names, hits and markers. They keep their size on the screen, and names give way when there is no room. */
export function StandLabels({ stands, pixel }: { stands: readonly Stand[]; pixel: number }): ReactNode {
  const turned = useContext(Turned);
  return letteringOf(stands, pixel, turned).map(({ stand, name, rear, baseline, hits: corner }) => {
    const { id, hits, markers = [] } = stand;
    const { far } = corner;
    const hurt = hits !== undefined && hits.taken > 0;
    // Markers go on the stand if it is deep enough, forward of any hits, and otherwise after its name.
    const markerAt = (at: number): number =>
      spanOn(stand, 0, 1) > 13 * pixel
        ? 4 + LINE * (at - (markers.length - 1) / 2) - (hurt ? rear * (2 + 6 * markers.length) : 0)
        : baseline + rear * LINE * (at + (name ? 1 : 0));
    return (
      <g key={id} className="stand-label" style={{ translate: `${stand.x}px ${stand.y}px` }}>
        <g transform={`scale(${pointSize(pixel) * (turned ? -1 : 1)})`}>
          {name && (
            <text y={baseline} className={stand.figures === "commander" ? "general" : undefined}>
              {name}
            </text>
          )}
          {markers.map((marker, at) => (
            <text key={marker} className="marker" y={markerAt(at)}>
              {marker}
            </text>
          ))}
          {hurt && (
            <g transform={`translate(${corner.x} ${corner.y}) scale(${corner.scale})`}>
              <g key={hits.taken} className={hits.taken * 3 >= hits.limit * 2 ? "hits grave" : "hits"}>
                {/* From far off, the whole of it would hide the stand. */}
                <rect x={far ? -9 : -17} y={-8} width={far ? 18 : 34} height={16} rx={8} />
                <text y={4}>{far ? hits.taken : `${hits.taken}/${hits.limit}`}</text>
              </g>
            </g>
          )}
        </g>
      </g>
    );
  });
}
