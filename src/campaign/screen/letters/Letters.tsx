import "./letters.css";
import { type ReactNode, useState } from "react";
import { dayAndMonth } from "../../../base/calendar.ts";
import { capitalised, counted, listed } from "../../../base/words.ts";
import { theSide, UMPIRE } from "../../../engine/scenario.ts";
import { useGame } from "../../../web/game/useGame.ts";
import { Badge } from "../../../web/parts/Badge.tsx";
import { Dialog } from "../../../web/parts/Dialog.tsx";
import { TextField } from "../../../web/parts/fields.tsx";
import { Problem } from "../../../web/parts/Sheet.tsx";
import type { CampaignTypes } from "../../news/view.ts";
import { LONGEST_LETTER } from "../../orders/actions.ts";
import type { Letter, Paper } from "../../state.ts";
import { readerOf } from "../words.ts";
import { Compose, INSTRUCTIONS, useDraft } from "./Compose.tsx";

const FIRST_FEW = 20;
const WEEK = 7;

type Writing = Pick<Paper, "from" | "to" | "text" | "date" | "place" | "map" | "instruction">;

function Sheet({ letter, note, children }: { letter: Writing; note: string; children?: ReactNode }): ReactNode {
  const { view } = useGame<CampaignTypes>();
  const { from, to, text, date, place, map, instruction } = letter;
  return (
    <article className="letter">
      <header>
        <b>
          <Badge side={from} /> {capitalised(theSide(from, view))} to {readerOf(to, view)}
        </b>
        <i>
          {place}, {dayAndMonth(date)}
        </i>
      </header>
      <p className="letter-paper">{text}</p>
      <p className="aside">
        {instruction && `${INSTRUCTIONS[instruction.to]}${instruction.place ? ` ${instruction.place}` : ""}. `}
        {map && "A map is enclosed. "}
        {note}
      </p>
      {children}
    </article>
  );
}

function Pile<T>({ items, children }: { items: readonly T[]; children(item: T): ReactNode }): ReactNode {
  const [most, setMost] = useState(FIRST_FEW);
  return (
    <div className="stack">
      {items.length === 0 && <p className="aside">There is nothing here yet.</p>}
      {[...items.entries()]
        .slice(-most)
        .reverse()
        .map(([at, item]) => (
          <div key={at}>{children(item)}</div>
        ))}
      {items.length > most && (
        <button type="button" onClick={() => setMost(most * 4)}>
          Show earlier ones
        </button>
      )}
    </div>
  );
}

function Council({ spoken }: { spoken: readonly Paper[] }): ReactNode {
  const { view, act, live, problem } = useGame<CampaignTypes>();
  const [text, setText] = useState("");
  const present = view.general?.council.map((seat) => theSide(seat, view)) ?? [];
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await act({ type: "talk", text })) setText("");
      }}
    >
      <p className="aside">{present.length > 0 ? `With you: ${listed(present)}.` : "No other general is with you."}</p>
      {present.length > 0 && live && (
        <div className="row">
          <TextField label="Say to the council" value={text} longest={LONGEST_LETTER} onChange={setText} />
          <button type="submit" disabled={!text.trim()}>
            Say it
          </button>
        </div>
      )}
      <Problem>{problem}</Problem>
      <Pile items={spoken}>
        {({ from, date, text: words }) => (
          <p className="spoken">
            <b>{capitalised(theSide(from, view))}</b> <span className="aside">{dayAndMonth(date)}</span> {words}
          </p>
        )}
      </Pile>
    </form>
  );
}

/** Every letter as it really fared: for the umpire, and for everybody at the end. */
function Post({ letter }: { letter: Omit<Letter, "enclosed"> }): ReactNode {
  const { view, act, live } = useGame<CampaignTypes>();
  const { id, fate, at, captor, safe, copyOf, heldUntil = 0 } = letter;
  const held = heldUntil > view.date ? `, and held until ${dayAndMonth(heldUntil)}` : "";
  const fared = captor
    ? `Taken, for ${theSide(captor, view)}`
    : fate === "riding"
      ? `On the road at ${at}${held}`
      : capitalised(fate);
  return (
    <Sheet
      letter={letter}
      note={`${safe === "forged" ? "A forgery. " : ""}${copyOf ? "The second copy. " : ""}${fared}.`}
    >
      {live && fate === "riding" && (
        <div className="row">
          <button type="button" onClick={() => act({ type: "delay-letter", letter: id, days: 1 })}>
            Delay it a day
          </button>
          <button type="button" onClick={() => act({ type: "lose-letter", letter: id })}>
            Lose it
          </button>
        </div>
      )}
    </Sheet>
  );
}

