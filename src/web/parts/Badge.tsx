import type { ReactNode } from "react";
import { type Seat, UMPIRE } from "../../engine/scenario.ts";

/** A side's mark. The Jacobites have a round saltire and the Government a crown on a square, so colour is not needed. */
export function Badge({ side }: { side: Seat }): ReactNode {
  return (
    <svg className="badge" viewBox="0 0 20 20" aria-hidden="true">
      {side === "jacobite" ? (
        <>
          <circle cx="10" cy="10" r="9" fill="var(--jacobite)" stroke="var(--paper)" />
          <path d="M4.500 4.500l11 11m0-11l-11 11" stroke="var(--white)" strokeWidth="2.600" />
        </>
      ) : side === "government" ? (
        <>
          <rect x="1.500" y="1.500" width="17" height="17" fill="var(--government)" stroke="var(--paper)" />
          <path d="M5 14.500L4 6l3.500 3.500L10 4.500l2.500 5L16 6l-1 8.500z" fill="var(--highlight-pale)" />
        </>
      ) : (
        <path d="M10 1l9 9-9 9-9-9z" fill={side === UMPIRE ? "var(--gold)" : "var(--line)"} stroke="var(--ink)" />
      )}
    </svg>
  );
}
