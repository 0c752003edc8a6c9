import { use } from "react";
import { War } from "../parts/Badge.tsx";
import "../fight/fight.css";
import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";
import { proposalChoices, type ShownProposal } from "../../engine/proposals.ts";
import { type Seat, theSide, UMPIRE } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { Badge } from "../parts/Badge.tsx";
import { useHeld } from "../parts/double-taps.ts";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { useFocusKept } from "./useFocusKept.ts";
import { useGame } from "./useGame.ts";

/** A proposal is no secret, so at one shared screen the other side answers it without taking the screen. */
function AnswersOf({ seat, proposal }: { seat: Seat; proposal: ShownProposal }): ReactNode {
  const war = use(War);
  const { id } = useGame();
  const { attempt, busy, problem } = useAttempt();
  const answer = async (action: unknown): Promise<unknown> =>
    desk.send(id, seat, (await desk.look(id, seat)).next, { type: "act", action });
  return (
    <>
      <Problem>{problem}</Problem>
      {proposalChoices(proposal, seat).map(({ action, label }, at) => (
        <button
          key={label}
          type="button"
          className={at === 0 ? "choice primary" : "choice"}
          disabled={busy}
          onClick={() => attempt(() => answer(action))}
        >
          <b>
            {label} for {theSide(seat, war)}
          </b>
        </button>
      ))}
    </>
  );
}

/** What one side has asked the other to agree to. It takes the decision's place until it is answered. */
export function Proposal({ proposal }: { proposal: ShownProposal }): ReactNode {
  const war = use(War);
  const { snapshot, seat, act, busy, problem, pass } = useGame();
  const { by, asks, details } = proposal;
  const held = useHeld();
  const keepFocus = useFocusKept();
  const waitedFor = `${theSide(asks, war)}${asks !== UMPIRE && snapshot.umpired && seat !== UMPIRE ? " or the umpire" : ""}`;
  const lent = snapshot.sides.find((side) => side !== by && (snapshot.players[side] ?? "person") !== "person");
  return (
    <section className={seat === asks ? "decision mine" : "decision"} aria-label="Decision" onFocus={keepFocus}>
      <div role="status">
        <p className="whose">
          {seat === asks && <Badge side={seat} />}{" "}
          {seat === asks ? `${capitalised(theSide(seat, war))}: your decision` : `Waiting for ${waitedFor}`}
        </p>
        <h2>{snapshot.prompt}</h2>
      </div>
      {details.length > 0 && (
        <section className="preview" aria-label="What will happen">
          <h3>What will happen</h3>
          <ul>
            {details.map((line, at) => (
              <li key={String(at)}>{line}</li>
            ))}
          </ul>
        </section>
      )}
      {lent && <p className="aside">A bot is playing for {theSide(lent, war)}, and cannot agree for them.</p>}
      <Problem>{problem}</Problem>
      <div className="choices">
        {pass && <AnswersOf seat={pass.to} proposal={proposal} />}
        {snapshot.choices.map(({ action, label, minor }, at) => (
          <button
            key={label}
            type="button"
            className={minor ? "quiet" : at === 0 ? "choice primary" : "choice"}
            aria-disabled={busy || held}
            onClick={() => busy || act(action)}
          >
            <b>{label}</b>
          </button>
        ))}
      </div>
    </section>
  );
}
