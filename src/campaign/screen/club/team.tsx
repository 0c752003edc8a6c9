import "./club.css";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "wouter";
import { theSide, UMPIRE } from "../../../engine/scenario.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { holdsEverySeat } from "../../../web/keyring.ts";
import { Dispatch } from "./Dispatch.tsx";

/** Tells an umpire that he is in another's seat. At one shared screen the address names no seat, and nothing is shown. */
export function BorrowedSeat(): ReactNode {
  const { id, seat, snapshot } = useGame();
  const { seat: chosen } = useParams<{ seat?: string }>();
  const isUmpire = snapshot.umpired && holdsEverySeat(id);
  if (!isUmpire || !chosen || seat === UMPIRE) return null;
  return (
    <p className="borrowed no-print">
      <span>
        Sitting as <b>{theSide(seat, snapshot)}</b>
      </span>
      <Link className="button primary" to={`/game/${id}/${UMPIRE}`}>
        Back to the desk
      </Link>
    </p>
  );
}

export function OwnDispatch(): ReactNode {
  const { seat, snapshot } = useGame();
  const [open, setOpen] = useState(false);
  if (!(seat in snapshot.players)) return null;
  return (
    <div className="panel no-print">
      <button type="button" onClick={() => setOpen(true)}>
        Dispatch and map
      </button>{" "}
      <span className="aside">to share with your team</span>
      {open && <Dispatch side={seat} onClose={() => setOpen(false)} />}
    </div>
  );
}
