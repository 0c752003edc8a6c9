import { Cloth } from "../../web/parts/Badge.tsx";
import "./siege.css";
import { type ReactNode, useMemo } from "react";
import { clamp, range } from "../../base/numbers.ts";
import { percent } from "../../base/words.ts";
import type { Side } from "../../engine/scenario.ts";
import type { Fortress } from "../../fight/fight.ts";
import { CENTRE, engrave, type Spot, TRENCHES } from "../engraving.ts";
import type { Works } from "../siege.ts";

export interface PlanProps extends Works {
  readonly place: string;
  readonly kind: Fortress;
  readonly breached: boolean;
  readonly pieces: number;
  readonly besieger: Side;
  readonly holder: Side;
  /** Fills its box and leaves the title off. */
  readonly thumbnail?: boolean;
}

const MOST_GUNS_DRAWN = 6;

function Flag({ at: [x, y], side }: { at: Spot; side: Side }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 0v-46" stroke="var(--ink)" strokeWidth="2" />
      <Cloth side={side} transform="translate(1 -45)" />
    </g>
  );
}

function Gun({ at: [x, y], target, firing }: { at: Spot; target: Spot; firing: boolean }): ReactNode {
  const aim = (Math.atan2(target[1] - y, target[0] - x) * 180) / Math.PI;
  return (
    <>
      {firing && <path className="shot" d={`M${x} ${y}L${target}`} />}
      <g transform={`translate(${x} ${y}) rotate(${aim})`}>
        <path className="parapet" d="M2 -13h9v9h-9zM2 4h9v9h-9z" />
        <path d="M-14 0h26M-8 -6h10M-8 6h10M-3 -6v12" stroke="var(--ink)" strokeWidth="3" strokeLinecap="round" />
        {firing && (
          <path
            className="smoke"
            d="M17 0a6 6 0 0 1 9 -7a8 8 0 0 1 14 4a6 6 0 0 1 -4 10a7 7 0 0 1 -12 1a5 5 0 0 1 -7 -8z"
          />
        )}
      </g>
    </>
  );
}

/** An engineer's plan of the attack, which grows as the works advance. */
export function Plan({
  place,
  kind,
  dug,
  firing,
  breached,
  pieces,
  besieger,
  holder,
  thumbnail,
}: PlanProps): ReactNode {
  const { walls, towers, houses, hachures, trees, breach } = useMemo(() => engrave(place, kind), [place, kind]);
  const guns = range(Math.min(pieces, MOST_GUNS_DRAWN));
  const state = `The works are ${percent(dug)} dug${firing ? " and the batteries are firing" : ""}.${breached ? " The wall is breached." : ""}`;
  return (
    <svg
      className="plan"
      viewBox="0 0 900 400"
      preserveAspectRatio={thumbnail ? "xMaxYMid slice" : undefined}
      role="img"
      aria-label={`Plan of ${place}. ${state}`}
    >
      <path className="water" d="M-10 392C140 330 260 420 470 392S760 350 910 398" />
      <path className="road" d={`M-10 228C150 240 300 205 ${breach[0] - 60} 238S${CENTRE} 910 222`} />
      <path className="hachures" d={hachures} />
      {trees.map(([x, y], at) => (
        <path
          key={String(at)}
          className="tree"
          d={`M${x} ${y + 9}v-5a6 6 0 0 1 -4 -10a5 5 0 0 1 8 0a6 6 0 0 1 -4 10`}
        />
      ))}
      {kind !== "castle" && <path className="ditch" d={walls} />}
      <path className="walls" d={walls} />
      <path className="wall-walk" d={walls} />
      {towers.map(([x, y]) => (
        <circle key={`${x} ${y}`} className="tower" cx={x} cy={y} r="9" />
      ))}
      {houses.map(({ at: [x, y], width, turn }) => (
        <rect
          key={`${x} ${y}`}
          className="house"
          x={-width / 2}
          y="-5.500"
          width={width}
          height="11"
          transform={`translate(${x} ${y}) rotate(${turn})`}
        />
      ))}
      {breached && (
        <g className="breach" transform={`translate(${breach})`}>
          <path d="M-22 -14l16 -6 18 3 4 16 -3 17 -19 4 -17 -7z" />
          {range(16).map((at) => (
            <circle key={at} cx={((at * 37) % 34) - 26} cy={((at * 23) % 36) - 18} r={1.5 + (at % 3)} />
          ))}
        </g>
      )}
      <Flag at={CENTRE} side={holder} />

      {range(12).map((at) => (
        <path
          key={at}
          className="tent"
          d={`M${34 + (at % 3) * 30} ${at < 6 ? 168 + Math.floor(at / 3) * 28 : 226 + Math.floor(at / 3) * 28}l11 -17 11 17zm11 0v-17`}
        />
      ))}
      <Flag at={[138, 196]} side={besieger} />
      {TRENCHES.map(({ from, to, path }) => (
        <g key={path} className="trench" style={{ strokeDashoffset: 1 - clamp((dug - from) / (to - from), 0, 1) }}>
          <path className="planned" d={path} />
          <path className="spoil" d={path} pathLength="1" />
          <path className="cut" d={path} pathLength="1" />
        </g>
      ))}
      {guns.map((at) => {
        const y = 215 + (at - (guns.length - 1) / 2) * 36;
        const spot: Spot = dug >= 1 ? [358 + ((y - 215) / 21) ** 2, y] : [146, 262 + at * 16];
        return dug >= 1 ? (
          <Gun key={at} at={spot} target={breach} firing={firing} />
        ) : (
          <path key={at} className="parked" d={`M${spot}m-10 0h22m-16 -4h9m-9 8h9`} />
        );
      })}
      {!thumbnail && (
        <>
          <text className="legend" x="26" y="40">
            A Plan of the Attack upon
          </text>
          <text className="name" x="26" y="74">
            {place}
          </text>
          <rect className="neatline" x="6" y="6" width="888" height="388" />
        </>
      )}
    </svg>
  );
}
