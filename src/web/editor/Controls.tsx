import type { ReactNode } from "react";
import { Pick, Stepper, TextField, Tick } from "../parts/fields.tsx";
import type { Fields, KitField } from "./kit.ts";

interface ControlsProps<Owner extends Fields> {
  readonly fields: readonly KitField<Owner>[] | undefined;
  readonly owner: Owner;
  readonly sides: readonly string[];
  /** Whether a choice that has no usual value may be unmade. */
  readonly optional?: boolean;
  onChange(key: string, value: unknown): void;
}

const UNSET = "—";

/** A control for each field. */
export function Controls<Owner extends Fields>({
  fields = [],
  owner,
  sides,
  optional,
  onChange,
}: ControlsProps<Owner>): ReactNode {
  return fields.map((field) => {
    if (field.when && !field.when(owner)) return null;
    const { key, label } = field;
    const value = owner[key] ?? field.usual;
    const set = (to: unknown): void => onChange(key, to);
    if (field.kind === "flag")
      return (
        <Tick
          key={key}
          label={label}
          value={value === true}
          onChange={(on) => set(on || (field.usual ? false : undefined))}
        />
      );
    if (field.kind === "text")
      return (
        <TextField key={key} label={label} value={String(value ?? "")} onChange={(text) => set(text || undefined)} />
      );
    if (field.kind === "number") {
      return (
        <Stepper
          key={key}
          label={label}
          value={Number(value ?? field.least)}
          least={field.least}
          most={field.most}
          onChange={set}
        />
      );
    }
    const options = field.kind === "choice" ? field.options : sides;
    const names = [
      ...(value === undefined || (optional && field.usual === undefined) ? [UNSET] : []),
      ...options.map(String),
    ];
    return (
      <Pick
        key={key}
        label={label}
        value={String(value ?? UNSET)}
        options={names}
        onChange={(name) => set(options.find((option) => String(option) === name))}
      />
    );
  });
}
