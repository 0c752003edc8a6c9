import "./house.css";
import type { ReactNode } from "react";
import { z } from "zod";
import { admit } from "../../base/gate.ts";
import { isSame, valueAt } from "../../base/json.ts";
import type { Books } from "../../catalogue/books.ts";
import type { Listing } from "../../engine/book.ts";
import { BasisTag } from "../parts/BasisTag.tsx";
import { Pick, Stepper } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { setEntry } from "./club.ts";
import { TableEditor } from "./TableEditor.tsx";

/** One figure, switch or table of the club's book. `path` starts with the rule set's id. */
export function EntryEditor({ path, entry, books }: Listing & { books: Books }): ReactNode {
  const { attempt, problem } = useAttempt();
  const { title, schema, kind, basis } = entry;
  const value = valueAt(books, path);
  const changed = !isSame(value, entry.value);
  const set = (to: unknown): void => void attempt(() => setEntry(path, admit(schema, to, title)));
  return (
    <fieldset className={changed ? "entry changed" : "entry"} aria-label={title}>
      <p className="grow">
        {title} <BasisTag basis={basis} />
        {changed && (
          <button type="button" className="quiet" onClick={() => set(entry.value)}>
            Restore {kind === "table" ? "the standard table" : String(entry.value)}
          </button>
        )}
      </p>
      {kind === "switch" && schema instanceof z.ZodEnum && (
        <Pick label={title} hideLabel value={String(value)} options={schema.options.map(String)} onChange={set} />
      )}
      {kind === "figure" && schema instanceof z.ZodNumber && (
        <Stepper
          label={title}
          hideLabel
          value={Number(value)}
          least={schema.minValue ?? undefined}
          most={schema.maxValue ?? undefined}
          step={Number.isInteger(entry.value) ? 1 : 0.25}
          onChange={set}
        />
      )}
      {kind === "table" && (
        <TableEditor key={JSON.stringify(value)} entry={entry} value={value} onChange={(to) => setEntry(path, to)} />
      )}
      <Problem>{problem}</Problem>
    </fieldset>
  );
}
