import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { ARMY_SIDES, type Army, finished, sidesInWords, type Unit } from "../../armies/army.ts";
import { type Answers, type Reading, readList } from "../../armies/read.ts";
import { COUNTED, rowKey, SEPARATORS } from "../../armies/reading/entry.ts";
import { counted } from "../../base/words.ts";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import type { ListDraft } from "./drafts.ts";
import { outcomeOf } from "./outcome.ts";
import { ReadColumns, ReadRow } from "./ReadRow.tsx";
import { useLongList } from "./useLongList.tsx";

const PER_BASE = [2, 3, 4, 6, 8, 12];

interface Props {
  readonly draft: ListDraft;
  onChange(draft: ListDraft): void;
  onAccept(army: Army): void;
}

function Question<Answer extends string | number>(props: {
  children: ReactNode;
  options: readonly Answer[];
  answer: Answer | undefined;
  nameOf(option: Answer): string;
  onAnswer(answer: Answer): void;
  more?: ReactNode;
}): ReactNode {
  return (
    <div className={props.answer ? "army-question" : "army-question doubt"}>
      <p>{props.children}</p>
      <div className="row">
        {props.options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === props.answer}
            onClick={() => props.onAnswer(option)}
          >
            {props.nameOf(option)}
          </button>
        ))}
        {props.more}
      </div>
    </div>
  );
}

function Questions({
  reading,
  answers,
  answer,
}: {
  reading: Reading;
  answers: Answers;
  answer(more: Answers): void;
}): ReactNode {
  const asked = (what: string) => reading.entries.find(({ kind, asks }) => kind === "unit" && asks?.what === what);
  const [bare, based] = [asked("numbers"), asked("figuresPerBase")];
  return (
    <>
      {(bare || answers.numbers) && (
        <Question
          options={COUNTED}
          answer={answers.numbers}
          nameOf={(what) => `They count ${what}`}
          onAnswer={(numbers) => answer({ numbers })}
        >
          What do the bare numbers count{bare && `, such as the ${bare.asks?.about} of ${bare.name}`}?
        </Question>
      )}
      {(based || answers.figuresPerBase) && (
        <Question
          options={PER_BASE}
          answer={answers.figuresPerBase}
          nameOf={String}
          onAnswer={(figuresPerBase) => answer({ figuresPerBase })}
          more={
            <input
              type="number"
              min={1}
              max={99}
              aria-label="Figures to a base"
              placeholder="Other"
              onChange={({ target }) =>
                target.value && target.validity.valid && answer({ figuresPerBase: target.valueAsNumber })
              }
            />
          }
        >
          Strengths are given in bases. How many figures stand on a base?
        </Question>
      )}
    </>
  );
}

function Proposal({ reading, draft, onChange, onAccept }: Props & { reading: Reading }): ReactNode {
  const { answers = {}, corrections = {}, name = reading.army.name } = draft;
  const { entries, tables, listed, warnings, obstacle } = reading;
  const [shown, more] = useLongList(entries);
  const { attempt, problem } = useAttempt();
  const list = useRef<HTMLUListElement>(null);
  const visited = useRef(0);
  const answer = (given: Answers): void => onChange({ ...draft, answers: { ...answers, ...given } });
  const units = new Map(
    reading.army.units.map((unit, n) => {
      const key = rowKey(listed[n] ?? { line: 0 });
      return [key, { ...unit, ...corrections[key] }];
    }),
  );
  const correct = (key: string, to: Unit): void => {
    const changed = Object.entries(to).filter(([field, value]) => value !== units.get(key)?.[field as keyof Unit]);
    onChange({
      ...draft,
      corrections: { ...corrections, [key]: { ...corrections[key], ...Object.fromEntries(changed) } },
    });
  };
  // A unit's row checks the ratio itself as it is corrected, and a column shows its own doubt.
  const elsewhere = new Set(tables.flatMap(({ columns }) => columns.map(({ why }) => why)));
  const doubtsAt = (key: string): string[] =>
    warnings.flatMap(({ message, ...place }) => (rowKey(place) === key && !elsewhere.has(message) ? message : []));
  const showNext = (): void => {
    const doubts = list.current?.querySelectorAll(".doubt") ?? [];
    doubts[visited.current++ % doubts.length]?.scrollIntoView({ block: "center" });
  };
  const unsided = reading.army.units.find((_, n) => !listed[n]?.side && !listed[n]?.details.side);
  return (
    <>
      <Questions reading={reading} answers={answers} answer={answer} />
      {obstacle && !obstacle.asks && <Problem>{obstacle.message}</Problem>}
      <div className="row">
        <TextField label="Name of the army" value={name} onChange={(name) => onChange({ ...draft, name })} />
        {unsided && (
          <Pick label="Fights for" value={unsided.side} options={ARMY_SIDES} onChange={(side) => answer({ side })} />
        )}
        {reading.separator && (
          <Pick
            label="Cells are parted by"
            value={answers.separator ?? reading.separator}
            options={SEPARATORS}
            nameOf={(each) => (each === "none" ? "nothing: a typed list" : each)}
            onChange={(separator) => answer({ separator, columns: {} })}
          />
        )}
      </div>
      <ul className="plain read-rows" ref={list}>
        <li className="read-row read-titles" aria-hidden>
          <span>Your list</span>
          <span>Taken as</span>
          <span>Which makes</span>
        </li>
        {shown.map((entry) => {
          const key = rowKey(entry);
          const table = tables.find((each) => rowKey(each) === key);
          return (
            <ReadRow
              key={key}
              entry={entry}
              unit={units.get(key)}
              doubts={doubtsAt(key)}
              onKind={(kind) => answer({ rows: { ...answers.rows, [key]: kind } })}
              onUnit={(unit) => correct(key, unit)}
            >
              {table && (
                <ReadColumns
                  table={table}
                  onRole={(column, role) => answer({ columns: { ...answers.columns, [column]: role } })}
                />
              )}
            </ReadRow>
          );
        })}
      </ul>
      {more}
      <div className="army-verdict">
        <Problem>{problem}</Problem>
        <div role="status">
          {obstacle
            ? obstacle.asks
              ? "Answer the question above to see the totals."
              : "No army can be made yet."
            : sidesInWords([...units.values()]).map((line) => <div key={line}>{line}</div>)}
        </div>
        <div className="row">
          <button
            type="button"
            className="primary"
            disabled={!!obstacle}
            onClick={() => attempt(() => onAccept(finished({ name, units: [...units.values()] })))}
          >
            Accept this army
          </button>
          {warnings.length > 0 && (
            <button type="button" onClick={showNext}>
              See {counted(warnings.length, "warning")}
            </button>
          )}
        </div>
      </div>
    </>
  );
}

/** The list, row by row, beside what was made of it. `fresh` is a reading that has just been asked for. */
export function ReadingReview({ fresh, ...props }: Props & { fresh: boolean }): ReactNode {
  const { rows, text, file = "Your list", answers } = props.draft;
  const { value: reading, problem } = useMemo(
    () => outcomeOf(() => readList(rows ?? text, file, answers)),
    [rows, text, file, answers],
  );
  const top = useRef<HTMLElement>(null);
  useEffect(() => void (fresh && top.current?.scrollIntoView()), [fresh]);
  return (
    <section className="stack army-reading" aria-label="How it was read" ref={top}>
      <h3>How it was read</h3>
      <Problem>{problem}</Problem>
      {reading && (
        <p>As {reading.form}. Change whatever is wrong. Troop types are guessed unless the list gives them.</p>
      )}
      {reading && <Proposal reading={reading} {...props} />}
    </section>
  );
}
