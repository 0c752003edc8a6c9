import { type ReactNode, useState } from "react";
import { stringify } from "yaml";
import { admit } from "../../base/gate.ts";
import { isSame } from "../../base/json.ts";
import { capitalised, spelledOut } from "../../base/words.ts";
import { openYaml } from "../../base/yaml.ts";
import { columnsOf, type Field } from "../../catalogue/fields.ts";
import type { Entry } from "../../engine/book.ts";
import { Input } from "../parts/Form.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";

type Row = Readonly<Record<string, unknown>>;

interface TableProps {
  readonly entry: Entry<unknown>;
  readonly value: unknown;
  onChange(value: unknown): void;
}

/** A number may be blank, for "or more", and a stepper would not fit in a row. */
function Cell({ field, value, onChange }: { field: Field; value: unknown; onChange(value: unknown): void }): ReactNode {
  if (field.kind !== "number") return <Input {...{ field, value, onChange }} hideLabel />;
  return (
    <input
      type="number"
      aria-label={field.description}
      placeholder="…"
      min={field.least}
      max={field.most}
      value={typeof value === "number" ? value : ""}
      onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
    />
  );
}

function Grid({
  columns,
  rows,
  onChange,
}: {
  columns: readonly Field[];
  rows: readonly Row[];
  onChange(rows: Row[]): void;
}): ReactNode {
  return (
    <table className="house-table">
      <thead>
        <tr>
          {columns.map(({ name }) => (
            <th key={name}>{capitalised(spelledOut(name))}</th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([at, row]) => (
          <tr key={at}>
            {columns.map(({ name, ...column }) => (
              <td key={name}>
                <Cell
                  field={{ ...column, name, description: `Row ${at + 1}: ${spelledOut(name)}` }}
                  value={row[name]}
                  onChange={(value) => onChange(rows.with(at, { ...row, [name]: value }))}
                />
              </td>
            ))}
            <td>
              <button
                type="button"
                className="quiet"
                aria-label={`Remove row ${at + 1}`}
                disabled={rows.length === 1}
                onClick={() => onChange(rows.toSpliced(at, 1))}
              >
                ×
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What has been typed but not yet used, by the table that it was typed over. It outlasts a search or another page. */
const drafts = new Map<string, { rows: readonly Row[]; text: string }>();

/** A table is edited as a draft, since it has gaps on its way from one good state to the next. */
export function TableEditor({ entry, value, onChange }: TableProps): ReactNode {
  const [columns] = useState(() => columnsOf(entry.schema));
  const name = `${entry.title} ${JSON.stringify(value)}`;
  const [{ rows, text }, setDraft] = useState(
    () => drafts.get(name) ?? { rows: value as readonly Row[], text: stringify(value) },
  );
  const type = (draft: { rows: readonly Row[]; text: string }): void => {
    drafts.set(name, draft);
    setDraft(draft);
  };
  const setRows = (typed: readonly Row[]): void => type({ rows: typed, text });
  const setText = (typed: string): void => type({ rows, text: typed });
  const { attempt, problem } = useAttempt();
  const read = (): unknown =>
    columns ? admit(entry.schema, rows, "Not used") : openYaml(text, "Not used").as(entry.schema);
  const use = (): void => {
    onChange(read());
    drafts.delete(name);
  };
  const edited = columns ? !isSame(rows, value) : text !== stringify(value);
  return (
    <div className="stack">
      {columns ? (
        <Grid columns={columns} rows={rows} onChange={setRows} />
      ) : (
        <textarea
          aria-label={entry.title}
          rows={Math.min(12, text.split("\n").length)}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      )}
      {columns?.[0]?.name === "from" && <span className="aside">Leave a number out for “or less” and “or more”.</span>}
      <Problem>{problem?.replace("the whole of it: ", "")}</Problem>
      <div className="row">
        {columns && (
          <button type="button" onClick={() => setRows([...rows, { ...rows.at(-1) }])}>
            Add a row
          </button>
        )}
        <button type="button" className="primary" disabled={!edited} onClick={() => attempt(use)}>
          Use this table
        </button>
      </div>
    </div>
  );
}
