import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { Confirm } from "../parts/Dialog.tsx";
import { useGame } from "./useGame.ts";

const GameMenu = lazy(() => import("./GameMenu.tsx"));

export function GameBar({ menu }: { menu: ReactNode }): ReactNode {
  const { snapshot, send, replay, replayLine, busy } = useGame();
  const [open, setOpen] = useState<"menu" | "undo" | null>(null);
  const undo = (): void => void send({ type: "undo" });
  return (
    <header className="masthead game-bar">
      <Link to="/" className="wordmark" aria-label="Chamade: first screen">
        <img src="./icon.svg" alt="" />
      </Link>
      <div className="heading">
        <h1>{snapshot.title}</h1>
        <p>{snapshot.moment}</p>
      </div>
      <button
        type="button"
        disabled={!snapshot.undo || busy || replayLine !== null}
        title={snapshot.undoes ?? undefined}
        onClick={snapshot.undo === "free" ? undo : () => setOpen("undo")}
      >
        Undo
      </button>
      <button
        type="button"
        className="roomy"
        disabled={snapshot.log.length === 0}
        onClick={() => replay(replayLine === null ? (snapshot.log.at(-1)?.number ?? 0) : null)}
      >
        Replay
      </button>
      <button type="button" onClick={() => setOpen("menu")}>
        Menu
      </button>
      <Suspense>{open === "menu" && <GameMenu onClose={() => setOpen(null)}>{menu}</GameMenu>}</Suspense>
      {open === "undo" && snapshot.undoes && (
        <Confirm title="Undo your last act?" yes="Undo" onYes={undo} onClose={() => setOpen(null)}>
          {snapshot.undoes} The log will say that it was done.
        </Confirm>
      )}
    </header>
  );
}
