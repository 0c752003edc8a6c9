import "./stands.css";
import { type CSSProperties, memo, type ReactNode, useContext, useRef } from "react";
import { clamp } from "../../base/numbers.ts";
import { cosine, turnBetween } from "../../table/measure.ts";
import { spanOn } from "../../table/rect.ts";
import type { Stand } from "./adapter.ts";
import { figuresOn } from "./ranks.ts";
import { asSeen, Turned, Upright } from "./turning.tsx";

const TARTANS = ["#2f6b45", "#a3362a", "#2d5a66", "#7c3a2e", "#4d6b32"];

/** The Government's colours go to that side, or else to the second one named. */
export function wearsRed(side: string, sides: readonly string[]): boolean {
  return side === "government" || (!sides.includes("government") && side !== "jacobite" && side === sides[1]);
}

type Plate = Pick<Stand, "width" | "depth" | "figures">;

/** Blue stands have round corners and red ones square, so that colour is never needed to tell them apart. */
function plateOf(
  { width, depth, figures }: Plate,
  red: boolean,
): Record<"x" | "y" | "width" | "height" | "rx", number> {
  if (figures === "commander") return { x: -55, y: -55, width: 110, height: 110, rx: red ? 0 : 55 };
  return {
    x: 4 - width / 2,
    y: 4 - depth / 2,
    width: width - 8,
    height: depth - 8,
    rx: red ? 0 : Math.min(45, depth / 3),
  };
}

export function Base({ stand, red }: { stand: Plate; red: boolean }): ReactNode {
  const { width, depth } = stand;
  const plate = plateOf(stand, red);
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
  readonly red: boolean;
  readonly mood: string;
}

function Painted({ stand, red, mood }: PaintedProps): ReactNode {
  // A turn from 350 to 10 degrees must not glide the long way round.
  const wound = useRef(stand.facing);
  wound.current += turnBetween(wound.current, stand.facing);
  const seen = asSeen(stand, useContext(Turned));
  const clan = [...stand.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const paint = {
    translate: `${stand.x}px ${stand.y}px`,
    "--tartan": TARTANS[red ? 0 : clan % TARTANS.length],
    ...(stand.colour && { "--facings": stand.colour, "--flag": stand.colour }),
  };
  return (
    <g className={`stand ${red ? "red" : "blue"} ${mood}`} style={paint as CSSProperties} data-unit={stand.id}>
      <g className="turning" style={{ rotate: `${wound.current}deg` }}>
        {mood === "ready" && <rect className="halo" {...plateOf(stand, red)} />}
        <Base stand={stand} red={red} />
      </g>
      <Upright>
        {figuresOn(seen, red ? "flag-cross" : "flag-saltire").map(({ key, symbol, x, y, scale, mirrored }) => (
          <use
            key={key}
            href={`#${symbol}`}
            transform={`translate(${Math.round(x)} ${Math.round(y)}) scale(${mirrored ? -scale : scale} ${scale})`}
          />
        ))}
      </Upright>
    </g>
  );
}

const PaintedStand = memo(Painted, (before, after) => JSON.stringify(before) === JSON.stringify(after));

export interface StandsProps {
  readonly stands: readonly Stand[];
  readonly sides: readonly string[];
  /** Class names: ready, selected, waiting, fallen. */
  moodOf?(stand: Stand): string;
}

/** The order never follows position, since moving a node in the page would cut its glide short. */
export function Stands({ stands, sides, moodOf }: StandsProps): ReactNode {
  const leads = (stand: Stand): number => Number(stand.figures === "commander");
  return stands
    .toSorted((a, b) => leads(a) - leads(b))
    .map((stand) => (
      <PaintedStand key={stand.id} stand={stand} red={wearsRed(stand.side, sides)} mood={moodOf?.(stand) ?? ""} />
    ));
}

function shortened(name: string, letters: number): string {
  if (name.length <= letters) return name;
  const words = name.replace(/^(The|Lord|Duke of|Earl of) /, "");
  if (words.length <= letters) return words;
  const bare = words.replace(/'s( .*)?$/, "");
  const whole = words.slice(0, letters + 1).replace(/( (of|and|the))? \S*$/, "");
  if (whole.length <= letters && whole.length > 3) return whole;
  return bare.length <= letters ? bare : `${words.slice(0, letters - 1)}…`;
}

/** Names, hits and markers. They keep their size on the screen, and names give way when there is no room. */
export function StandLabels({ stands, pixel }: { stands: readonly Stand[]; pixel: number }): ReactNode {
  const size = clamp(5.2 / pixel, 0.88, 1.3);
  const turned = useContext(Turned);
  return stands.map((stand) => {
    const { id, name, hits, markers = [], figures } = stand;
    const [across, down] = [spanOn(stand, 1, 0) / pixel, spanOn(stand, 0, 1) / pixel];
    const letters = Math.floor((Math.max(2 * across, stand.width / pixel) + 2) / 5.3 / size);
    const named = letters >= 6 && figures !== "commander";
    // Lettering goes behind the stand, away from the enemy, and clear of the colours.
    const above = cosine(asSeen(stand, turned).facing) < -0.5;
    const first = above ? -Math.max(down, 95 / pixel) / size - 5 : down / size + 11;
    // Hits go on the unit's own rear right, so that in a melee it is plain whose they are.
    const hand = above ? -1 : 1;
    const lineAt = (line: number): number => first + (above ? -12 : 12) * line;
    return (
      <g key={id} className="stand-label" style={{ translate: `${stand.x}px ${stand.y}px` }}>
        <g transform={`scale(${pixel * size * (turned ? -1 : 1)})`}>
          {named && <text y={first}>{shortened(name, letters)}</text>}
          {markers.map((marker, at) => (
            <text
              key={marker}
              className="marker"
              y={down > 13 ? 4 + 12 * at - 6 * (markers.length - 1) : lineAt(at + Number(named))}
            >
              {marker}
            </text>
          ))}
          {hits && hits.taken > 0 && (
            <g
              transform={`translate(${hand * Math.max(0, across / size - 14)} ${hand * Math.max(4, down / size - 8)})`}
            >
              <g key={hits.taken} className={hits.taken * 3 >= hits.limit * 2 ? "hits grave" : "hits"}>
                <rect x={-17} y={-8} width={34} height={16} rx={8} />
                <text y={4}>
                  {hits.taken}/{hits.limit}
                </text>
              </g>
            </g>
          )}
        </g>
      </g>
    );
  });
}
