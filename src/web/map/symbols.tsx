import type { ReactNode } from "react";
import type { Walls } from "../../chart/chart.ts";

export const WALLS_IN_WORDS: Record<Walls, string> = {
  castle: "great castle",
  town: "walled town",
  fort: "fort",
  tower: "tower",
  open: "open town",
};

/** How far each symbol reaches from its middle, in pixels. */
export const REACH: Record<Walls, number> = { castle: 9, town: 8, fort: 7, tower: 6, open: 4 };

const OUTLINES: Record<Walls, string> = {
  castle:
    "M-8,6V-5h1.7v1.8h1.6V-5H-3v3H-2.5V-8h1.7v1.8H.8V-8h1.7V-2H3V-5h1.7v1.8h1.6V-5H8V6H1.8V3a1.8,1.8 0 0 0 -3.6,0V6Z",
  town: "M0,-8.5L2.5,-4.4L7.4,-4.2L5,0L7.4,4.2L2.5,4.4L0,8.5L-2.5,4.4L-7.4,4.2L-5,0L-7.4,-4.2L-2.5,-4.4Z",
  fort: "M-6.5,-6.5L-2,-5.5V-4H2V-5.5L6.5,-6.5L5.5,-2H4V2H5.5L6.5,6.5L2,5.5V4H-2V5.5L-6.5,6.5L-5.5,2H-4V-2H-5.5Z",
  tower: "M-3.5,5L-3,-2L-4,-3V-6h1.8v1.5H-.9V-6H.9v1.5H2.2V-6H4V-3L3,-2L3.5,5Z",
  open: "M-3.6,0a3.6,3.6 0 1 0 7.2,0a3.6,3.6 0 1 0 -7.2,0Z",
};

/** A place's symbol, centred on the origin. It takes its fill from the `--held` of whatever is around it. */
export function PlaceSymbol({ walls }: { walls: Walls }): ReactNode {
  return (
    <g className="map-symbol">
      <path d={OUTLINES[walls]} />
      {walls === "town" && <circle r="2.2" />}
    </g>
  );
}

export function Anchor({ x = 0, y = 0 }: { x?: number; y?: number }): ReactNode {
  return (
    <path
      className="map-anchor"
      transform={`translate(${x} ${y})`}
      d="M0,-3V4.5M-2,-1.5H2M-3.5,1.5Q-3,4.5 0,4.5T3.5,1.5M0,-3a1,1 0 1 1 .01,0"
    />
  );
}
