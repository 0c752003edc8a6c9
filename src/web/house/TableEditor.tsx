import { type ReactNode, useState } from "react";
import { stringify } from "yaml";
import { z } from "zod";
import { admit } from "../../base/gate.ts";
import { isSame } from "../../base/json.ts";
import { capitalised, spelledOut } from "../../base/words.ts";
import { openYaml } from "../../base/yaml.ts";
import type { Entry } from "../../engine/book.ts";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";

type Row = Readonly<Record<string, unknown>>;

interface Column {
  readonly type?: string;
  readonly enum?: readonly string[];
}

interface TableProps {
  readonly entry: Entry<unknown>;
  readonly value: unknown;
  onChange(value: unknown): void;
}

/** The columns of a table that is a list of plain rows, or null for any other shape. */
function columnsOf({ schema }: Entry<unknown>): [string, Column][] | null {
  const shape = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const columns = Object.entries((shape.items as { properties?: Record<string, Column> })?.properties ?? {});
  const plain = ([, column]: [string, Column]): boolean =>
    Boolean(column.enum) || ["integer", "number", "boolean"].includes(column.type ?? "");
  return columns.length > 0 && columns.every(plain) ? columns : null;
}

function Cell({
  label,
  column,
  value,
  onChange,
}: {
  label: string;
  column: Column;
  value: unknown;
  onChange(value: unknown): void;
}): ReactNode {
  if (column.type === "boolean")
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  if (column.enum)
    return (
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ target }) => onChange(column.enum?.[target.selectedIndex])}
      >
        {column.enum.map((option) => (
          <option key={option} value={option}>
            {spelledOut(String(option))}
          </option>
        ))}
      </select>
    );
  return (
    <input
      type="number"
      aria-label={label}
      placeholder="…"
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
  columns: [string, Column][];
  rows: readonly Row[];
  onChange(rows: Row[]): void;
}): ReactNode {
  return (
    <table className="house-table">
      <thead>
        <tr>
          {columns.map(([name]) => (
            <th key={name}>{capitalised(spelledOut(name))}</th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([at, row]) => (
          <tr key={at}>
            {columns.map(([name, column]) => (
              <td key={name}>
                <Cell
                  label={`Row ${at + 1}: ${spelledOut(name)}`}
                  column={column}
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
  const [columns] = useState(() => columnsOf(entry));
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
      {columns?.[0]?.[0] === "from" && <span className="aside">Leave a number out for “or less” and “or more”.</span>}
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
