import { DeadlineNotice } from "./club/arrangements.tsx";
import { PinFight, PinnedFights, StandingAnswers } from "./club/standing.tsx";
import { Votes } from "./club/Votes.tsx";
import "./campaign.css";
import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Link } from "wouter";
import { Argument } from "../../siege/screen/Argument.tsx";
import { LossPicker } from "../../web/fight/LossPicker.tsx";
import { Frame } from "../../web/game/Frame.tsx";
import { useGame } from "../../web/game/useGame.ts";
import { businessOf } from "../decisions.ts";
import type { CampaignTypes } from "../news/view.ts";
import { Board } from "./Board.tsx";
import { useBroad } from "./breadth.ts";
import { OwnDispatch } from "./club/team.tsx";
import type { Controller, Picked } from "./controller.ts";
import { ForceCard } from "./ForceCard.tsx";
import { LazyFightPanel } from "./LazyFightPanel.tsx";
import { MarchCard } from "./MarchCard.tsx";
import { MusterRoll } from "./MusterRoll.tsx";
import { pickedForce, stillValid } from "./picking.ts";
import { type Beliefs, BeliefsChoice, UmpireCard, withBeliefs } from "./UmpireCard.tsx";

const Letters = lazy(() => import("./letters/Letters.tsx"));
const UmpiresDesk = lazy(() => import("./club/UmpiresDesk.tsx"));

/** The decision line gives the last of the reasons why the calendar stopped. These are the rest. */
function OtherNews({ stops }: { stops: readonly string[] }): ReactNode {
  return stops.slice(0, -1).map((stop) => (
    <p key={stop} className="campaign-warning">
      {stop}
    </p>
  ));
}

/** What goes under the decision line. */
function Controls({ controller }: { controller: Controller }): ReactNode {
  const { view, picked, act } = controller;
  const { solo } = useGame().snapshot;
  const business = businessOf(view);
  if (business.kind === "losses") {
    const { id, troops } = business.force;
    return <LossPicker key={id} troops={troops} onChoose={(units) => act({ type: "lose", force: id, units })} />;
  }
  if (business.kind === "fight")
    return (
      <>
        <LazyFightPanel key={business.fight.id} fight={business.fight} />
        {!solo && <PinFight controller={controller} fight={business.fight} />}
      </>
    );
  if (business.kind === "decision" && business.decision.written) {
    const { decision } = business;
    return (
      <Argument
        question={decision}
        onAnswer={(option, words) => act({ type: "answer", decision: decision.id, option, words })}
      />
    );
  }
  const force = pickedForce(controller);
  if (force && picked.march) return <MarchCard controller={controller} force={force} march={picked.march} />;
  if (business.kind === "none" && view.morning && force?.side === view.seat)
    return <p className="campaign-warning">Your orders are in. You may amend them until the day runs.</p>;
  return business.kind === "orders" && <OtherNews stops={view.stops} />;
}

export default function CampaignScreen(): ReactNode {
  const { id, snapshot, view: whole, books, live, act } = useGame<CampaignTypes>();
  const broad = useBroad();
  const [touched, setTouched] = useState<Picked>({});
  const [leaf, showSiege] = useState<string | null>(null);
  const [beliefs, setBeliefs] = useState<Beliefs>("none");
  const view = withBeliefs(whole, beliefs);

  // A siege's leaf opens for its own questions, and gives way to the map for anything else that is asked.
  const business = businessOf(view);
  const asked = business.kind === "decision" && business.decision.kind === "siege" ? business.decision.spot.at : null;
  const pressing = business.kind === "decision" || business.kind === "fight";
  useEffect(() => showSiege(pressing ? asked : null), [pressing, asked]);

  const pick = (picked: Picked): void => {
    setTouched(picked);
    showSiege(null);
  };
  const point = (picked: Picked): void => {
    pick(picked);
    window.scrollTo({ top: 0 });
  };
  const controller: Controller = {
    view,
    books,
    live,
    act,
    pick,
    point,
    showSiege,
    picked: stillValid({ view, books, picked: touched }),
  };
  const force = pickedForce(controller);
  const roll = <MusterRoll controller={controller} open={broad} />;
  return (
    <Frame<CampaignTypes>
      board={
        <div className="campaign">
          {broad && roll}
          <Board controller={controller} leaf={leaf} />
        </div>
      }
      controls={<Controls controller={controller} />}
      offers={() => !controller.picked.march}
    >
      {snapshot.result && (
        <div className="panel no-print">
          <Link className="button primary" to={`/afterwards/${id}`}>
            See the truth beside each side's beliefs
          </Link>
        </div>
      )}
      <DeadlineNotice />
      <Suspense>{view.generals && <Letters />}</Suspense>
      <PinnedFights controller={controller} />
      <Suspense>{view.beliefs && <UmpiresDesk />}</Suspense>
      {view.beliefs && (
        <div className="panel">
          <BeliefsChoice view={view} value={beliefs} onChange={setBeliefs} />
        </div>
      )}
      {view.beliefs && live && <UmpireCard controller={controller} />}
      {force && <ForceCard key={force.id} controller={controller} force={force} />}
      {!broad && roll}
      {live && view.seat in snapshot.players && <StandingAnswers controller={controller} />}
      <Votes controller={controller} />
      <OwnDispatch />
    </Frame>
  );
}
