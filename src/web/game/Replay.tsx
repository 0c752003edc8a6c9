import { type ReactNode, useState } from "react";
import { SPECTATOR } from "../../engine/scenario.ts";
import { parentOf, RESULT_GOES_TOO } from "../../host/desk.ts";
import { Confirm } from "../parts/Dialog.tsx";
import { Slider } from "../parts/Slider.tsx";
import { useGame } from "./useGame.ts";

/** The slider through the game so far. It takes the decision's place while it is open. */
export function Replay({ line }: { line: number }): ReactNode {
  const { id, seat, snapshot, log, stops, replay, send } = useGame();
  const { mayRewind, result, umpired } = snapshot;
  const [asking, setAsking] = useState(false);
  const last = snapshot.log.at(-1)?.number ?? 0;
  const here = log.findLast(({ number }) => number === line);
  const rewind = async (): Promise<void> => {
    await send({ type: "rewind", line });
    replay(null);
  };
  return (
    <section className="decision stack" aria-label="Replay">
      <div role="status">
        <p className="whose">Replay{here && `: ${here.when}`}</p>
        <h2 className="replayed">{line === 0 ? "The opening position." : here?.text}</h2>
      </div>
      <Slider
        label="Day or turn"
        value={stops.findLastIndex((stop) => stop <= line)}
        last={stops.length - 1}
        onChange={(at) => replay(stops[at] ?? 0)}
      />
      <div className="row">
        <button type="button" className="quiet" disabled={line === 0} onClick={() => replay(line - 1)}>
          A line back
        </button>
        <button type="button" className="quiet" disabled={line === last} onClick={() => replay(line + 1)}>
          A line on
        </button>
      </div>
      <div className="row">
        <button type="button" className="primary" onClick={() => replay(null)}>
          Back to the present
        </button>
        {seat !== SPECTATOR && line < last && (
          <button type="button" onClick={() => setAsking(true)}>
            {mayRewind ? "Play on from here" : "Propose to play on from here"}
          </button>
        )}
      </div>
      {asking && (
        <Confirm
          title={mayRewind ? "Rewind the game?" : "Propose a rewind?"}
          yes={mayRewind ? "Rewind" : "Propose it"}
          onYes={rewind}
          onClose={() => setAsking(false)}
        >
          {!mayRewind && `The other side${umpired ? " or the umpire" : ""} must agree. `}
          Everything played after this line will be struck out, and the rewind noted. Whoever has seen it will still
          know it, and the same dice will fall the same way. {result && parentOf(id) && RESULT_GOES_TOO}
        </Confirm>
      )}
    </section>
  );
}
