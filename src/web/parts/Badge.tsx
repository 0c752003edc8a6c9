import { createContext, type ReactNode, useContext } from "react";
import { type Banner, bannerOf, type Sided } from "../../engine/banners.ts";
import { DRAW, type Seat, SPECTATOR, UMPIRE } from "../../engine/scenario.ts";
import { DEVICES } from "./devices.ts";

/** The game or scenario on the screen, for whatever draws its sides. */
export const War = createContext<Sided>({});

/** A side's mark. One is round and the other square, so colour is not needed. */
export function Badge({ side, war }: { side: Seat; war?: Sided }): ReactNode {
  const shown = useContext(War);
  const { shape, colour, flag } = bannerOf(side, war ?? shown);
  return (
    <svg className="badge" viewBox="0 0 20 20" aria-hidden="true">
      {[UMPIRE, SPECTATOR, DRAW].includes(side) ? (
        <path d="M10 1l9 9-9 9-9-9z" fill={side === UMPIRE ? "var(--gold)" : "var(--line)"} stroke="var(--ink)" />
      ) : (
        <>
          <rect x="1" y="1" width="18" height="18" rx={shape === "round" ? 9 : 0} fill={colour} stroke="var(--paper)" />
          <path d={DEVICES[flag]} transform="translate(1.500 -1.050) scale(0.850)" fill="var(--white)" />
        </>
      )}
    </svg>
  );
}

export function useBanner(side: Seat): Banner {
  return bannerOf(side, useContext(War));
}

/** A side's flag, 30 by 20 from the origin. */
export function Cloth({ side, transform }: { side: Seat; transform: string }): ReactNode {
  const { colour, flag } = useBanner(side);
  return (
    <g transform={transform}>
      <path d="M0 0h30v20H0z" style={{ fill: colour, stroke: "var(--ink)", strokeWidth: 1 }} />
      <path
        d={DEVICES[flag]}
        transform="translate(4 -4.300) scale(1.100)"
        style={{ fill: "var(--white)", stroke: "none" }}
      />
    </g>
  );
}
