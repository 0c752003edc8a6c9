import { type ReactNode, useState } from "react";
import { capitalised, spelledOut } from "../../base/words.ts";
import type { Field } from "../../catalogue/fields.ts";
import { Pick, Stepper, TextField, Tick } from "../parts/fields.tsx";

const MOST_CHIPS = 8;
const UNSET = "not-given";

export type Inputs = Readonly<Record<string, unknown>>;

interface InputProps {
  readonly field: Field;
  readonly value: unknown;
  onChange(value: unknown): void;
}

function Choice({ field: { description, options = [], required, fallback }, value, onChange }: InputProps): ReactNode {
  const names = [...(required || fallback !== undefined ? [] : [UNSET]), ...options.map(String)];
  const chosen = String(value ?? UNSET);
  const choose = (name: string): void => onChange(options.find((option) => String(option) === name));
  if (names.length > MOST_CHIPS) return <Pick label={description} value={chosen} options={names} onChange={choose} />;
  return (
    <fieldset className="chips">
      <legend>{description}</legend>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
          {capitalised(spelledOut(name))}
        </button>
      ))}
    </fieldset>
  );
}

function List({ field, value, onChange }: InputProps): ReactNode {
  const [text, setText] = useState(Array.isArray(value) ? value.join(", ") : "");
  const type = (typed: string): void => {
    setText(typed);
    const items = typed.split(/[\s,;]+/).filter(Boolean);
    onChange(items.map((item) => (Number.isNaN(Number(item)) ? item : Number(item))));
  };
  return <TextField label={`${field.description} (with commas between)`} value={text} onChange={type} />;
}

/** Hundreds of men or yards would take too many taps one at a time. */
function strideFor(value: number): number {
  return value >= 1000 && value % 100 === 0 ? 100 : value >= 100 && value % 10 === 0 ? 10 : 1;
}

function Input(props: InputProps): ReactNode {
  const { field, value, onChange } = props;
  const { description: label, least, most } = field;
  switch (field.kind) {
    case "flag":
      return <Tick label={label} value={value === true} onChange={onChange} />;
    case "number": {
      const number = Number(value ?? least ?? 0);
      return (
        <Stepper label={label} value={number} least={least} most={most} step={strideFor(number)} onChange={onChange} />
      );
    }
    case "choice":
      return <Choice {...props} />;
    case "list":
      return <List {...props} />;
    case "text":
      return <TextField label={label} value={String(value ?? "")} onChange={onChange} />;
  }
}

/** A rule's form, derived from its inputs. */
export function Situation({
  fields,
  inputs,
  onChange,
}: {
  fields: readonly Field[];
  inputs: Inputs;
  onChange(inputs: Inputs): void;
}): ReactNode {
  return (
    <div className="situation">
      {fields.map((field) => (
        <Input
          key={field.name}
          field={field}
          value={inputs[field.name] ?? field.fallback}
          onChange={(value) => onChange({ ...inputs, [field.name]: value })}
        />
      ))}
    </div>
  );
}
