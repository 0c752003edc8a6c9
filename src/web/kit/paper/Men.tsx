import type { ReactNode } from "react";
import type { Banner } from "../../../engine/banners.ts";
import { PAINT } from "./dress.ts";

// A man is 100 tall and stands on the origin. His back has the outline of his front, so the two lie together when folded.

const { ink, skin, linen, buff, wood, steel, brass } = PAINT;
const COAT = "var(--coat)";
export const FACINGS = "var(--facings)";

export interface View {
  readonly back: boolean;
  readonly hat: Banner["uniform"]["hat"];
}

/** Something and its mirror image. */
function Both({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** A strap, a blade or a stick: a coloured line with an inked edge. */
export function Rod({ d, colour, width }: { d: string; colour: string; width: number }): ReactNode {
  return (
    <g fill="none">
      <path d={d} strokeWidth={width + 1.5} />
      <path d={d} stroke={colour} strokeWidth={width} />
    </g>
  );
}

function Hat({ back, hat }: View): ReactNode {
  if (hat === "shako")
    return (
      <>
        <path d="M-6.5-88l-1-13h15l-1 13z" fill={ink} />
        <ellipse cy="-105" rx="2.2" ry="4.5" fill={linen} />
        {!back && <circle cy="-95" r="3" fill={brass} />}
      </>
    );
  if (hat === "bonnet")
    return (
      <>
        <path d="M-6.5-88.5q-7-3-3-7q9-6 19-2q5 4-3 9q-6-1.5-13 0z" fill={PAINT.bonnet} />
        <circle cy="-100" r="1.6" fill={PAINT.hose} />
        <circle cx="7" cy="-92" r="2.8" fill="var(--cockade)" />
      </>
    );
  return (
    <>
      <path d="M-13-96q6 0 8-2q5-3 10 0q2 2 8 2q-2 7-8 7l-5 1.5l-5-1.5q-6 0-8-7z" fill={ink} />
      <path
        d={back ? "M-11.5-95q11.5-3 23 0" : "M-11.5-95q8 0 11.5 6q3.5-6 11.5-6"}
        fill="none"
        stroke={linen}
        strokeWidth="1.3"
      />
      {!back && <circle cx="7" cy="-91.5" r="1.9" fill="var(--cockade)" stroke="none" />}
    </>
  );
}

function Head(view: View): ReactNode {
  const queued = view.hat === "tricorne";
  const hair = queued ? buff : "var(--hair)";
  return (
    <>
      <Both>
        <ellipse cx="5.8" cy="-83" rx="2.6" ry="3.8" fill={hair} />
      </Both>
      <ellipse cy="-83.5" rx="5.6" ry="7" fill={view.back ? hair : skin} />
      {view.back ? (
        queued && <path d="M0-78v11M-3-79l6 3v-3l-6 3z" fill={ink} strokeWidth="1.8" />
      ) : (
        <>
          <path d="M-2.3-84.8v.6M2.3-84.8v.6" strokeWidth="1.4" />
          <path d="M-1.5-79.8h3M0-83.5v1.5" strokeWidth="0.6" />
        </>
      )}
      <Hat {...view} />
    </>
  );
}

/** The left arm hangs. The right hangs too, or is raised to hold something at (-19, -76). */
function Arms({ raised }: { raised: boolean }): ReactNode {
  const hanging = (
    <>
      <circle cx="14" cy="-48" r="2.7" fill={skin} />
      <path d="M9.5-76.5q6 1 6.5 8l1 13h-6.5z" fill={COAT} />
      <path d="M10-57h7.8v6.5h-7.5z" fill={FACINGS} />
    </>
  );
  if (!raised) return <Both>{hanging}</Both>;
  return (
    <>
      {hanging}
      <path d="M-9.5-76.5q-4 1-6 6l-1-3h-5.5q0 12 5 12q3 0 7-5z" fill={COAT} />
      <path d="M-22.5-74h7v4.5h-7z" fill={FACINGS} />
      <circle cx="-19" cy="-76.5" r="2.7" fill={skin} />
    </>
  );
}

export function Sword(): ReactNode {
  return (
    <>
      <Rod d="M-19-79l-4-34" colour={steel} width={1.7} />
      <path d="M-23-79.5l8-1" strokeWidth="2" />
    </>
  );
}

/** A uniformed man from the waist up, on foot or in the saddle. */
export function Bust({
  raised = false,
  sash = false,
  ...view
}: View & { raised?: boolean; sash?: boolean }): ReactNode {
  return (
    <>
      <path d="M-10.5-76q10.5-3.5 21 0l-1 24h-19z" fill={COAT} />
      {!view.back && (
        <>
          <Both>
            <path d="M2.5-77l5.5.500l-1.5 22h-4z" fill={FACINGS} strokeWidth="0.7" />
            <path d="M4.7-72v16" strokeWidth="1.2" strokeDasharray="0.1 3.8" />
          </Both>
          <path d="M-2.5-77h5l-2.5 7z" fill={linen} strokeWidth="0.7" />
        </>
      )}
      <Rod d="M8-75.5L-8.5-54" colour={sash ? PAINT.hose : buff} width={3} />
      <path d="M-9.7-54.5h19.4v3.2h-19.4z" fill={buff} strokeWidth="0.7" />
      <Arms raised={raised} />
      <Head {...view} />
    </>
  );
}

export function Soldier({
  raised = false,
  sash = false,
  ...view
}: View & { raised?: boolean; sash?: boolean }): ReactNode {
  return (
    <>
      {!view.back && <path d="M-9-52h18l4 23h-26z" fill={FACINGS} />}
      <Both>
        <path d="M0-52h9l-.5 22h-7z" fill={COAT} />
        <path d="M1.2-32h7.6q.7 12-1.3 28h-4.7q-2-16-1.6-28z" fill={linen} />
        <path d="M1.5-23h7" />
        <path d="M2.5-4h5l3.5 3.5h-9z" fill={ink} />
        <path d={view.back ? "M0-52h9.5l6 24h-14z" : "M4-52h5.5l6 24h-5z"} fill={COAT} />
        <path d={view.back ? "M8.5-44l7 16h-9z" : "M5-48l9 20h-5.5z"} fill={FACINGS} strokeWidth="0.7" />
      </Both>
      <path d="M-15-48h8.5v7.5h-8.5z" fill={ink} />
      <Bust {...view} raised={raised} sash={sash} />
    </>
  );
}

export function Musket(): ReactNode {
  return (
    <>
      <Rod d="M15.8-103l.5-17" colour={steel} width={0.6} />
      <path d="M12-46l1.5-14l.8-44h2l.2 44l1 14z" fill={wood} strokeWidth="0.8" />
      <circle cx="14.5" cy="-47" r="2.7" fill={skin} />
    </>
  );
}

export function Drum(): ReactNode {
  return (
    <g transform="translate(3 -39) rotate(-14)">
      <path d="M-9-9h18v18h-18z" fill={FACINGS} />
      <path d="M-9-7l3 14l3-14l3 14l3-14l3 14l3-14" fill="none" strokeWidth="0.6" />
      <Rod d="M-9-8.5h18M-9 8.5h18" colour={PAINT.hose} width={2} />
    </g>
  );
}

export function Highlander({ raised = false, ...view }: View & { raised?: boolean }): ReactNode {
  return (
    <>
      <Both>
        <path d="M2-32h7l1 12h-6.5z" fill={skin} />
        <path d="M3.2-21h7.2q1 8-.4 17h-4.5q-2.5-9-2.3-17z" fill={linen} />
        <path
          d="M4-19l6 4.5l-5 4.5l4.5 4.5M10-19l-5.5 4.5l5.5 4.5l-4 4.5"
          fill="none"
          stroke={PAINT.hose}
          strokeWidth="1.4"
        />
        <path d="M5-4h5l3.5 3.5h-9z" fill={wood} />
      </Both>
      <path d="M-10.5-76q10.5-3.5 21 0l-1 23h-19z" fill={COAT} />
      {!view.back && <path d="M-2.5-77h5l-2.5 8z" fill={linen} strokeWidth="0.7" />}
      <path d="M-10-54h20l5 25q-15 3-30 0z" fill="var(--ground)" />
      <g fill="none" strokeLinecap="butt">
        <path d="M-11-47h22M-13-36h26M-5-54l-3 26M5-54l3 26" stroke="var(--band)" strokeWidth="4" strokeOpacity="0.7" />
        <path d="M-12-41.5h24M-14-31h28M0-54v26" stroke="var(--stripe)" strokeWidth="0.9" />
      </g>
      <Arms raised={raised} />
      <path d={view.back ? "M5-78l7 2l2 34l-19-10z" : "M5-78l7 2l-15 23h-7z"} fill="var(--ground)" />
      <path
        d={view.back ? "M8-75l-2 27M2-68h10M-1-58h13" : "M8-75l-13 20M1-70l5 3M-4-62l5 3"}
        stroke="var(--band)"
        strokeWidth="2.2"
        strokeOpacity="0.7"
      />
      <path d="M-10-54h20" strokeWidth="2.4" />
      {!view.back && <path d="M-3.5-50h7q1.5 9-3.5 9t-3.5-9z" fill={buff} strokeWidth="0.8" />}
      <Head {...view} hat="bonnet" />
    </>
  );
}

export function Targe({ back }: Pick<View, "back">): ReactNode {
  return (
    <g transform="translate(13 -58)">
      <circle r="11" fill={wood} />
      {!back && (
        <>
          <circle r="7.5" fill="none" stroke={brass} strokeWidth="1.7" strokeDasharray="0.1 3.26" />
          <circle r="2.6" fill={brass} strokeWidth="0.7" />
        </>
      )}
    </g>
  );
}

export function Pipes(): ReactNode {
  return (
    <>
      <Rod d="M12-66l4-42M14-66l11-32M9-60l-7 16M9-68l-8-11" colour={wood} width={1.3} />
      <path d="M16-103l8 8" stroke={PAINT.hose} strokeWidth="1.6" />
      <ellipse cx="11" cy="-63" rx="8.5" ry="6.5" fill="var(--ground)" />
    </>
  );
}
