import { type ReactNode, useState } from "react";
import { between } from "../../table/measure.ts";
import { useGame } from "../game/useGame.ts";
import type { Stand } from "./adapter.ts";
import { Outline } from "./Marks.tsx";
import { pathThrough } from "./strokes.ts";

/** Half an inch. Anything less is dressing the ranks. */
const WORTH_SHOWING = 50;

/** Where the enemy's units stood when the player's last turn ended, since a bot moves faster than the eye follows. */
export function Tracks({ stands }: { stands: readonly Stand[] }): ReactNode {
  const { seat, mine, log, replayLine } = useGame();
  const now = { stands, mine, when: log.at(-1)?.when, lines: log.at(-1)?.number ?? 0 };
  const [seen, setSeen] = useState(now);
  const [before, setBefore] = useState<readonly Stand[]>([]);
  if (seen.lines !== now.lines || seen.when !== now.when || seen.mine !== mine) {
    if (now.lines < seen.lines || replayLine !== null) setBefore([]);
    else if (seen.mine && (!mine || seen.when !== now.when)) setBefore(seen.stands);
    setSeen(now);
  }
  return before.map((was) => {
    const stand = stands.find(({ id }) => id === was.id);
    if (!stand || stand.side === seat || between(was, stand) < WORTH_SHOWING) return null;
    return (
      <g key={was.id} className="track">
        {stand.figures !== "commander" && <Outline rect={was} className="left" />}
        <path d={pathThrough([was, stand])} />
      </g>
    );
  });
}
