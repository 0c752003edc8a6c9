import "./trackers.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { capitalised, spelledOut } from "../../base/words.ts";
import { useClubBooks } from "../house/club.ts";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { addTracker, change, evening, undo } from "./evening.ts";
import { FIELD_KINDS } from "./field.ts";
import { rostersIn } from "./format-1.ts";
import type { Kind } from "./kind.ts";
import { PlanCard } from "./PlanCard.tsx";
import { PLAN } from "./plan.ts";
import { StoredRoster } from "./StoredRoster.tsx";
import { SIEGE_KINDS } from "./sieges.ts";
import { STRUCTURE_KINDS } from "./structures.ts";
import { TrackerCard } from "./TrackerCard.tsx";

const SHELVES: Readonly<Record<string, readonly { id: string; title: string }[]>> = {
  Structures: STRUCTURE_KINDS,
  Sieges: SIEGE_KINDS,
  "In the field": FIELD_KINDS,
  "For the umpire": [PLAN],
};
const KINDS = new Map(
  [...STRUCTURE_KINDS, ...SIEGE_KINDS, ...FIELD_KINDS].map((kind): [string, Kind] => [kind.id, kind]),
);

function NewTracker(): ReactNode {
  const [id, setId] = useState("palisade");
  const [chosen, setVariant] = useState("");
  const [name, setName] = useState("");
  const { attempt, problem } = useAttempt();
  const { variants = [], title = "Secret plan" } = KINDS.get(id) ?? {};
  const variant = variants.includes(chosen) ? chosen : (variants[0] ?? "");
  const usual = capitalised(variant ? spelledOut(variant) : title);
  return (
    <form
      className="card stack no-print"
      aria-label="Add a tracker"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => addTracker({ kind: id, variant, name: name.trim().slice(0, 80) || usual }));
        setName("");
      }}
    >
      <div className="row">
        <label>
          Keep track of
          <select value={id} onChange={({ target }) => setId(target.value)}>
            {Object.entries(SHELVES).map(([shelf, kinds]) => (
              <optgroup key={shelf} label={shelf}>
                {kinds.map((kind) => (
                  <option key={kind.id} value={kind.id}>
                    {kind.title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        {variants.length > 0 && <Pick label="Type" value={variant} options={variants} onChange={setVariant} />}
        <TextField label="Name" placeholder={usual} value={name} onChange={setName} />
        <button type="submit" className="primary">
          Add
        </button>
      </div>
      <Problem>{problem}</Problem>
    </form>
  );
}

export default function TrackersPage(): ReactNode {
  const { trackers, past } = evening.use();
  const { books, fault } = useClubBooks();
  const last = past.at(-1);
  return (
    <Sheet
      title="Trackers"
      wide
      lead={
        trackers.length === 0 && (
          <>
            Damage, supplies and secrets for a game on a real table. For units and their hits,{" "}
            <Link to="/">choose a battle</Link> and play it on your table.
          </>
        )
      }
    >
      <div className="stack">
        <Problem>{fault}</Problem>
        <div className="grid trackers">
          {rostersIn(trackers).map((roster) => (
            <StoredRoster key={roster.system} roster={roster} />
          ))}
          {trackers.map((tracker) => {
            const kind = KINDS.get(tracker.kind);
            if (kind) return <TrackerCard key={tracker.id} tracker={tracker} kind={kind} books={books} />;
            return tracker.kind === PLAN.id && <PlanCard key={tracker.id} tracker={tracker} books={books} />;
          })}
        </div>
        <NewTracker />
        {last && (
          <div className="undo-bar no-print">
            <button type="button" onClick={undo}>
              <span>Undo: {last.deed}</span>
            </button>
            <button
              type="button"
              disabled={trackers.length === 0}
              onClick={() => change("clearing the table", () => [])}
            >
              Clear all
            </button>
          </div>
        )}
      </div>
    </Sheet>
  );
}
