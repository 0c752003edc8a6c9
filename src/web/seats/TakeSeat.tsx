import { type ReactNode, useEffect } from "react";
import { Link, useLocation, useParams } from "wouter";
import { accept, changeHostKey, placeOf } from "../keyring.ts";
import { Loading, Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { call } from "../server.ts";

/** Opens a secret link. The key goes onto the ring and out of the address bar, where it could be read over a shoulder. */
export default function TakeSeat(): ReactNode {
  const { key = "" } = useParams<{ key: string }>();
  const [, go] = useLocation();
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    attempt(async () => {
      const { game, seat } = await call((api) => api.whoami.$get(), key);
      if (game === null) await changeHostKey(key);
      else
        accept({
          key,
          game,
          seat,
          title: (await call((api) => api.games[":id"].seats[":seat"].$get({ param: placeOf(game, seat) }), key)).title,
        });
      go(game === null ? "/" : `/game/${game}/${seat}`, { replace: true });
    });
  }, [key, attempt, go]);
  if (!problem) return <Loading />;
  return (
    <Sheet title="No way in">
      <Problem>{problem}</Problem>
      <Link to="/">Go to the first screen</Link>
    </Sheet>
  );
}
