import { createContext, type ReactNode, useContext } from "react";
import { sumOf } from "../../base/numbers.ts";
import { cosine } from "../../table/measure.ts";
import type { Stand } from "./adapter.ts";

/** Whether the table is seen from its far edge. */
export const Turned = createContext(false);

/** Keeps lettering and figures, drawn about their own origin, the right way up on a turned table. */
export function Upright({ children }: { children: ReactNode }): ReactNode {
  return useContext(Turned) ? <g transform="rotate(180)">{children}</g> : children;
}

/** A stand's facing on the screen. */
export function asSeen(stand: Stand, turned: boolean): Stand {
  return turned ? { ...stand, facing: (stand.facing + 180) % 360 } : stand;
}

/** An army that mostly faces down the table is commanded from its far edge. */
export function sitsAtFarEdge(side: string, stands: readonly Stand[]): boolean {
  const own = stands.filter((stand) => stand.side === side);
  return sumOf(own, ({ facing }) => cosine(facing)) < -own.length / 2;
}
