import type { ReactNode } from "react";

// Which of a three-by-three grid of pips each face shows.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face. A miss is drawn faint, so that hits stand out in a pool. */
export function Die({ face, sides = 6, miss }: { face: number; sides?: number; miss?: boolean }): ReactNode {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg className={miss ? "die miss" : "die"} viewBox="0 0 24 24" role="img" aria-label={String(face)}>
      <rect x="1" y="1" width="22" height="22" rx={pips ? 4 : 9} />
      {pips?.map((pip) => (
        <circle key={pip} cx={6.5 + 5.5 * (pip % 3)} cy={6.5 + 5.5 * Math.floor(pip / 3)} r="2.1" />
      )) ?? (
        <text x="12" y="16.500" fontSize={face > 99 ? 10 : 14}>
          {face}
        </text>
      )}
    </svg>
  );
}
