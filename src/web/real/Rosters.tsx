import { type ReactNode, use } from "react";
import { capitalised } from "../../base/words.ts";
import type { RealTypes, RealView } from "../../battle/real/state.ts";
import { seatName } from "../../engine/scenario.ts";
import { useGame } from "../game/useGame.ts";
import { Badge, War } from "../parts/Badge.tsx";
import { useHeld } from "../parts/double-taps.ts";

type Entry = RealView["roster"][number];

interface RostersProps {
  /** What a tap on it would do, if anything. */
  tapOf(entry: Entry): (() => void) | undefined;
  /** The units in hand. */
  readonly lit: readonly string[];
}

function Card({ entry, tap, lit }: { entry: Entry; tap: (() => void) | undefined; lit: boolean }): ReactNode {
  const { busy } = useGame();
  const held = useHeld();
  const { name, detail, wear, marks, gone } = entry;
  return (
    <li>
      <button
        type="button"
        className={gone ? "unit gone" : "unit"}
        aria-current={lit || undefined}
        aria-disabled={busy || held}
        disabled={!tap}
        onClick={tap}
      >
        <b>{capitalised(name)}</b>
        {gone ? <small>Off the table</small> : <small>{detail}</small>}
        {wear && !gone && (
          <span className="wear">
            <meter value={wear.taken} max={wear.limit} aria-hidden="true" /> {wear.taken} of {wear.limit}
          </span>
        )}
        {!gone && marks.length > 0 && <em>{capitalised(marks.join(", "))}</em>}
      </button>
    </li>
  );
}

/** Both armies side by side, so that a unit and its target are never far apart. */
export function Rosters({ tapOf, lit }: RostersProps): ReactNode {
  const war = use(War);
  const { view, snapshot } = useGame<RealTypes>();
  return (
    <div className="real-rosters">
      {snapshot.sides.map((side) => (
        <section key={side} aria-label={seatName(side, war)}>
          <h2>
            <Badge side={side} /> {seatName(side, war)}
          </h2>
          <ul>
            {view.roster
              .filter((entry) => entry.side === side)
              .sort((a, b) => Number(a.gone) - Number(b.gone))
              .map((entry) => (
                <Card key={entry.id} entry={entry} tap={tapOf(entry)} lit={lit.includes(entry.id)} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