function noteOn({ how, on }: Paper): string {
  if (on === null) return "Sent under a drum.";
  return `${how === "sent" ? "Should have come by" : how === "captured" ? "Taken from the enemy's courier, and read on" : "Came on"} ${dayAndMonth(on)}.`;
}

function Desk({ first, onClose }: { first: string; onClose(): void }): ReactNode {
  const { view, seat, live } = useGame<CampaignTypes>();
  const [tab, setTab] = useState(first);
  const [, change] = useDraft();
  const { papers = [], letters } = view;
  const reply = (to: string): void => {
    change({ to });
    setTab("Write");
  };
  const pile = (...kinds: Paper["how"][]): ReactNode => (
    <Pile items={papers.filter(({ how }) => kinds.includes(how))}>
      {(paper) => (
        <Sheet
          letter={paper}
          note={noteOn(paper).replace("have come", (paper.on ?? 0) > view.date ? "come" : "have come")}
        >
          {live && paper.how === "received" && (
            <button type="button" onClick={() => reply(paper.from)}>
              Reply
            </button>
          )}
        </Sheet>
      )}
    </Pile>
  );
  const post = (riding: boolean): ReactNode => (
    <Pile items={letters?.filter(({ fate }) => !riding || fate === "riding") ?? []}>
      {(letter) => <Post letter={letter} />}
    </Pile>
  );
  const tabs: Record<string, ReactNode> = {
    ...(seat === UMPIRE
      ? { "On the road": post(true), ...(live && { Forge: <Compose onSent={() => setTab("On the road")} /> }) }
      : {
          Received: pile("received", "captured"),
          Sent: pile("sent"),
          Council: <Council spoken={papers.filter(({ how }) => how === "spoken")} />,
          ...(live && { Write: <Compose onSent={() => setTab("Sent")} /> }),
        }),
    ...(letters && { "Every letter": post(false) }),
  };
  return (
    <Dialog title="Letters" onClose={onClose} wide instant>
      <div className="stack">
        <div className="row">
          {Object.keys(tabs).map((each) => (
            <button key={each} type="button" aria-pressed={each === tab} onClick={() => setTab(each)}>
              {each}
            </button>
          ))}
        </div>
        <div key={tab}>{tabs[tab]}</div>
      </div>
    </Dialog>
  );
}

export default function Letters(): ReactNode {
  const { view, seat, live, snapshot } = useGame<CampaignTypes>();
  const [open, setOpen] = useState<string | null>(null);
  const { papers = [], letters, general } = view;
  if (!letters && !(seat in snapshot.players)) return null;
  const lately = (...kinds: Paper["how"][]): number =>
    papers.filter(({ how, on, from }) => kinds.includes(how) && from !== seat && view.date - (on ?? 0) < WEEK).length;
  const button = (tab: string, words: string): ReactNode => (
    <button type="button" className="grow" onClick={() => setOpen(tab)}>
      {words}
    </button>
  );
  const riding = letters?.filter(({ fate }) => fate === "riding").length ?? 0;
  return (
    <section className="panel row no-print" aria-label="Letters">
      {seat === UMPIRE
        ? button("On the road", `The post: ${counted(riding, "courier")} riding`)
        : button("Received", `Letters: ${lately("received", "captured") || "none"} new`)}
      {live && seat !== UMPIRE && !general?.taken && button("Write", "Write")}
      {general &&
        general.council.length > 0 &&
        button("Council", lately("spoken") > 0 ? `Council: ${lately("spoken")} said` : "Council")}
      {open && <Desk first={open} onClose={() => setOpen(null)} />}
    </section>
  );
}
