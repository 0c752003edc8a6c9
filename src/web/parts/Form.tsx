import { type ReactNode, useState } from "react";
import { capitalised, spelledOut } from "../../base/words.ts";
import { edited, type Field, shownIn, type Values } from "../../catalogue/fields.ts";
import { Pick, Stepper, TextField, Tick } from "./fields.tsx";

const MOST_CHIPS = 8;
const UNSET = "not-given";
const LONGEST_LINE = 200;

interface Manner {
  /** A choice of few is a row of buttons. */
  readonly chips?: boolean;
  readonly hideLabel?: boolean;
}

interface InputProps extends Manner {
  readonly field: Field;
  readonly value: unknown;
  onChange(value: unknown): void;
}

function mayBeUnset({ required, fallback }: Field): boolean {
  return !required && fallback === undefined;
}

function Choice({ field, value, onChange, chips, hideLabel }: InputProps): ReactNode {
  const { description: label, options = [], nameOf = (name) => capitalised(spelledOut(name)) } = field;
  const chosen = String(value ?? UNSET);
  // A wrong value from a file is shown as it is, and never as the first of the right ones.
  const names = [...new Set([...(mayBeUnset(field) ? [UNSET] : []), ...options.map(String), chosen])];
  const choose = (name: string): void => onChange(options.find((option) => String(option) === name));
  if (!chips || names.length > MOST_CHIPS)
    return <Pick {...{ label, hideLabel, nameOf }} value={chosen} options={names} onChange={choose} />;
  return (
    <fieldset className="chips">
      <legend>{label}</legend>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
          {nameOf(name)}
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

function Text({ field, value, onChange, hideLabel }: InputProps): ReactNode {
  const { description: label, longest } = field;
  const type = (text: string): void => onChange(text === "" && mayBeUnset(field) ? undefined : text);
  if ((longest ?? 0) <= LONGEST_LINE)
    return <TextField {...{ label, hideLabel, longest }} value={String(value ?? "")} onChange={type} />;
  return (
    <label className="whole">
      <span>{label}</span>
      <textarea
        rows={3}
        maxLength={longest}
        value={String(value ?? "")}
        onChange={({ target }) => type(target.value)}
      />
    </label>
  );
}

/** Hundreds of men or yards would take too many taps one at a time. */
function strideFor(value = 0): number {
  return value >= 1000 && value % 100 === 0 ? 100 : value >= 100 && value % 10 === 0 ? 10 : 1;
}

/** The control for one field. */
export function Input(props: InputProps): ReactNode {
  const { field, value, onChange, hideLabel } = props;
  const { description: label, least, most, whole } = field;
  switch (field.kind) {
    case "flag":
      return (
        <Tick
          label={hideLabel ? <span className="unseen">{label}</span> : label}
          value={value === true}
          onChange={(on) => onChange(on || (mayBeUnset(field) ? undefined : on))}
        />
      );
    case "number": {
      const number = value === undefined ? undefined : Number(value);
      return (
        <Stepper
          {...{ label, hideLabel, least, most }}
          value={number}
          step={field.step ?? strideFor(number)}
          onChange={(to) => onChange(whole ? Math.round(to) : to)}
        />
      );
    }
    case "choice":
      return <Choice {...props} />;
    case "list":
      return <List {...props} />;
    case "text":
      return <Text {...props} />;
  }
}

interface FormProps<T> extends Manner {
  /** From `formOf` or `fieldsOf`. Where they depend on the values, a change takes off whatever no longer fits. */
  readonly fields: readonly Field[] | ((values: T) => readonly Field[]);
  readonly values: T;
  onChange(values: T, changed: string): void;
}

/** A control for each field of an object. It keeps whatever else the object holds. */
export function Form<T extends Values>({ fields, values, onChange, ...manner }: FormProps<T>): ReactNode {
  const formFor = typeof fields === "function" ? fields : () => fields;
  return shownIn(formFor(values), values).map(([field, value]) => (
    <Input
      key={field.name}
      {...{ field, value, ...manner }}
      onChange={(to) => onChange(edited(values, { [field.name]: to }, formFor), field.name)}
    />
  ));
}
