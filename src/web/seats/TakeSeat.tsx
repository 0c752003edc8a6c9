import { type ReactNode, useEffect } from "react";
import { useLocation, useParams } from "wouter";
import type { Snapshot } from "../../engine/snapshot.ts";
import { keyring } from "../keyring.ts";
import { Loading, Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { call } from "../server.ts";

/** Opens a secret link. The key goes onto this browser's ring and out of the address bar, where it could be read over a shoulder. */
export default function TakeSeat(): ReactNode {
  const { key = "" } = useParams<{ key: string }>();
  const [, go] = useLocation();
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    attempt(async () => {
      const { game, seat } = await call<{ game: string | null; seat: string }>("whoami", { key });
      const title = game === null ? "" : (await call<Snapshot>(`games/${game}/seats/${seat}`, { key })).title;
      keyring.set([{ key, game, seat, title }, ...keyring.get().filter((each) => each.game !== game)]);
      go(game === null ? "/" : `/game/${game}`, { replace: true });
    });
  }, [key, attempt, go]);
  if (!problem) return <Loading />;
  return (
    <Sheet title="No way in">
      <Problem>{problem}</Problem>
    </Sheet>
  );
}
