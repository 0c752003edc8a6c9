import "./armies.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { z } from "zod";
import { type Answers, type Reading, readArmy, readPasted } from "../../armies/read.ts";
import { COUNTED, type Counted, type Place, placeName, UnclearNumbers } from "../../armies/reading/entry.ts";
import { checkSize } from "../../armies/reading/limits.ts";
import { isWorkbook, textIn } from "../../armies/reading/list.ts";
import { capitalised, counted } from "../../base/words.ts";
import { OpenFile } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { stored } from "../parts/stored.ts";
import { useAttempt } from "../parts/useAttempt.ts";
import { ArmyForm } from "./ArmyForm.tsx";
import { keep } from "./store.ts";
import { useLongList } from "./useLongList.tsx";

const EXAMPLE =
  "Unit, Men, Figures\nCamerons, 700, 35\nAppin Stewarts, c. 300\n\nor a line to a unit:\nWolfe's Foot - 400 men";
const READ_AS = {
  unit: "unit",
  heading: "heading",
  total: "total, checked",
  header: "column titles",
  remark: "passed over",
  unread: "not read",
};
const LONGEST_KEPT = 100_000;

/** What was being typed, so that a reload does not lose it. */
const unfinished = stored("army-list", z.string(), "");

function same(one: Place, other: Place | undefined): boolean {
  return one.line === other?.line && one.sheet === other.sheet;
}

function EveryLine({ lines }: Pick<Reading, "lines">): ReactNode {
  const [shown, more] = useLongList(lines);
  return (
    <details>
      <summary>What became of each line</summary>
      <table className="every-line">
        <tbody>
          {shown.map((each) => (
            <tr key={placeName(each) + each.readAs}>
              <td>{placeName(each)}</td>
              <td>{READ_AS[each.readAs]}</td>
              <td>{each.text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </details>
  );
}

function Review({ reading, onKept }: { reading: Reading; onKept(id: string): void }): ReactNode {
  const { army, form, warnings, listed } = reading;
  const [shown, more] = useLongList(warnings);
  const top = useRef<HTMLElement>(null);
  useEffect(() => void top.current?.scrollIntoView(), []);
  // The row itself offers to mend figures that are off the ratio.
  const doubtsAt = (index: number): string[] =>
    warnings.flatMap((each) => (same(each, listed[index]) && !each.message.includes("1:20") ? [each.message] : []));
  return (
    <section className="stack" aria-label="How it was read" ref={top}>
      <h3>How it was read</h3>
      <p>
        As {form}, with {warnings.length > 0 ? counted(warnings.length, "warning") : "no warnings"}. Troop types are
        guessed from the names unless the list gives them, so look them over.
      </p>
      {warnings.length > 0 && (
        <ul className="plain doubt">
          {shown.map((each) => (
            <li key={placeName(each) + each.message}>
              <b>{capitalised(placeName(each))}.</b> {each.message}
            </li>
          ))}
        </ul>
      )}
      {more}
      <EveryLine lines={reading.lines} />
      <ArmyForm
        army={army}
        accept="Accept this army"
        doubtsAt={doubtsAt}
        onAccept={(accepted) => onKept(keep(accepted))}
      />
    </section>
  );
}

type Source = (answers: Answers) => Reading | Promise<Reading>;

/** On a phone, a question about the list would appear below the edge of the screen. */
function bringIntoView(question: HTMLElement | null): void {
  question?.scrollIntoView({ block: "nearest" });
}

/** Paste or open a list, see how it was read, correct it and accept it. */
export function BringArmy({ onKept }: { onKept(id: string): void }): ReactNode {
  const [text, setText] = useState(unfinished.get);
  const [reading, setReading] = useState<Reading | null>(null);
  const [readings, setReadings] = useState(0);
  const [question, setQuestion] = useState<string | null>(null);
  const source = useRef<Source>(null);
  const { attempt, busy, problem } = useAttempt();

  const type = (typed: string): void => {
    setText(typed);
    try {
      unfinished.set(typed.length > LONGEST_KEPT ? "" : typed);
    } catch {
      // A full store costs only the copy kept for a reload.
    }
  };
  const read = (from: Source | null, numbers?: Counted): void => {
    source.current = from;
    setReading(null);
    setQuestion(null);
    void attempt(async () => {
      try {
        setReading((await from?.({ numbers })) ?? null);
        setReadings((count) => count + 1);
      } catch (error) {
        if (!(error instanceof UnclearNumbers)) throw error;
        setQuestion(error.message);
      }
    });
  };
  const open = (file: File): void =>
    read(async (answers) => {
      checkSize(file.size, file.name);
      const bytes = new Uint8Array(await file.arrayBuffer());
      // Shown in the box, a line that is refused can be mended on the spot.
      if (!isWorkbook(bytes) && file.size <= LONGEST_KEPT) type(textIn(bytes, file.name));
      return readArmy(bytes, file.name, answers);
    });
  return (
    <div className="stack">
      <label>
        <span>Paste a table from a spreadsheet or a page, or type a list</span>
        <textarea
          className="army-list"
          rows={7}
          wrap="off"
          spellCheck={false}
          value={text}
          placeholder={EXAMPLE}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      <div className="row">
        <button
          type="button"
          className={reading ? undefined : "primary"}
          disabled={busy || !text.trim()}
          onClick={() => read((answers) => readPasted(text, "Your list", answers))}
        >
          Read the list
        </button>
        <OpenFile onFile={open}>Open a file</OpenFile>
        <span className="aside">CSV, TSV, Markdown, text or xlsx</span>
      </div>
      <Problem>{problem}</Problem>
      {question && (
        <div className="doubt" role="alert" ref={bringIntoView}>
          <p>{question} What do the numbers count?</p>
          <div className="row">
            {COUNTED.map((what) => (
              <button key={what} type="button" onClick={() => read(source.current, what)}>
                They count {what}
              </button>
            ))}
          </div>
        </div>
      )}
      {reading && (
        <Review
          key={readings}
          reading={reading}
          onKept={(id) => {
            type("");
            onKept(id);
          }}
        />
      )}
    </div>
  );
}
