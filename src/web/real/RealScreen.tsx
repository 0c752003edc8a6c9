import "./real.css";
import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import type { RealAction, RealTypes, RealView } from "../../battle/real/state.ts";
import type { Choice } from "../../engine/game.ts";
import { SPECTATOR } from "../../engine/scenario.ts";
import { Frame } from "../game/Frame.tsx";
import { useGame } from "../game/useGame.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Correction } from "./Correction.tsx";
import { Rosters } from "./Rosters.tsx";
import { useWakeLock } from "./useWakeLock.ts";

type Entry = RealView["roster"][number];

const LATEST_LINES = 3;

/** The card on the roster that a choice is made by tapping, if there is one. */
function cardOf({ action }: Choice<RealAction>, { question, roster }: RealView): string | undefined {
  const unit =
    action.type === "answer"
      ? question?.options.find(({ id }) => id === action.answer)?.unit
      : action.type === "do"
        ? action.unit
        : undefined;
  return roster.find(({ id }) => id === unit)?.id;
}

function Deeds({ entry, deeds, onClose }: { entry: Entry; deeds: Choice<RealAction>[]; onClose(): void }): ReactNode {
  const { act } = useGame<RealTypes>();
  const name = capitalised(entry.name);
  const choose = (action: RealAction): void => {
    onClose();
    void act(action);
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <p className="aside">{entry.detail}.</p>
      <div className="choices real-deeds">
        {deeds.map(({ action, label, note }) => (
          <button key={label} type="button" className="choice" onClick={() => choose(action)}>
            <b>{label.replace(`${name}: `, "")}</b>
            {note && <small>{note}</small>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** The log is far below the rosters on a phone, and what the dice did must be seen without looking for it. */
function Latest(): ReactNode {
  const lines = useGame()
    .log.filter(({ weight }) => weight !== "minor")
    .slice(-LATEST_LINES);
  return (
    <ul className="latest" aria-label="Latest">
      {lines.map(({ number, text }) => (
        <li key={number}>{text}</li>
      ))}
    </ul>
  );
}

export default function RealScreen(): ReactNode {
  const { view, snapshot, live, seat, act } = useGame<RealTypes>();
  const [correcting, setCorrecting] = useState(false);
  const [opened, setOpened] = useState<{ id: string; next: number } | null>(null);
  useWakeLock(!snapshot.result);
  const mayCorrect = live && !view.asking && seat !== SPECTATOR;
  const mends = correcting && mayCorrect;
  const deedsOf = ({ id }: Entry): Choice<RealAction>[] =>
    live ? snapshot.choices.filter((choice) => cardOf(choice, view) === id) : [];
  const tapOf = (entry: Entry): (() => void) | undefined => {
    const open = (): void => setOpened({ id: entry.id, next: snapshot.next });
    if (mends) return entry.dials.length > 0 ? open : undefined;
    const [first, second] = deedsOf(entry);
    // A deed that asks nothing would be done by a stray tap, so only a shot or an answer goes without its list.
    const atOnce = first && !second && (first.action.type !== "do" || /shoot|target/.test(first.action.deed));
    return atOnce ? () => void act(first.action) : first && open;
  };
  const inHand = view.roster.find(({ id }) => id === opened?.id && (mends || opened.next === snapshot.next));
  const close = (): void => {
    setOpened(null);
    setCorrecting(false);
  };
  return (
    <Frame<RealTypes>
      scrolls
      offers={(choice) => !mends && cardOf(choice, view) === undefined}
      controls={mends && <p>Tap the unit whose roster is wrong.</p>}
      before={<Latest />}
      board={
        <div className="real-table">
          <div className="real-notes">
            <p>{view.reminders.join(" ")}</p>
            <button type="button" aria-pressed={mends} disabled={!mayCorrect} onClick={() => setCorrecting(!mends)}>
              Correct
            </button>
          </div>
          <Rosters tapOf={tapOf} lit={view.question?.about ?? []} />
          {inHand && mends && <Correction entry={inHand} onClose={close} />}
          {inHand && !mends && <Deeds entry={inHand} deeds={deedsOf(inHand)} onClose={close} />}
        </div>
      }
    />
  );
}
