import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useMemo, useState } from "react";
import { longDate } from "../../../base/calendar.ts";
import { capitalised, counted } from "../../../base/words.ts";
import { readBundle } from "../../../catalogue/saves.ts";
import { entriesUpTo } from "../../../engine/log.ts";
import type { Save } from "../../../engine/save.ts";
import type { Side } from "../../../engine/scenario.ts";
import { theSide, UMPIRE } from "../../../engine/scenario.ts";
import { BATTLE_KEPT, isReport } from "../../../engine/undo.ts";
import { desk } from "../../../web/desk.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { Badge } from "../../../web/parts/Badge.tsx";
import { Dialog } from "../../../web/parts/Dialog.tsx";
import { Loading, Problem } from "../../../web/parts/Sheet.tsx";
import type { CampaignTypes } from "../../news/view.ts";
import { seenSince, turningPoints } from "./turning-points.ts";

const LONGEST_OPTION = 70;

function AlreadySeen({ save, line, side }: { save: Save<CampaignTypes>; line: number; side: Side }): ReactNode {
  const { news, orders } = useMemo(() => seenSince(save, line, side), [save, line, side]);
  return (
    <section className="card" aria-label={`Already seen by ${theSide(side, save.scenario)}`}>
      <h3>
        <Badge side={side} /> Already seen by {theSide(side, save.scenario)}
      </h3>
      {news.length === 0 && <p>Nothing.</p>}
      <ul className="already-seen">
        {news.map((text, at) => (
          <li key={String(at)}>{text}</li>
        ))}
      </ul>
      {orders > 0 && <p className="aside">{capitalised(counted(orders, "order"))} will be struck out.</p>}
    </section>
  );
}

function Choice({ save, onClose }: { save: Save<CampaignTypes>; onClose(): void }): ReactNode {
  const { send, busy, problem, snapshot } = useGame();
  const points = useMemo(() => turningPoints(save), [save]);
  const [chosen, setChosen] = useState<number | null>(null);
  const field = useId();
  const point = points.find(({ line }) => line === chosen) ?? points[0];
  if (!point) return <p>No person has done anything yet.</p>;
  const struck = save.journal.slice(entriesUpTo(save.journal, UMPIRE, point.line));
  return (
    <div className="stack">
      <div className="field">
        <label htmlFor={field}>Go back to just before</label>
        <select id={field} value={point.line} onChange={({ target }) => setChosen(Number(target.value))}>
          {[...new Set(points.map(({ date }) => date))].map((day) => (
            <optgroup key={day} label={longDate(day)}>
              {points
                .filter(({ date }) => date === day)
                .map(({ line, before }) => (
                  <option key={line} value={line}>
                    {before.length > LONGEST_OPTION ? `${before.slice(0, LONGEST_OPTION)}…` : before}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
      <p className="campaign-warning">
        The teams cannot forget what is listed here, and the same dice will fall the same way. Both will be told that
        the game was turned back. {struck.some(({ deed }) => isReport(deed)) && BATTLE_KEPT}
      </p>
      <Problem>{problem}</Problem>
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={busy}
          onClick={async () => (await send({ type: "rewind", line: point.line })) && onClose()}
        >
          Rewind to {longDate(point.date)}
        </button>
      </div>
      <div className="grid both-sides">
        {Object.keys(snapshot.players)
          .filter((seat) => !snapshot.generals || snapshot.players[seat] === "person")
          .map((side) => (
            <AlreadySeen key={side} save={save} line={point.line} side={side} />
          ))}
      </div>
    </div>
  );
}

export function Rewind({ onClose }: { onClose(): void }): ReactNode {
  const { id, snapshot } = useGame();
  // It is fetched again with each snapshot, because the teams may play on, and see more, while he thinks.
  const { data: save, error } = useQuery({
    queryKey: ["save", id, snapshot],
    queryFn: async () => readBundle(await desk.export(id, UMPIRE)).save as Save<CampaignTypes>,
    placeholderData: keepPreviousData,
  });
  return (
    <Dialog title="Rewind the campaign" onClose={onClose} wide instant>
      <Problem>{error?.message}</Problem>
      {save ? <Choice save={save} onClose={onClose} /> : !error && <Loading />}
    </Dialog>
  );
}
