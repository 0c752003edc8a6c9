import "./house.css";
import type { ReactNode } from "react";
import { admit } from "../../base/gate.ts";
import { isSame } from "../../base/json.ts";
import { fieldOf } from "../../catalogue/fields.ts";
import type { Entry } from "../../engine/book.ts";
import { BasisTag } from "../parts/BasisTag.tsx";
import { Input } from "../parts/Form.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { TableEditor } from "./TableEditor.tsx";

interface Props {
  readonly entry: Entry<unknown>;
  readonly value: unknown;
  /** What "Restore" goes back to. */
  readonly usual?: unknown;
  onChange(value: unknown): void;
  readonly children?: ReactNode;
}

/** One figure, switch or table of a book. */
export function EntryEditor({ entry, value, usual = entry.value, onChange, children }: Props): ReactNode {
  const { attempt, problem } = useAttempt();
  const { title, schema, kind, basis } = entry;
  const changed = !isSame(value, usual);
  const set = (to: unknown): void => void attempt(() => onChange(admit(schema, to, title)));
  return (
    <fieldset className={changed ? "entry changed" : "entry"} aria-label={title}>
      <p className="grow">
        {title} <BasisTag basis={basis} />
        {changed && (
          <button type="button" className="quiet" onClick={() => set(usual)}>
            Restore {kind === "table" ? "the standard table" : String(usual)}
          </button>
        )}
        {children}
      </p>
      {kind === "table" ? (
        <TableEditor key={JSON.stringify(value)} entry={entry} value={value} onChange={onChange} />
      ) : (
        <Input
          field={{ ...fieldOf(schema, title), step: Number.isInteger(entry.value) ? 1 : 0.25 }}
          hideLabel
          value={value}
          onChange={set}
        />
      )}
      <Problem>{problem}</Problem>
    </fieldset>
  );
}
