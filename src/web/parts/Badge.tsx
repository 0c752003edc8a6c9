import type { ReactNode } from "react";
import { type Seat, UMPIRE } from "../../engine/scenario.ts";

/** A side's mark. The Jacobites have a round white cockade and the Government a square flag, so colour is not needed. */
export function Badge({ side }: { side: Seat }): ReactNode {
  return (
    <svg className="badge" viewBox="0 0 20 20" aria-hidden="true">
      {side === "jacobite" ? (
        <>
          <circle cx="10" cy="10" r="9" fill="var(--jacobite)" stroke="var(--paper)" />
          <path d="M4.500 4.500l11 11m0-11l-11 11" stroke="#fff" strokeWidth="2.600" />
        </>
      ) : side === "government" ? (
        <>
          <rect x="1.500" y="1.500" width="17" height="17" fill="var(--government)" stroke="var(--paper)" />
          <path d="M10 2v16M2 10h16" stroke="#fff" strokeWidth="2.600" />
        </>
      ) : (
        <path d="M10 1l9 9-9 9-9-9z" fill={side === UMPIRE ? "var(--gold)" : "var(--line)"} stroke="var(--ink)" />
      )}
    </svg>
  );
}
