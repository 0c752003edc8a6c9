import "./frame.css";
import { type ReactNode, useState } from "react";
import type { Choice, Types } from "../../engine/game.ts";
import { Decision } from "./Decision.tsx";
import { GameBar } from "./GameBar.tsx";
import { Log } from "./Log.tsx";
import { ReportUnsent } from "./unsent.ts";
import { useGame } from "./useGame.ts";

export interface FrameProps<T extends Types> {
  /** The map, table or drawing. It fills the space beside the panels, or the top of a phone. */
  readonly board?: ReactNode;
  /** The board is a page to scroll rather than a surface to pan. */
  readonly scrolls?: boolean;
  /** Controls for the decision in hand, under its prompt. They are hidden unless the game is live. */
  readonly controls?: ReactNode;
  /** What to read before the prompt. */
  readonly before?: ReactNode;
  /** Which legal choices become buttons. All of them unless given. */
  offers?(choice: Choice<T["action"]>): boolean;
  /** Buttons for the game's menu. */
  readonly menu?: ReactNode;
  /** Panels between the decision and the log. Give each the class `panel`. */
  readonly children?: ReactNode;
}

/** What every game has round its board: the bar, the one line saying whose decision it is, the choices and the log. */
export function Frame<T extends Types = Types>({
  board,
  scrolls,
  controls,
  before,
  offers,
  menu,
  children,
}: FrameProps<T>): ReactNode {
  const { busy } = useGame();
  const [unsent, setUnsent] = useState<string | null>(null);
  return (
    <div className="frame">
      <GameBar menu={menu} />
      <main aria-disabled={busy || undefined}>
        <div className={scrolls ? "board scrolls" : "board"} tabIndex={scrolls ? 0 : undefined}>
          <ReportUnsent value={setUnsent}>{board}</ReportUnsent>
        </div>
        <div className="margin">
          <Decision before={before} controls={controls} offers={offers} unsent={unsent} />
          <div className="panels">
            {children}
            <Log />
          </div>
        </div>
      </main>
    </div>
  );
}
