import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";
import { chronicleOf } from "../../engine/chronicle.ts";
import { luckInWords, luckOf } from "../../engine/luck.ts";
import { theSide, UMPIRE } from "../../engine/scenario.ts";
import { desk } from "../desk.ts";
import { Badge } from "../parts/Badge.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { download } from "../parts/files.tsx";
import { Loading, Problem } from "../parts/Sheet.tsx";
import { useGame } from "./useGame.ts";

/** The story and the luck: as this seat knows them, or in full once the game is over. */
export function Chronicle({ onClose }: { onClose(): void }): ReactNode {
  const { id, seat, snapshot } = useGame();
  const reader = snapshot.result ? UMPIRE : seat;
  const { data: log, error } = useQuery({ queryKey: ["log", id, reader], queryFn: () => desk.log(id, reader) });
  const reasons = log?.filter(({ why }) => why) ?? [];
  return (
    <Dialog title="Chronicle and luck" onClose={onClose}>
      <Problem>{error?.message}</Problem>
      {log ? (
        <div className="stack">
          {snapshot.sides.map((side) => (
            <div key={side}>
              <Badge side={side} /> <b>{capitalised(theSide(side))}.</b> {luckInWords(luckOf(log, side))}
            </div>
          ))}
          <button
            type="button"
            className="primary"
            onClick={() => download(`${snapshot.title}.md`, chronicleOf(snapshot, log), "text/markdown")}
          >
            Save the chronicle as Markdown
          </button>
          {reasons.length > 0 && (
            <details>
              <summary>Why the bots did what they did</summary>
              {reasons.map(({ number, when, text, why }) => (
                <p key={number}>
                  <span className="aside">{when}.</span> {text} <i>{why}</i>
                </p>
              ))}
            </details>
          )}
        </div>
      ) : (
        !error && <Loading />
      )}
    </Dialog>
  );
}
