import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Described } from "../../engine/game.ts";
import { useGame } from "../game/useGame.ts";
import { askWorker } from "../parts/ask-worker.ts";
import { Problem } from "../parts/Sheet.tsx";
import type { Asked } from "./coach.worker.ts";
import workerUrl from "./coach.worker.ts?thread";

/** For one person against bots. It lapses with the decision that it was about. */
export function Hint(): ReactNode {
  const { id, snapshot, mine } = useGame();
  const { system, seat, view, books, next, solo, table, players } = snapshot;
  const [askedAt, ask] = useState<number | null>(null);
  const { data: hint, error } = useQuery({
    queryKey: ["hint", id, seat, next],
    enabled: askedAt === next,
    async queryFn() {
      const worker = new Worker(workerUrl, { type: "module" });
      const asked: Asked = { sight: { system, seat, view, books, next } };
      return askWorker<Described | null>(worker, asked).finally(() => worker.terminate());
    },
  });
  if (!mine || !solo || table || !(seat in players) || Object.values(players).every((player) => player === "person"))
    return null;
  if (askedAt !== next)
    return (
      <button type="button" className="quiet hint-button" onClick={() => ask(next)}>
        Hint
      </button>
    );
  return (
    <div className="hint" role="status">
      <Problem>{error?.message}</Problem>
      {hint ? (
        <>
          <b>A veteran's advice. {hint.label}.</b> {hint.note}
        </>
      ) : (
        !error && "A veteran is looking it over…"
      )}
    </div>
  );
}
