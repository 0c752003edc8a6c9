import { type ReactNode, use, useState } from "react";
import { useLocation, useParams } from "wouter";
import { capitalised } from "../../base/words.ts";
import { ALL_PAGES } from "../../catalogue/books.ts";
import { hasSheet } from "../../catalogue/sheets.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import type { Player } from "../../engine/bot.ts";
import { changesIn } from "../../engine/house-rules.ts";
import { playingSeats, type Side, SPECTATOR, theSide, UMPIRE } from "../../engine/scenario.ts";
import { parentOf } from "../../host/desk.ts";
import { Rulebook } from "../coach/Rulebook.tsx";
import { desk, isOnServer } from "../desk.ts";
import { BackFromTable } from "../fight/TableLinks.tsx";
import { ChangeList } from "../house/ChangeList.tsx";
import { holdsEverySeat, invitationTo } from "../keyring.ts";
import { War } from "../parts/Badge.tsx";
import { Confirm, Dialog } from "../parts/Dialog.tsx";
import { Pick, Tick } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { SeatLinks } from "../seats/SeatLinks.tsx";
import { EditForm } from "./EditForm.tsx";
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

function WhoPlays({ side }: { side: Side }): ReactNode {
  const war = use(War);
  const { snapshot, send } = useGame();
  const [bot, setBot] = useState<Player | null>(null);
  const now = snapshot.players[side] ?? "person";
  const hand = (player: Player): unknown => send({ type: "player", side, player });
  return (
    <>
      <PlayerPick side={side} player={now} onChange={now === "person" ? setBot : hand} />
      {bot && (
        <Confirm
          title={`Hand ${theSide(side, war)} to the ${bot} bot?`}
          yes="Hand them over"
          onYes={() => hand(bot)}
          onClose={() => setBot(null)}
        >
          The bot starts at once and plays until the side is taken back.{" "}
          {Object.entries(snapshot.players).every(([other, player]) => other === side || player !== "person") &&
            "With a bot on each side, the game may be over in seconds. "}
          Everybody's log will say so.
        </Confirm>
      )}
    </>
  );
}

function WhoRolls(): ReactNode {
  const { seat, snapshot, send } = useGame();
  const { system, typed, typedForbidden } = snapshot;
  if (typedForbidden && seat !== UMPIRE) return <p className="aside">The umpire has forbidden typed dice.</p>;
  return (
    <div>
      <RealDice
        rolls={systemNamed(system).game.rolls}
        typed={typed}
        onChange={(rolls) => send({ type: "typed", rolls })}
      />
      {seat === UMPIRE && (
        <Tick
          label="The sides may type in their own dice"
          value={!typedForbidden}
          onChange={(allowed) => send({ type: "allow-typed", allowed })}
        />
      )}
    </div>
  );
}

export default function GameMenu({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  const war = use(War);
  const { id, seat, ownSeat, snapshot, replay, problem: refused } = useGame();
  const { umpired, result, title } = snapshot;
  const sides = playingSeats(snapshot);
  const [, go] = useLocation();
  const { seat: chosen = WHOEVER } = useParams<{ seat?: string }>();
  const { attempt, problem } = useAttempt();
  const [page, setPage] = useState<"edit" | "links" | "rules" | null>(null);
  const invited = invitationTo(id)?.seat;
  const anySeat = result !== null || (holdsEverySeat(id) && umpired);
  const exportGame = async (): Promise<void> =>
    download(`${title}.chamade.json`, await desk.export(id, anySeat ? UMPIRE : ownSeat), "application/json");
  const openReplay = (): void => {
    replay(0);
    onClose();
  };

  if (page === "edit") return <EditForm onClose={onClose} />;
  if (page === "links") return <SeatLinks onClose={onClose} />;
  if (page === "rules") return <Rulebook onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose} instant>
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
          {seat === UMPIRE && !snapshot.table && (
            <button type="button" onClick={() => setPage("edit")}>
              Edit the game
            </button>
          )}
          <button type="button" onClick={() => setPage("rules")}>
            The rules
          </button>
          {(result || snapshot.system === "campaign") && (
            <button type="button" onClick={() => go(`/report/${id}`)}>
              {result ? "The report" : "The gazette"}
            </button>
          )}
          {isOnServer(id) && holdsEverySeat(id) && !parentOf(id) && (
            <button type="button" onClick={() => setPage("links")}>
              Seat links
            </button>
          )}
          {hasSheet(snapshot.system) && (
            <button type="button" onClick={() => go(`/kit/${id}/${ownSeat}`)}>
              Print the kit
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
              nameOf={(each) => (each === WHOEVER ? "Whoever must decide" : capitalised(theSide(each, war)))}
              onChange={(to) => go(to === WHOEVER ? `/game/${id}` : `/game/${id}/${to}`)}
            />
          )}
          {sides
            .filter((side) => seat === UMPIRE || seat === side)
            .map((side) => (
              <WhoPlays key={side} side={side} />
            ))}
        </div>
        {seat !== SPECTATOR && <WhoRolls />}
        <HouseRulesInForce />
      </div>
    </Dialog>
  );
}
