import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import { capitalised } from "../../base/words.ts";
import { ALL_PAGES } from "../../catalogue/books.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { changesIn } from "../../engine/house-rules.ts";
import { SPECTATOR, theSide, UMPIRE } from "../../engine/scenario.ts";
import { parentOf } from "../../host/tables.ts";
import { desk, isOnServer } from "../desk.ts";
import { BackFromTable } from "../fight/TableLinks.tsx";
import { ChangeList } from "../house/ChangeList.tsx";
import { holdsEverySeat, invitationTo } from "../keyring.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Pick } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { SeatLinks } from "../seats/SeatLinks.tsx";
import { Chronicle } from "./Chronicle.tsx";
import { Overrule } from "./Overrule.tsx";
import { PlayerPick, RealDice } from "./seating.tsx";
import { useGame } from "./useGame.ts";

const WHOEVER = "-";

function HouseRulesInForce(): ReactNode {
  const changes = changesIn(ALL_PAGES, useGame().books);
  if (changes.length === 0) return <p className="aside">This game is played by the standard rules.</p>;
  return (
    <details>
      <summary>Changes from the standard rules</summary>
      <ChangeList changes={changes} />
    </details>
  );
}

export function GameMenu({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  const { id, seat, snapshot, send, replay, problem: refused } = useGame();
  const { sides, players, umpired, result, title } = snapshot;
  const [, go] = useLocation();
  const { seat: chosen = invitationTo(id)?.seat ?? WHOEVER } = useParams<{ seat?: string }>();
  const { attempt, problem } = useAttempt();
  const [page, setPage] = useState<"overrule" | "links" | "chronicle" | null>(null);
  const invited = invitationTo(id)?.seat;
  const anySeat = result !== null || (holdsEverySeat(id) && umpired);
  const exportGame = async (): Promise<void> =>
    download(`${title}.chamade.json`, await desk.export(id, anySeat ? UMPIRE : seat), "application/json");
  const openReplay = (): void => {
    replay(0);
    onClose();
  };

  if (page === "overrule") return <Overrule onClose={onClose} />;
  if (page === "links") return <SeatLinks onClose={onClose} />;
  if (page === "chronicle") return <Chronicle onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <Problem>{problem ?? refused}</Problem>
        <div className="row">
          <button type="button" onClick={openReplay}>
            Replay
          </button>
          {anySeat && (
            <button type="button" onClick={() => attempt(exportGame)}>
              Export the game
            </button>
          )}
          {seat === UMPIRE && (
            <button type="button" onClick={() => setPage("overrule")}>
              Change the position
            </button>
          )}
          <button type="button" onClick={() => setPage("chronicle")}>
            Chronicle and luck
          </button>
          {isOnServer(id) && holdsEverySeat(id) && !parentOf(id) && (
            <button type="button" onClick={() => setPage("links")}>
              Seat links
            </button>
          )}
          <BackFromTable />
          {children}
        </div>
        <div className="row">
          {anySeat && (
            <Pick
              label="Sit as"
              value={chosen}
              options={[...(invited ? [] : [WHOEVER]), ...sides, UMPIRE, SPECTATOR]}
              nameOf={(each) => (each === WHOEVER ? "Whoever must decide" : capitalised(theSide(each)))}
              onChange={(to) => go(to === WHOEVER ? `/game/${id}` : `/game/${id}/${to}`)}
            />
          )}
          {sides
            .filter((side) => seat === UMPIRE || seat === side)
            .map((side) => (
              <PlayerPick
                key={side}
                side={side}
                player={players[side] ?? "person"}
                onChange={(player) => send({ type: "player", side, player })}
              />
            ))}
        </div>
        {seat !== SPECTATOR && (
          <RealDice
            rolls={systemNamed(snapshot.system).game.rolls}
            typed={snapshot.typed}
            onChange={(rolls) => send({ type: "typed", rolls })}
          />
        )}
        <HouseRulesInForce />
      </div>
    </Dialog>
  );
}
