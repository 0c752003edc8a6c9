import type { ReactNode } from "react";
import { sure } from "../../base/rule-error.ts";
import { capitalised, spelledOut } from "../../base/words.ts";
import { RULE_SETS } from "../../catalogue/rule-sets.ts";
import { EntryEditor } from "../house/EntryEditor.tsx";
import { TextField } from "../parts/fields.tsx";
import { type Dial, type Plan, sweptDial, usualValues } from "./plan.ts";

interface Props {
  readonly plan: Plan;
  readonly dials: readonly Dial[];
  change(to: Partial<Plan>): void;
}

function nameOf({ path, entry, value }: Dial): string {
  const group = path.slice(1, -1).map(spelledOut).join(", ");
  return `${group && `${capitalised(group)}: `}${entry.title} (${entry.kind === "table" ? "a table" : value})`;
}

function DialPick({
  label,
  dials,
  chosen,
  onChange,
}: {
  label: string;
  dials: readonly Dial[];
  chosen?: Dial;
  onChange(dial: Dial): void;
}): ReactNode {
  return (
    <label>
      {label}
      <select
        value={chosen?.name ?? ""}
        onChange={({ target }) => onChange(sure(dials.find(({ name }) => name === target.value)))}
      >
        {!chosen && <option value="">Choose a number, a switch or a table…</option>}
        {[...new Set(dials.map(({ path }) => path[0]))].map((set) => (
          <optgroup key={set} label={RULE_SETS.find(({ id }) => id === set)?.title}>
            {dials
              .filter(({ path }) => path[0] === set)
              .map((dial) => (
                <option key={dial.name} value={dial.name}>
                  {nameOf(dial)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** The changes that make the second variant. */
export function Changes({ plan: { changes }, dials, change }: Props): ReactNode {
  const set = (name: string, value: unknown): void => change({ changes: { ...changes, [name]: value } });
  const drop = (name: string): void =>
    change({ changes: Object.fromEntries(Object.entries(changes).filter(([each]) => each !== name)) });
  return (
    <>
      {dials
        .filter(({ name }) => name in changes)
        .map(({ name, entry, value }) => (
          <EntryEditor key={name} entry={entry} value={changes[name]} usual={value} onChange={(to) => set(name, to)}>
            <button
              type="button"
              className="quiet"
              aria-label={`Leave ${entry.title} alone`}
              onClick={() => drop(name)}
            >
              Leave it alone
            </button>
          </EntryEditor>
        ))}
      <DialPick
        label="Change a rule"
        dials={dials.filter(({ name }) => !(name in changes))}
        onChange={({ name, value }) => set(name, value)}
      />
    </>
  );
}

export function Sweep({ plan, dials, change }: Props): ReactNode {
  const dial = sweptDial(plan, dials);
  if (!dial) return null;
  const figures = dials.filter(({ entry }) => entry.kind === "figure");
  return (
    <>
      <DialPick
        label="The number"
        dials={figures}
        chosen={dial}
        onChange={({ name }) => change({ swept: name, values: "" })}
      />
      <div className="row">
        <TextField
          label="Its values"
          value={plan.values}
          placeholder={usualValues(dial)}
          onChange={(values) => change({ values })}
        />
      </div>
    </>
  );
}
