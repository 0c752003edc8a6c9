import { lazy, type ReactNode, Suspense, use, useState } from "react";
import { listed } from "../../base/words.ts";
import type { LogLine } from "../../engine/log.ts";
import { theSide } from "../../engine/scenario.ts";
import { War } from "../parts/Badge.tsx";
import { Tick } from "../parts/fields.tsx";
import { Faces, Throws } from "../parts/Throws.tsx";
import { useGame } from "./useGame.ts";

const Reasons = lazy(() => import("./Reasons.tsx"));

const MOST_DICE_INLINE = 3;

function Line({ line: { text, rule, rolls, weight, to, why } }: { line: LogLine }): ReactNode {
  const war = use(War);
  const [open, setOpen] = useState(false);
  const [only] = rolls;
  const words = (
    <>
      {text} {only && rolls.length === 1 && only.count <= MOST_DICE_INLINE && <Faces thrown={only} />}
      {rolls.some(({ typed }) => typed) && <span className="tag">typed dice</span>}
      {to && (
        <span className="tag">{to.length > 0 ? `${listed(to.map((seat) => theSide(seat, war)))} only` : "secret"}</span>
      )}
      {why && <i className="aside why">{why}</i>}
    </>
  );
  if (!rule && rolls.length === 0) return <p className={`line ${weight ?? ""}`}>{words}</p>;
  return (
    <details className={`line ${weight ?? ""}`} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words}</summary>
      {open && (
        <div className="reasons">
          <Throws throws={rolls} />
          <Suspense>{rule && <Reasons rule={rule} />}</Suspense>
        </div>
      )}
    </details>
  );
}

/** The story so far, latest first. Any line opens to its dice, modifiers and rule. */
export function Log(): ReactNode {
  const { log, snapshot, readEarlier } = useGame();
  const [routine, setRoutine] = useState(false);
  const lines = log
    .filter(({ weight, rolls }) => routine || weight !== "minor" || rolls.some(({ typed }) => typed))
    .reverse();
  const complete = (log[0]?.number ?? 1) === 1;
  return (
    <section className="panel log" aria-label="Log">
      {log.some(({ weight }) => weight === "minor") && (
        <div className="aside no-print">
          <Tick label="Show moves, misses and other routine lines" value={routine} onChange={setRoutine} />
        </div>
      )}
      {lines.map((line, at) => (
        <div key={line.number}>
          {line.when !== lines[at - 1]?.when && <h3>{line.when}</h3>}
          <Line line={line} />
        </div>
      ))}
      {complete && snapshot.briefing && (
        <>
          <h3>Briefing</h3>
          <p className="briefing">{snapshot.briefing}</p>
        </>
      )}
      {!complete && (
        <button type="button" className="quiet no-print" onClick={readEarlier}>
          Read from the beginning
        </button>
      )}
    </section>
  );
}
