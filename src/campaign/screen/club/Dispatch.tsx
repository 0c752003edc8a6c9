import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { isoDate } from "../../../base/calendar.ts";
import { type Side, theSide } from "../../../engine/scenario.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { desk } from "../../../web/desk.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { CopyButton } from "../../../web/parts/CopyButton.tsx";
import { Dialog } from "../../../web/parts/Dialog.tsx";
import { download } from "../../../web/parts/files.tsx";
import { Loading, Problem } from "../../../web/parts/Sheet.tsx";
import type { CampaignTypes } from "../../news/view.ts";
import { DispatchMap } from "./DispatchMap.tsx";
import { dispatchOf } from "./dispatch.ts";

/** A side's dispatch and map. They are fetched from that side's seat even for the umpire, whose own view has too much. */
export function Dispatch({ side, onClose }: { side: Side; onClose(): void }): ReactNode {
  const { id, snapshot } = useGame();
  const { data: written, error } = useQuery({
    queryKey: ["dispatch", id, side],
    queryFn: async () => {
      const [seen, log] = await Promise.all([desk.look(id, side), desk.log(id, side)]);
      const sight = seen as Snapshot<CampaignTypes>;
      return { sight, text: dispatchOf(sight, log) };
    },
  });
  const name = written ? `${side}-${isoDate(written.sight.view.date)}` : side;
  return (
    <Dialog title={`Dispatch to ${theSide(side, snapshot)}`} onClose={onClose} wide>
      <Problem>{error?.message}</Problem>
      {!written && !error && <Loading />}
      {written && (
        <div className="dispatch-sheet">
          <div className="stack">
            <div className="row">
              <CopyButton text={written.text}>Copy the dispatch</CopyButton>
              <button type="button" onClick={() => download(`${name}.txt`, written.text)}>
                Save it
              </button>
            </div>
            <textarea readOnly aria-label="The dispatch" value={written.text} />
          </div>
          <DispatchMap sight={written.sight} name={name} />
        </div>
      )}
    </Dialog>
  );
}
