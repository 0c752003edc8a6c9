import "./trackers.css";
import { type ReactNode, useState } from "react";
import { capitalised, counted, spelledOut } from "../../base/words.ts";
import type { Books } from "../../catalogue/books.ts";
import { seatName } from "../../engine/scenario.ts";
import { useClubBooks } from "../house/club.ts";
import { Badge } from "../parts/Badge.tsx";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { addTracker, change, evening, type Tracker, undo } from "./evening.ts";
import { FIELD_KINDS } from "./field.ts";
import { type Kind, readingOf } from "./kind.ts";
import { PlanCard } from "./PlanCard.tsx";
import { PLAN } from "./plan.ts";
import { ROSTER_KINDS } from "./rosters.ts";
import { SIEGE_KINDS } from "./sieges.ts";
import { STRUCTURE_KINDS } from "./structures.ts";
import { TrackerCard } from "./TrackerCard.tsx";

const SIDES = ["jacobite", "government"];
const SHELVES: Readonly<Record<string, readonly { id: string; title: string }[]>> = {
  Rosters: ROSTER_KINDS,
  Structures: STRUCTURE_KINDS,
  Sieges: SIEGE_KINDS,
  "In the field": FIELD_KINDS,
  "For the umpire": [PLAN],
};
const KINDS = new Map(
  [...ROSTER_KINDS, ...STRUCTURE_KINDS, ...SIEGE_KINDS, ...FIELD_KINDS].map((kind): [string, Kind] => [kind.id, kind]),
);

function NewTracker(): ReactNode {
  const [id, setId] = useState("onehour-unit");
  const [chosen, setVariant] = useState("");
  const [side, setSide] = useState("jacobite");
  const [name, setName] = useState("");
  const { attempt, problem } = useAttempt();
  const { variants = [], roster = false, title = "Secret plan" } = KINDS.get(id) ?? {};
  const variant = variants.includes(chosen) ? chosen : (variants[0] ?? "");
  const usual = capitalised(variant ? spelledOut(variant) : title);
  return (
    <form
      className="card stack no-print"
      aria-label="Add a tracker"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() =>
          addTracker({ kind: id, variant, name: name.trim().slice(0, 80) || usual, side: roster ? side : undefined }),
        );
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
        {roster && <Pick label="Side" value={side} options={SIDES} onChange={setSide} />}
        <TextField label="Name" placeholder={usual} value={name} onChange={setName} />
        <button type="submit" className="primary">
          Add
        </button>
      </div>
      <Problem>{problem}</Problem>
    </form>
  );
}

/** How much of each army is gone, which is what ends a battle. */
function Armies({ trackers, books }: { trackers: readonly Tracker[]; books: Books }): ReactNode {
  return SIDES.map((side) => {
    const tallies = [false, true].flatMap((commanders) => {
      const fates = ROSTER_KINDS.filter(({ id }) => id.endsWith("commander") === commanders).flatMap((kind) =>
        trackers
          .filter((each) => each.side === side && each.kind === kind.id)
          .map((each) => kind.status(readingOf(kind, each, books)).gone),
      );
      const all = commanders ? `${counted(fates.length, "commander")} spent` : `${counted(fates.length, "unit")} gone`;
      return fates.length > 0 ? [`${fates.filter(Boolean).length} of ${all}`] : [];
    });
    return (
      tallies.length > 0 && (
        <p key={side} className="army">
          <Badge side={side} /> <b>{seatName(side)}</b>: {tallies.join("; ")}
        </p>
      )
    );
  });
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
        trackers.length === 0 &&
        "Hits, damage and secrets for a game on a real table. They stay in this browser until you clear them."
      }
    >
      <div className="stack">
        <Problem>{fault}</Problem>
        <NewTracker />
        <Armies trackers={trackers} books={books} />
        <div className="grid trackers">
          {trackers.map((tracker) => {
            const kind = KINDS.get(tracker.kind);
            if (kind) return <TrackerCard key={tracker.id} tracker={tracker} kind={kind} books={books} />;
            return tracker.kind === PLAN.id && <PlanCard key={tracker.id} tracker={tracker} books={books} />;
          })}
        </div>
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
