import { type ReactNode, useId, useState } from "react";
import { clamp } from "../../base/numbers.ts";
import { capitalised, spelledOut } from "../../base/words.ts";

interface FieldProps<Value> {
  readonly label: string;
  /** For a row in a table, where the column says what it is. Screen readers still hear it. */
  readonly hideLabel?: boolean;
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function TextField({
  label,
  hideLabel,
  value,
  onChange,
  placeholder,
  longest,
}: FieldProps<string> & { placeholder?: string; longest?: number }): ReactNode {
  return (
    <label className="grow">
      <span className={hideLabel ? "unseen" : undefined}>{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        maxLength={longest}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}

export function Pick<Value extends string>({
  label,
  hideLabel,
  value,
  onChange,
  options,
  nameOf = (option) => capitalised(spelledOut(option)),
}: FieldProps<Value> & { options: readonly Value[]; nameOf?(option: Value): string }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Tick({ label, value, onChange }: Omit<FieldProps<boolean>, "label"> & { label: ReactNode }): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      <span>{label}</span>
    </label>
  );
}

/** A number with big buttons either side, for thumbs. */
export function Stepper({
  label,
  hideLabel,
  value: given,
  onChange,
  least = 0,
  most = 999,
  step = 1,
}: Omit<FieldProps<number>, "value"> & {
  value: number | undefined;
  least?: number;
  most?: number;
  step?: number;
}): ReactNode {
  const value = given ?? clamp(0, least, most);
  const id = useId();
  // What is being typed may be empty or out of range on its way to a good number.
  const [typing, setTyping] = useState<string | null>(null);
  const set = (to: number): void => onChange(clamp(to, least, most));
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <div className="stepper">
        <button type="button" aria-label={`${label}: less`} disabled={value <= least} onClick={() => set(value - step)}>
          −
        </button>
        <input
          id={id}
          type="number"
          min={least}
          max={most}
          step="any"
          value={typing ?? given ?? ""}
          onBlur={() => setTyping(null)}
          onChange={({ target }) => {
            setTyping(target.value);
            if (Number.isFinite(target.valueAsNumber)) set(target.valueAsNumber);
          }}
        />
        <button type="button" aria-label={`${label}: more`} disabled={value >= most} onClick={() => set(value + step)}>
          +
        </button>
      </div>
    </div>
  );
}
