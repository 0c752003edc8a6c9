import type { ReactNode } from "react";
import { Link, useLocation, useParams } from "wouter";
import type { Fight } from "../../fight/fight.ts";
import { parentOf, tableId } from "../../host/desk.ts";
import type { FightAction } from "../../settling/settling.ts";
import { desk } from "../desk.ts";
import { useGame } from "../game/useGame.ts";

/** The address of another game from the same seat, or from the same shared screen. */
function useAddressOf(): (id: string) => string {
  const { seat } = useParams<{ seat?: string }>();
  return (id) => `/game/${id}${seat ? `/${seat}` : ""}`;
}

export function ToTheTable({
  fight,
  system,
  maySettle,
  suitsFigures,
}: {
  fight: Fight;
  system: string;
  maySettle: boolean;
  suitsFigures: boolean;
}): ReactNode {
  const { id, seat, act, busy } = useGame();
  const [, go] = useLocation();
  const address = useAddressOf()(tableId(id, fight));
  if (fight.table?.by === "players") {
    return (
      <Link to={address} className="button primary">
        Go to the table
      </Link>
    );
  }
  if (fight.table || !maySettle) return null;
  const open = async (by: "players" | "bots", how: { real?: true } = {}): Promise<void> => {
    const action: FightAction = { type: "open-table", fight: fight.id, system, by, ...how };
    // It may have become a proposal, and then there is no table yet.
    if ((await act(action)) && by === "players" && !(await desk.look(id, seat)).proposal) go(address);
  };
  return (
    <div className="row">
      <button type="button" className="grow" disabled={busy} onClick={() => open("players")}>
        Fight it on screen
      </button>
      {suitsFigures && (
        <button type="button" className="grow" disabled={busy} onClick={() => open("players", { real: true })}>
          Play on my table
        </button>
      )}
      <button type="button" className="grow" disabled={busy} onClick={() => open("bots")}>
        Let the bots fight it
      </button>
    </div>
  );
}

/** The way back from a battle to the siege or campaign that it belongs to. */
export function BackFromTable({ primary }: { primary?: boolean }): ReactNode {
  const parent = parentOf(useGame().id);
  const addressOf = useAddressOf();
  if (!parent) return null;
  return (
    <Link to={addressOf(parent)} className={primary ? "button primary" : "button"}>
      Back from the table
    </Link>
  );
}
