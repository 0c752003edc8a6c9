import type { Side } from "../../../engine/scenario.ts";
import { Appoint, Deadline } from "./arrangements.tsx";
import "./club.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { capitalised } from "../../../base/words.ts";
import { playingSeats, sideOf, theSide } from "../../../engine/scenario.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { EditForm } from "../../../web/game/EditForm.tsx";
import { useGame } from "../../../web/game/useGame.ts";
import { Badge } from "../../../web/parts/Badge.tsx";
import { businessOf } from "../../decisions.ts";
import type { CampaignTypes } from "../../news/view.ts";
import { Dispatch } from "./Dispatch.tsx";
import { Rewind } from "./Rewind.tsx";

const SINCE = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

/** How a seat stands, and what the umpire would do in its seat. */
function standingOf({ view, players, result, rolling, due }: Snapshot<CampaignTypes>, side: Side): [string, string?] {
  if (result) return ["The campaign is over."];
  if (players[side] !== "person") return [`Played by the ${players[side]} bot.`];
  if (rolling) return due.includes(side) ? ["Dice are wanted.", "Roll for them"] : ["Nothing is wanted."];
  const isHis = ({ id }: { id: string }): boolean => view.inCharge?.[id] === side;
  const decisions = view.decisions.filter(isHis);
  const business = businessOf({
    ...view,
    seat: side,
    side: sideOf(side, view),
    forces: view.forces.filter(isHis),
    decisions,
  });
  if (view.prisoners.includes(theSide(side, view))) return ["A prisoner."];
  switch (business.kind) {
    case "orders":
      return ["Orders are wanted.", "Enter their orders"];
    case "decision":
      return [`Asked: ${business.decision.text}`, "Answer for them"];
    case "losses":
      return [`Losses are to be chosen for ${business.force.name}.`, "Choose for them"];
    case "fight":
      return [`To be fought: ${business.fight.title}.`];
    case "none":
      return [view.morning ? "Orders are in." : "Nothing is wanted."];
  }
}

export default function UmpiresDesk(): ReactNode {
  const { id, snapshot } = useGame<CampaignTypes>();
  const [open, setOpen] = useState<Side | "rewind" | "edit" | null>(null);
  const isLate = (seat: Side): number => Number(snapshot.due.includes(seat));
  const all = playingSeats(snapshot);
  const seats = snapshot.generals ? all.toSorted((a, b) => isLate(b) - isLate(a)) : all;
  const close = (): void => setOpen(null);
  return (
    <section className="panel desk no-print" aria-label="The umpire's desk">
      <ul className="plain">
        {seats.map((side) => {
          const [standing, deed = "View as them"] = standingOf(snapshot, side);
          const since = snapshot.since?.[side];
          const name = capitalised(theSide(side, snapshot));
          return (
            <li key={side} aria-label={name} className={snapshot.due.includes(side) ? "late" : undefined}>
              <p role="status">
                <Badge side={side} /> <b>{name}.</b> {standing}{" "}
                {since && <span className="aside">Since {SINCE.format(since)}.</span>}
              </p>
              <div className="row">
                <Link className={snapshot.generals ? "button quiet" : "button grow"} to={`/game/${id}/${side}`}>
                  {deed}
                </Link>
                <button type="button" className={snapshot.generals ? "quiet" : "grow"} onClick={() => setOpen(side)}>
                  Dispatch and map
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      <div className="row">
        <button type="button" className="quiet" onClick={() => setOpen("edit")}>
          Edit the game
        </button>
        <button type="button" className="quiet" onClick={() => setOpen("rewind")}>
          Rewind
        </button>
      </div>
      <Deadline />
      <Appoint />
      {open === "edit" && <EditForm onClose={close} />}
      {open === "rewind" && <Rewind onClose={close} />}
      {seats.map((side) => open === side && <Dispatch key={side} side={side} onClose={close} />)}
    </section>
  );
}
