import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { theSide } from "../../engine/scenario.ts";
import type { Summary } from "../../host/desk.ts";
import { desk } from "../desk.ts";
import { keyring } from "../keyring.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { OpenFile, textOf } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { hostKey, SERVED } from "../server.ts";

const FIRST_FEW = 3;
const RETRY_MS = 3000;

function Standing({ game, seat }: { game: string; seat: string }): ReactNode {
  const { data } = useQuery({ queryKey: ["standing", game, seat], queryFn: () => desk.look(game, seat) });
  return (
    <>
      <span className="aside">
        as {theSide(seat, data)}
        {data && `, ${data.result ? "finished" : data.moment}`}
      </span>
      {data?.due.includes(seat) && <b className="tag">Your turn</b>}
    </>
  );
}

/** Games to go back to, and the way in for a file. */
export function SavedGames(): ReactNode {
  const [, go] = useLocation();
  const {
    data: games = [],
    error,
    refetch,
  } = useQuery({
    queryKey: ["games"],
    queryFn: desk.games,
    refetchInterval: ({ state }) => (state.error ? RETRY_MS : false),
  });
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<Summary | null>(null);
  const { attempt, problem } = useAttempt();
  const invitations = keyring.use().map(({ value }) => value);

  const open = async (file: File): Promise<void> => {
    const text = await textOf(file);
    if (text.includes('"product"') || file.name.endsWith(".chamade.json"))
      return go(`/game/${await desk.import(text)}`);
    const [{ readDraft }, { shelve }] = await Promise.all([
      import("../../catalogue/scenario-file.ts"),
      import("../editor/shelf.ts"),
    ]);
    go(`/new/${shelve(readDraft(text, file.name))}`);
  };
  return (
    <section className="saved">
      {games.length + invitations.length > 0 && <h2>Your games</h2>}
      <ul className="plain">
        {invitations.map(({ key, game, seat, title }) => (
          <li key={key}>
            <Link to={`/game/${game}/${seat}`}>{title}</Link> <Standing game={game} seat={seat} />
          </li>
        ))}
        {games.slice(0, all ? undefined : FIRST_FEW).map((game) => (
          <li key={game.id}>
            <Link to={`/game/${game.id}`}>{game.title}</Link>
            <span className="aside">{game.result ?? game.moment}</span>
            {game.waiting && !game.linked && <b className="tag">Your turn</b>}
            <button type="button" className="quiet" aria-label={`Delete ${game.title}`} onClick={() => setDoomed(game)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <Problem>{problem ?? (error && `${error.message} Trying again…`)}</Problem>
      <div className="row">
        {!all && games.length > FIRST_FEW && (
          <button type="button" onClick={() => setAll(true)}>
            Show all {games.length}
          </button>
        )}
        <OpenFile accept=".json,.yaml,.yml" onFile={(file) => attempt(() => open(file))}>
          Open a saved game or scenario
        </OpenFile>
        <Link to="/scenarios" className="button">
          Your scenarios
        </Link>
        <Link to="/things" className="button">
          Everything you keep
        </Link>
      </div>
      {SERVED && !hostKey.get() && (
        <p className="aside visitor">
          Games that you start are kept in this browser. To reach those on this server, open your link from the umpire
          or, if the server is yours, the address that it printed when it started.
        </p>
      )}
      {doomed && (
        <Confirm
          title={`Delete ${doomed.title}?`}
          yes="Delete for good"
          onYes={() => attempt(() => desk.remove(doomed.id).then(() => refetch()))}
          onClose={() => setDoomed(null)}
        >
          It cannot be brought back unless you have exported it.
        </Confirm>
      )}
    </section>
  );
}
