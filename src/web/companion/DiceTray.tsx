import "./companion.css";
import { type ReactNode, useState } from "react";
import type { Case } from "../../catalogue/named-rules.ts";
import { freshSeed } from "../../library/seed.ts";
import { FaceEntry } from "../parts/FaceEntry.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { Throws } from "../parts/Throws.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { type Throwing, throwFor } from "./throwing.ts";

const MOST_SHOWN = 6;

interface DiceTrayProps {
  /** Give the tray a new `key` whenever this changes. */
  readonly ruleCase: Case;
  onResult?(result: object): void;
}

/** Resolves a rule with the screen's dice, or with real ones a handful at a time. */
export function DiceTray({ ruleCase, onResult }: DiceTrayProps): ReactNode {
  const [now, setNow] = useState<Throwing | null>(null);
  const { attempt, problem } = useAttempt();
  const given = now?.wanted ? now.throws.map(({ faces }) => faces) : [];
  const run = (handfuls: typeof given, seed?: string): Promise<boolean> =>
    attempt(() => {
      const next = throwFor(ruleCase, handfuls, seed);
      setNow(next);
      if (next.result) onResult?.(next.result);
    });
  const earlier = now?.throws.slice(0, -MOST_SHOWN) ?? [];
  return (
    <div className="tray">
      <div role="status">
        {now?.result && <p className="verdict">{ruleCase.say(now.result)}</p>}
        {earlier.length > 0 && (
          <details>
            <summary className="aside">Earlier throws</summary>
            <Throws throws={earlier} />
          </details>
        )}
        {now && <Throws throws={now.throws.slice(-MOST_SHOWN)} />}
      </div>
      {now?.wanted && (
        <>
          <b>{now.wanted.label}</b>
          <FaceEntry key={given.length} request={now.wanted} onFaces={(faces) => run([...given, faces])} />
        </>
      )}
      <Problem>{problem}</Problem>
      {!(onResult && now?.result) && (
        <div className="row">
          <button type="button" className="primary grow" onClick={() => run(given, freshSeed())}>
            {now?.wanted ? "Roll the rest for me" : now ? "Roll again" : "Roll"}
          </button>
          {now?.wanted ? (
            <button type="button" onClick={() => (given.length > 0 ? run(given.slice(0, -1)) : setNow(null))}>
              Back
            </button>
          ) : (
            <button type="button" className="grow" onClick={() => run([])}>
              Real dice
            </button>
          )}
        </div>
      )}
    </div>
  );
}
