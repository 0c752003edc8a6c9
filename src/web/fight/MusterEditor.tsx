import "./fight.css";
import type { ReactNode } from "react";
import { listed } from "../../base/words.ts";
import { type Field, formOf } from "../../catalogue/fields.ts";
import { type Muster, musterSchema, strengthInWords } from "../../rules/fight/troops.ts";
import { Form } from "../parts/Form.tsx";

type Unit = Muster["units"][number];

const regimentSchema = musterSchema.shape.units.element;
const REGIMENT = formOf(regimentSchema);
const PIECES = formOf(musterSchema, { light: "Light pieces", heavy: "Heavy pieces" });

export const RECRUIT = regimentSchema.parse({ name: "New regiment" });

/** What every regiment has is in its row. What only some have is folded away beneath. */
const isCommon = ({ required, fallback }: Field): boolean => required || fallback !== undefined;
const TRAITS = REGIMENT.filter((field) => !isCommon(field));

function Regiment({ unit, at, onChange }: { unit: Unit; at: number; onChange(unit: Unit | null): void }): ReactNode {
  const row = REGIMENT.filter(isCommon).map((field) => ({
    ...field,
    description: `${field.description} of ${field.name === "name" ? `unit ${at + 1}` : unit.name}`,
  }));
  const traits = TRAITS.filter(({ name }) => unit[name as keyof Unit]).map(({ description }) => description);
  return (
    <li>
      <Form<Unit> hideLabel fields={row} values={unit} onChange={onChange} />
      <button type="button" aria-label={`Remove ${unit.name}`} onClick={() => onChange(null)}>
        ×
      </button>
      <details className="traits">
        <summary>{listed(traits) || "Traits"}</summary>
        <div className="row">
          <Form<Unit> fields={TRAITS} values={unit} onChange={onChange} />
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
