import { type ReactNode, use, useState } from "react";
import { Link } from "wouter";
import { capitalised, listed } from "../../base/words.ts";
import type { Choice, Types } from "../../engine/game.ts";
import { DRAW, theSide, UMPIRE } from "../../engine/scenario.ts";
import { parentOf } from "../../host/desk.ts";
import { Guide } from "../coach/Guide.tsx";
import { Hint } from "../coach/Hint.tsx";
import { BackFromTable } from "../fight/TableLinks.tsx";
import { Badge, War } from "../parts/Badge.tsx";
import { Confirm } from "../parts/Dialog.tsx";
import { useHeld } from "../parts/double-taps.ts";
import { FaceEntry } from "../parts/FaceEntry.tsx";
import { Problem } from "../parts/Sheet.tsx";
import type { FrameProps } from "./Frame.tsx";
import { Proposal } from "./Proposal.tsx";
import { Replay } from "./Replay.tsx";
import { useFocusKept } from "./useFocusKept.ts";
import { useGame } from "./useGame.ts";

type Offered = Choice<Types["action"]>;

function Choices({ choices, unsent }: { choices: readonly Offered[]; unsent: string | null }): ReactNode {
  const { act, busy, snapshot } = useGame();
  const held = useHeld();
  const [asking, setAsking] = useState<{ choice: Offered; next: number } | null>(null);
  const choose = (choice: Offered): unknown =>
    choice.confirm || unsent ? setAsking({ choice, next: snapshot.next }) : act(choice.action);
  // The question lapses with the decision that it was about.
  const asked = asking?.next === snapshot.next ? asking.choice : null;
  return (
    <div className="choices">
      {choices.map((choice, at) => (
        // Keyed by place, so that keyboard focus stays on the first choice from one decision to the next.
        <button
          key={String(at)}
          type="button"
          className={choice.minor ? "quiet" : at === 0 ? "choice primary" : "choice"}
          aria-disabled={busy || held}
          onClick={() => choose(choice)}
        >
          <b>{choice.label}</b>
          {choice.note && <small>{choice.note}</small>}
        </button>
      ))}
      {asked && (
        <Confirm
          title={`${asked.label}?`}
          yes={asked.label}
          onYes={() => act(asked.action)}
          onClose={() => setAsking(null)}
        >
          {asked.confirm ?? unsent}
        </Confirm>
      )}
    </div>
  );
}

function Whose(): ReactNode {
  const war = use(War);
  const { snapshot, seat } = useGame();
  const { result, due, players, rolling, prompt } = snapshot;
  if (result)
    return result.winner === DRAW ? (
      "A draw"
    ) : (
      <>
        <Badge side={result.winner} /> Victory to {theSide(result.winner, war)}
      </>
    );
  if (due.includes(seat))
    return (
      <>
        <Badge side={seat} /> {capitalised(theSide(seat, war))}: your {rolling ? "roll" : "decision"}
      </>
    );
  const names = due.map(
    (each) => `${theSide(each, war)}${each === UMPIRE || players[each] === "person" ? "" : ` (${players[each]} bot)`}`,
  );
  const waiting = `Waiting for ${listed(names) || "the others"}`;
  return prompt === `${waiting}.` ? capitalised(theSide(seat, war)) : waiting;
}

function Ended(): ReactNode {
  const { id, replay, snapshot } = useGame();
  return (
    <div className="row">
      <BackFromTable primary />
      <button type="button" onClick={() => replay(0)}>
        Watch the replay
      </button>
      <Link to={`/report/${id}`} className="button">
        Read the report
      </Link>
      {!snapshot.table && (
        <Link to={`/debrief/${id}`} className="button">
          Debrief
        </Link>
      )}
      {!parentOf(id) && (
        <Link to="/" className="button">
          Play something else
        </Link>
      )}
    </div>
  );
}

type DecisionProps<T extends Types> = Pick<FrameProps<T>, "before" | "controls" | "offers"> & { unsent: string | null };

export function Decision<T extends Types>({ before, controls, offers, unsent }: DecisionProps<T>): ReactNode {
  const war = use(War);
  const { snapshot, live, mine, problem, send, replayLine, pass } = useGame<T>();
  const { prompt, choices, wanted, result, next } = snapshot;
  const keepFocus = useFocusKept();
  if (replayLine !== null) return <Replay line={replayLine} />;
  if (snapshot.proposal) return <Proposal proposal={snapshot.proposal} />;
  return (
    <section
      className={result ? "decision over" : mine || wanted ? "decision mine" : "decision"}
      aria-label="Decision"
      onFocus={keepFocus}
    >
      {before}
      <Guide />
      <div role="status">
        <p className="whose">
          <Whose />
        </p>
        <h2>{prompt}</h2>
      </div>
      <Problem>{problem}</Problem>
      {wanted && (
        <>
          <FaceEntry key={next} request={wanted} onFaces={(faces) => send({ type: "dice", faces })} />
          <button type="button" className="quiet" onClick={() => send({ type: "dice", faces: null })}>
            Roll these for me
          </button>
        </>
      )}
      {pass && (
        <button type="button" className="primary" onClick={pass.go}>
          Pass the screen to {theSide(pass.to, war)}
        </button>
      )}
      {live && controls}
      {live && <Choices choices={offers ? choices.filter(offers) : choices} unsent={unsent} />}
      <Hint />
      {result && <Ended />}
    </section>
  );
}
