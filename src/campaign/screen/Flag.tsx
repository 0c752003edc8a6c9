import type { CSSProperties, ReactNode } from "react";
import type { Banner } from "../../engine/banners.ts";
import { DEVICES } from "../../web/parts/devices.ts";

export const COUNTER = { width: 44, height: 26 };
export const SMALL_COUNTER = { width: 34, height: 20 };

// One flag is a swallow-tail and the other square, so that colour is never needed to tell them apart.
const FIELDS = { round: "M1,1H44L38,13L44,25H1Z", square: "M1,1H43V25H1Z" };
const BATTLEMENTS = "M4,19V7h2v2h2V7h2v2h2V7h2V19Z";

/** The style sheet works out every shade from this one colour. */
export function tintOf({ colour }: Banner): CSSProperties {
  return { "--side": colour } as CSSProperties;
}

interface FlagProps {
  readonly banner: Banner;
  readonly text: string;
  readonly inside?: boolean;
  /** Known only by report, and drawn hollow. */
  readonly reported?: boolean;
  /** Under safe passage or on parole, and showing a white flag. */
  readonly bound?: boolean;
  readonly picked?: boolean;
}

export function Flag({ banner, text, inside, reported, bound, picked }: FlagProps): ReactNode {
  return (
    <g className={`flag camp-${banner.shape} ${reported ? "flag-reported" : ""}`} style={tintOf(banner)}>
      {picked && <rect className="flag-picked" x="-2.5" y="-2.5" width="49" height="31" rx="3" />}
      <path className="flag-field" d={FIELDS[banner.shape]} />
      <path d={inside ? BATTLEMENTS : DEVICES[banner.flag]} />
      <text x={banner.shape === "round" ? 27 : 29} y="18.5" fontSize={text.length > 2 ? 14 : 17}>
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
export function PlaceRing({ town, besieger }: { town?: Banner; besieger?: Banner }): ReactNode {
  return (
    <>
      {besieger && <circle className={`siege-ring camp-${besieger.shape}`} style={tintOf(besieger)} r="14.5" />}
      {town && (
        <rect className={`lower-town held-${town.shape}`} style={tintOf(town)} x="-10" y="5" width="20" height="5.5" />
      )}
    </>
  );
}
