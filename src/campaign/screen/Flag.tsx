import type { ReactNode } from "react";
import type { Camp } from "../scenario.ts";

export const COUNTER = { width: 44, height: 26 };
export const SMALL_COUNTER = { width: 34, height: 20 };

// A Jacobite flag is a swallow-tail with the saltire, and a Government one is square with the crown.
const FIELDS: Record<Camp, string> = { jacobite: "M1,1H44L38,13L44,25H1Z", government: "M1,1H43V25H1Z" };
const DEVICES: Record<Camp, string> = {
  jacobite: "M3,7.5l2,-1.5l4,5l4,-5l2,1.5l-4.4,5.5l4.4,5.5l-2,1.5l-4,-5l-4,5l-2,-1.5l4.4,-5.5Z",
  government: "M5,18L3.5,8.5L7.5,12L10,7L12.5,12L16.5,8.5L15,18Z",
};
const BATTLEMENTS = "M4,19V7h2v2h2V7h2v2h2V7h2V19Z";

interface FlagProps {
  readonly side: Camp;
  readonly text: string;
  readonly inside?: boolean;
  /** Known only by report, and drawn hollow. */
  readonly reported?: boolean;
  /** Under safe passage or on parole, and showing a white flag. */
  readonly bound?: boolean;
  readonly picked?: boolean;
}

export function Flag({ side, text, inside, reported, bound, picked }: FlagProps): ReactNode {
  return (
    <g className={`flag camp-${side} ${reported ? "flag-reported" : ""}`}>
      {picked && <rect className="flag-picked" x="-2.5" y="-2.5" width="49" height="31" rx="3" />}
      <path className="flag-field" d={FIELDS[side]} />
      <path d={inside ? BATTLEMENTS : DEVICES[side]} />
      <text x={side === "jacobite" ? 27 : 29} y="18.5" fontSize={text.length > 2 ? 14 : 17}>
        {text}
      </text>
      {bound && <path className="flag-truce" d="M30,3V-9h12v8H30" />}
    </g>
  );
}

export function FlagIcon(props: FlagProps): ReactNode {
  return (
    <svg className="flag-icon" viewBox="0 0 45 26" width="38" height="22" aria-hidden="true">
      <Flag {...props} />
    </svg>
  );
}

/** The ring about a place: the town's own colour below a castle in other hands, or the lines of a siege. */
export function PlaceRing({ town, besieger }: { town?: Camp; besieger?: string }): ReactNode {
  return (
    <>
      {besieger && <circle className={`siege-ring camp-${besieger}`} r="14.5" />}
      {town && <rect className={`lower-town camp-${town}`} x="-10" y="5" width="20" height="5.5" />}
    </>
  );
}
