import type { ReactNode } from "react";
import { z } from "zod";
import { capitalised, spelledOut } from "../../base/words.ts";
import { BasisTag } from "../parts/BasisTag.tsx";
import { Pick, Stepper, TextField } from "../parts/fields.tsx";
import { type Dial, type Plan, sweptDial, usualValues } from "./plan.ts";

interface Props {
  readonly plan: Plan;
  readonly dials: readonly Dial[];
  change(to: Partial<Plan>): void;
}

function nameOf(dials: readonly Dial[], name: string): string {
  const dial = dials.find((each) => each.name === name);
  if (!dial) return "Choose a number or a switch…";
  const group = dial.path.slice(1, -1).map(spelledOut).join(", ");
  return `${group && `${capitalised(group)}: `}${dial.entry.title} (${dial.value})`;
}

function Setting({
  dial,
  value,
  onChange,
}: {
  dial: Dial;
  value: number | string;
  onChange(value: number | string): void;
}): ReactNode {
  const { schema, title } = dial.entry;
  if (schema instanceof z.ZodEnum)
    return (
      <Pick label={title} hideLabel value={String(value)} options={schema.options.map(String)} onChange={onChange} />
    );
  const bounds =
    schema instanceof z.ZodNumber ? { least: schema.minValue ?? undefined, most: schema.maxValue ?? undefined } : {};
  return <Stepper label={title} hideLabel value={Number(value)} {...bounds} onChange={onChange} />;
}

/** The changes that make the second variant. */
export function Changes({ plan: { changes }, dials, change }: Props): ReactNode {
  const set = (name: string, value: number | string): void => change({ changes: { ...changes, [name]: value } });
  const drop = (name: string): void =>
    change({ changes: Object.fromEntries(Object.entries(changes).filter(([each]) => each !== name)) });
  const unchanged = dials.filter(({ name }) => !(name in changes));
  return (
    <>
      {dials
        .filter(({ name }) => name in changes)
        .map((dial) => (
          <div key={dial.name} className="dial">
            <span>
              {dial.entry.title} <BasisTag basis={dial.entry.basis} /> <span className="aside">now {dial.value}</span>
            </span>
            <Setting dial={dial} value={changes[dial.name] ?? dial.value} onChange={(value) => set(dial.name, value)} />
            <button type="button" aria-label={`Leave ${dial.entry.title} alone`} onClick={() => drop(dial.name)}>
              ×
            </button>
          </div>
        ))}
      <Pick
        label="Change a rule"
        value=""
        options={["", ...unchanged.map(({ name }) => name)]}
        nameOf={(name) => nameOf(dials, name)}
        onChange={(name) => set(name, dials.find((dial) => dial.name === name)?.value ?? 0)}
      />
    </>
  );
}

export function Sweep({ plan, dials, change }: Props): ReactNode {
  const dial = sweptDial(plan, dials);
  if (!dial) return null;
  const figures = dials.filter(({ entry }) => entry.kind === "figure").map(({ name }) => name);
  return (
    <>
      <Pick
        label="The number"
        value={dial.name}
        options={figures}
        nameOf={(name) => nameOf(dials, name)}
        onChange={(swept) => change({ swept, values: "" })}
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
