import "./fight.css";
import type { ReactNode } from "react";
import { capitalised, listed, spelledOut } from "../../base/words.ts";
import { edited, type Field, formOf } from "../../catalogue/fields.ts";
import { TROOP_KINDS } from "../../fight/troop-types.ts";
import { type Muster, musterSchema, REGIMENT_TYPES, strengthInWords } from "../../fight/troops.ts";
import { Form } from "../parts/Form.tsx";

type Unit = Muster["units"][number];

const regimentSchema = musterSchema.shape.units.element;
const PIECES = formOf(musterSchema, { light: "Light pieces", heavy: "Heavy pieces", mortars: { fallback: 0 } });

export const RECRUIT = regimentSchema.parse({ name: "New regiment" });

/** What every regiment has is in its row. What only some have is folded away beneath. */
const isCommon = ({ required, fallback }: Field): boolean => required || fallback !== undefined;

export function regimentForm({ arm }: Unit): Field[] {
  const options = REGIMENT_TYPES.filter((type) => (TROOP_KINDS[type].arm === "horse") === (arm === "horse"));
  return formOf(regimentSchema, { foreign: "Foreign regulars", fightsAs: { options } });
}

function Regiment({ unit, at, onChange }: { unit: Unit; at: number; onChange(unit: Unit | null): void }): ReactNode {
  const fields = regimentForm(unit);
  const rare = fields.filter((field) => !isCommon(field));
  const change = (to: Unit): void => onChange(edited(to, {}, regimentForm));
  const row = fields.filter(isCommon).map((field) => ({
    ...field,
    description: `${field.description} of ${field.name === "name" ? `unit ${at + 1}` : unit.name}`,
  }));
  const traits = rare.flatMap(({ name, description }) => {
    const value = unit[name as keyof Unit];
    return typeof value === "string" ? capitalised(spelledOut(value)) : value ? description : [];
  });
  return (
    <li>
      <Form hideLabel fields={row} values={unit} onChange={change} />
      <button type="button" aria-label={`Remove ${unit.name}`} onClick={() => onChange(null)}>
        ×
      </button>
      <details className="traits">
        <summary>{listed(traits) || "Traits"}</summary>
        <div className="row">
          <Form fields={rare} values={unit} onChange={change} />
        </div>
      </details>
    </li>
  );
}

/** Edits a force's regiments and pieces, and keeps whatever else the force has. */
export function MusterEditor<M extends Muster>({
  muster,
  onChange,
}: {
  muster: M;
  onChange(muster: M): void;
}): ReactNode {
  const { units } = muster;
  return (
    <>
      <p className="aside">{strengthInWords(muster)}</p>
      <ul className="plain muster">
        {units.map((unit, at) => (
          <Regiment
            key={String(at)}
            {...{ unit, at }}
            onChange={(to) => onChange({ ...muster, units: to ? units.with(at, to) : units.toSpliced(at, 1) })}
          />
        ))}
      </ul>
      <div className="row">
        <button type="button" onClick={() => onChange({ ...muster, units: [...units, RECRUIT] })}>
          Add a unit
        </button>
        <Form fields={PIECES} values={muster} onChange={onChange} />
      </div>
    </>
  );
}
