import { type ReactNode, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { STAGINGS } from "../../catalogue/stagings.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { parentOf, tableId } from "../../host/tables.ts";
import type { Fight } from "../../rules/fight/fight.ts";
import type { FightAction } from "../../rules/fight/settling.ts";
import { tableSystemsFor } from "../../rules/fight/staging.ts";
import { useGame } from "../game/useGame.ts";
import { Pick } from "../parts/fields.tsx";

/** The address of another game from the same seat, or from the same shared screen. */
function useAddressOf(): (id: string) => string {
  const { seat } = useParams<{ seat?: string }>();
  return (id) => `/game/${id}${seat ? `/${seat}` : ""}`;
}

export function ToTheTable({ fight, maySettle }: { fight: Fight; maySettle: boolean }): ReactNode {
  const { id, act, busy } = useGame();
  const [, go] = useLocation();
  const address = useAddressOf()(tableId(id, fight));
  const systems = tableSystemsFor(fight).filter((system) => STAGINGS.some((staging) => staging.system === system));
  const [chosen, setChosen] = useState(systems[0]);
  const system = systems.find((each) => each === chosen) ?? systems[0];
  if (fight.table?.by === "players") {
    return (
      <Link to={address} className="button primary">
        Go to the table
      </Link>
    );
  }
  if (fight.table || !maySettle || !system) return null;
  const open = async (by: "players" | "bots"): Promise<void> => {
    const action: FightAction = { type: "open-table", fight: fight.id, system, by };
    if ((await act(action)) && by === "players") go(address);
  };
  return (
    <div className="row">
      {systems.length > 1 && (
        <Pick
          label="Rules for the table"
          value={system}
          options={systems}
          nameOf={(each) => systemNamed(each).game.title}
          onChange={setChosen}
        />
      )}
      <button type="button" className="grow" disabled={busy} onClick={() => open("players")}>
        Fight it on screen
      </button>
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
