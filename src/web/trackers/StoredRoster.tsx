import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { RealView } from "../../battle/real/state.ts";
import { battleNamed } from "../../battles/index.ts";
import { UMPIRE } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { useHouseRules } from "../house/store.ts";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { change } from "./evening.ts";
import { battleOf, correctionFor, type Roster } from "./format-1.ts";
import { CardHead } from "./TrackerCard.tsx";

export function StoredRoster({ roster }: { roster: Roster }): ReactNode {
  const [, go] = useLocation();
  const houseRules = useHouseRules();
  const { attempt, busy, problem } = useAttempt();
  const title = `Your roster for ${battleNamed(roster.system).rulesName}`;
  const open = async (): Promise<void> => {
    const id = await desk.start({
      scenario: battleOf(roster),
      table: "real",
      umpired: true,
      solo: true,
      ...houseRules,
    });
    for (;;) {
      const { view, next } = await desk.look(id, UMPIRE);
      const action = correctionFor(roster, view as RealView);
      if (!action) break;
      await desk.send(id, UMPIRE, next, { type: "act", action });
    }
    change("opening a roster as a game", (all) =>
      all.filter((each) => !roster.trackers.some(({ id }) => id === each.id)),
    );
    go(`/game/${id}`);
  };
  return (
    <article className="card tracker" aria-label={title}>
      <p>{title} opens as a game on your table, with its losses as they stand.</p>
      {roster.trackers.map((tracker) => (
        <CardHead key={tracker.id} tracker={tracker} title={tracker.name} />
      ))}
      <Problem>{problem}</Problem>
      <button type="button" className="primary" disabled={busy} onClick={() => attempt(open)}>
        Play on my table
      </button>
    </article>
  );
}
