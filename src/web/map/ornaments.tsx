import type { ReactNode } from "react";
import type { Box, Point } from "../../chart/sheet.ts";

const QUARTERS = [0, 90, 180, 270];

export function Cartouche({ at, size, of }: { at: Point; size: number; of: string }): ReactNode {
  const scroll =
    "M0,-47C10,-56 22,-44 34,-47C46,-50 58,-50 62,-41C65,-34 56,-31 55,-37M62,-41C76,-40 70,-22 74,-12C76,-6 80,-3 80,0";
  return (
    <g className="map-cartouche" transform={`translate(${at.join(" ")}) scale(${size})`}>
      <path
        className="map-vellum"
        d="M-58,-42H58Q58,-32 68,-32V32Q58,32 58,42H-58Q-58,32 -68,32V-32Q-58,-32 -58,-42Z"
      />
      <path d="M-55.5,-39H55.5Q56.5,-30.5 65,-29.5V29.5Q56.5,30.5 55.5,39H-55.5Q-56.5,30.5 -65,29.5V-29.5Q-56.5,-30.5 -55.5,-39Z" />
      {["1 1", "-1 1", "1 -1", "-1 -1"].map((flip) => (
        <g key={flip} transform={`scale(${flip})`}>
          <path d={scroll} />
          <path
            className="map-inked"
            d="M0,-47Q5,-53 0,-59ZM20,-48Q27,-56 37,-53Q29,-52 20,-48ZM72,-20Q80,-24 80,-33Q75,-27 72,-20Z"
          />
        </g>
      ))}
      <text y="-17" fontSize="9.5" fontStyle="italic">
        A New &amp; Correct Map of
      </text>
      <text y="4" fontSize="17" className="map-capitals">
        {of}
      </text>
      <text y="18" fontSize="7" fontStyle="italic">
        shewing the Roads, Castles &amp; Garrisons
      </text>
      <path d="M-22,26H22" />
    </g>
  );
}

export function CompassRose({ transform }: { transform: string }): ReactNode {
  const point = (turn: number, length: number): ReactNode => (
    <g key={turn} transform={`rotate(${turn}) scale(${length})`}>
      <path className="map-vellum" d="M0,0L-.14,-.14L0,-1Z" />
      <path className="map-inked" d="M0,0L.14,-.14L0,-1Z" />
    </g>
  );
  return (
    <g className="map-rose" transform={transform}>
      <circle r="21" />
      <circle r="18.5" />
      {QUARTERS.flatMap((turn) => [point(turn + 22.5, 15), point(turn + 67.5, 15)])}
      {QUARTERS.map((turn) => point(turn + 45, 21))}
      {QUARTERS.map((turn) => point(turn, 29))}
      <path
        className="map-inked"
        d="M0,-42Q3,-37 .8,-33Q4,-38 5.5,-34Q3,-35 2,-31H-2Q-3,-35 -5.5,-34Q-4,-38 -.8,-33Q-3,-37 0,-42Z"
      />
    </g>
  );
}

export function RhumbLines({ transform }: { transform: string }): ReactNode {
  return (
    <g className="map-rhumbs" transform={transform}>
      {Array.from({ length: 16 }, (_, point) => point * 22.5).map((turn) => (
        <path key={turn} d="M0,-21V-260" transform={`rotate(${turn})`} />
      ))}
    </g>
  );
}

export function Ship({ at, size }: { at: string; size: number }): ReactNode {
  return (
    <g className="map-ship" transform={`translate(${at}) scale(${size})`}>
      <path d="M-5,0V-15M1,0V-19M7,0V-14M9,-1L16,-5L7,-13M-14,4q2,-1.5 4,0t4,0t4,0t4,0t4,0t4,0t4,0" />
      <path className="map-inked" d="M-11,-4L-6,-3V-1H11Q9,3 6,3H-8ZM1,-19l5,1l-5,1Z" />
      <path
        className="map-vellum"
        d="M-2,-16h6q1.5,2.5 0,5h-6q1.5,-2.5 0,-5ZM-2.5,-10h7q2,3.5 0,7h-7q2,-3.5 0,-7ZM5.5,-11h4q2,4 0,7h-4q2,-3 0,-7ZM-5,-13L-11,-6H-5Z"
      />
    </g>
  );
}

/** The margin hides whatever runs off the sheet. */
export function Neatline({ sheet: { width, height } }: { sheet: Box }): ReactNode {
  const inset = (by: number): string => `M${by},${by}H${width - by}V${height - by}H${by}Z`;
  return (
    <g className="map-neatline">
      <path className="map-margin" d={inset(-3000) + inset(4)} fillRule="evenodd" />
      <path d={inset(0)} strokeWidth="1.2" />
      <path d={inset(2.5) + inset(4)} strokeWidth="0.3" />
      <path d={inset(3.25)} strokeWidth="1.5" strokeDasharray="10" />
    </g>
  );
}
