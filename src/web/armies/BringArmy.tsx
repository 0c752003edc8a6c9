import "./armies.css";
import { type ReactNode, useState } from "react";
import { checkSize, sourceIn } from "../../armies/reading/grid.ts";
import { OpenFile } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { type ListDraft, listInHand, NO_LIST } from "./drafts.ts";
import { ReadingReview } from "./ReadingReview.tsx";
import { keep } from "./store.ts";

const EXAMPLE =
  "Unit, Men, Figures\nCamerons, 700, 35\nAppin Stewarts, c. 300\n\nor a line to a unit:\nWolfe's Foot - 400 men";

function byLine<T>(
  chosen: Record<string, T> | undefined,
  moved: (line: number) => number | undefined,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(chosen ?? {}).flatMap(([key, value]) => {
      const line = moved(Number(key));
      return line ? [[line, value]] : [];
    }),
  );
}

/** Choices about a row stay with it when lines are typed in above, and go when the row itself is retyped. */
function retyped(draft: ListDraft, text: string): ListDraft {
  const [before, after] = [draft.text.split(/\r\n?|\n/), text.split("\n")];
  if (!draft.answers || !after.some((line) => line.trim() && before.includes(line))) return { text };
  const moved = (line: number): number | undefined =>
    [line, line + after.length - before.length].find((at) => after[at - 1] === before[line - 1]);
  const answers = { ...draft.answers, rows: byLine(draft.answers.rows, moved) };
  return { ...draft, text, answers, corrections: byLine(draft.corrections, moved) };
}

/** Paste or open a list, see how it was read, correct it and accept it. */
export function BringArmy({ onKept }: { onKept(id: string): void }): ReactNode {
  const draft = listInHand.use();
  const [readings, setReadings] = useState(0);
  const { attempt, busy, problem } = useAttempt();
  const read = (list: ListDraft): void => {
    listInHand.set({ ...list, answers: {} });
    setReadings(readings + 1);
  };
  const open = async (file: File): Promise<void> => {
    checkSize(file.size, file.name);
    const source = await sourceIn(new Uint8Array(await file.arrayBuffer()), file.name);
    const rows = typeof source === "string" ? undefined : source.map((row) => ({ ...row, cells: [...row.cells] }));
    read({ file: file.name, text: typeof source === "string" ? source : "", rows });
  };
  return (
    <div className="stack">
      {draft.rows ? (
        <p>The workbook {draft.file} is open.</p>
      ) : (
        <label>
          <span>Paste a table from a spreadsheet or a page, or type a list</span>
          <textarea
            className="army-list"
            rows={7}
            wrap="off"
            spellCheck={false}
            value={draft.text}
            placeholder={EXAMPLE}
            onChange={({ target }) => listInHand.set(retyped(draft, target.value))}
          />
        </label>
      )}
      <div className="row">
        {draft.answers ? (
          <button type="button" onClick={() => listInHand.set(NO_LIST)}>
            Discard this list
          </button>
        ) : (
          <button type="button" className="primary" disabled={busy || !draft.text.trim()} onClick={() => read(draft)}>
            Read the list
          </button>
        )}
        <OpenFile onFile={(file) => attempt(() => open(file))}>Open a file</OpenFile>
        <span className="aside">CSV, TSV, Markdown, text or xlsx</span>
      </div>
      <Problem>{problem}</Problem>
      {draft.answers && (
        <ReadingReview
          key={readings}
          fresh={readings > 0}
          draft={draft}
          onChange={listInHand.set}
          onAccept={(army) => {
            const id = keep(army);
            listInHand.set(NO_LIST);
            onKept(id);
          }}
        />
      )}
    </div>
  );
}
