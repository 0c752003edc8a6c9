import { War } from "../parts/Badge.tsx";
import "./lab.css";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { sure } from "../../base/rule-error.ts";
import { counted, grouped, listed } from "../../base/words.ts";
import { ALL_PAGES, booksWith } from "../../catalogue/books.ts";
import { changesIn } from "../../engine/house-rules.ts";
import { theSide } from "../../engine/scenario.ts";
import type { Study } from "../../study/study.ts";
import { ChangeList } from "../house/ChangeList.tsx";
import { Confirm } from "../parts/Dialog.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { Findings } from "./Findings.tsx";
import { carryOn, stop, studies, useRun } from "./studies.ts";

/** The rules that the first variant was played under, from which the others differ. */
function FirstRules({ study }: { study: Study }): ReactNode {
  const { label, scenario, houseRules } = sure(study.variants[0]);
  const changes = useMemo(() => changesIn(ALL_PAGES, booksWith(scenario, houseRules)), [scenario, houseRules]);
  if (changes.length === 0) return <p>“{label}” is played under the standard rules.</p>;
  return (
    <details>
      <summary>
        “{label}” has {counted(changes.length, "change")} from the standard rules
      </summary>
      <ChangeList changes={changes} />
    </details>
  );
}

export default function StudyPage(): ReactNode {
  const { id = "" } = useParams<{ id: string }>();
  const [, go] = useLocation();
  const [deleting, setDeleting] = useState(false);
  const kept = studies.use().find((each) => each.id === id)?.value;
  const latest = useRun();
  const run = latest?.id === id ? latest : null;
  if (!kept)
    return (
      <Sheet title="No such study">
        <p>
          It may have been deleted. <Link to="/lab">Go to the lab.</Link>
        </p>
      </Sheet>
    );

  const { title, study } = kept;
  const { tally } = run ?? kept;
  const running = Boolean(run?.workers.length);
  const bots = listed(
    Object.entries(study.bots).map(([side, level]) => `${level} for ${theSide(side, study.variants[0]?.scenario)}`),
  );
  const remove = (): void => {
    if (run) stop();
    studies.remove(id);
    go("/lab", { replace: true });
  };
  return (
    <Sheet title={title} lead={`The bots are ${bots}, and the first seed is ${study.firstSeed}.`} wide>
      <div className="stack study">
        <FirstRules study={study} />
        <Problem>{run?.problem}</Problem>
        <div className="row">
          <label className="grow">
            <span role="status">
              {running ? "Playing" : "Played"} {grouped(tally.games)} of {counted(study.games, "seed")}
            </span>
            <progress value={tally.games} max={study.games} />
          </label>
          {tally.games < study.games && (
            <button type="button" className="primary no-print" onClick={() => (running ? stop() : carryOn(id))}>
              {running ? "Stop" : "Carry on"}
            </button>
          )}
          <Link to="/lab" className="button no-print">
            Another study
          </Link>
          <button type="button" className="no-print" onClick={() => setDeleting(true)}>
            Delete
          </button>
        </div>
        {tally.games > 0 && (
          <War value={study.variants[0]?.scenario ?? {}}>
            <Findings study={study} tally={tally} />
          </War>
        )}
      </div>
      {deleting && (
        <Confirm title="Delete this study?" yes="Delete for good" onYes={remove} onClose={() => setDeleting(false)}>
          Its findings go with it.
        </Confirm>
      )}
    </Sheet>
  );
}
