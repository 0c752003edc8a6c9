import "./fight.css";
import type { ReactNode } from "react";
import { ARMS, GRADES, type Muster, SIZES, strengthInWords } from "../../rules/fight/troops.ts";
import { Pick, Stepper, TextField } from "../parts/fields.tsx";

type Unit = Muster["units"][number];

const RECRUIT: Unit = { name: "New regiment", size: "R", arm: "foot", grade: "trained" };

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
        {units.map((unit, at) => {
          const change = (to: Partial<Unit>): void =>
            onChange({ ...muster, units: units.with(at, { ...unit, ...to }) });
          return (
            <li key={String(at)}>
              <TextField
                label={`Name of unit ${at + 1}`}
                hideLabel
                value={unit.name}
                onChange={(name) => change({ name })}
              />
              <Pick
                label={`Size of ${unit.name}`}
                hideLabel
                value={unit.size}
                options={SIZES}
                onChange={(size) => change({ size })}
              />
              <Pick
                label={`Arm of ${unit.name}`}
                hideLabel
                value={unit.arm}
                options={ARMS}
                onChange={(arm) => change({ arm })}
              />
              <Pick
                label={`Grade of ${unit.name}`}
                hideLabel
                value={unit.grade}
                options={GRADES}
                onChange={(grade) => change({ grade })}
              />
              <button
                type="button"
                aria-label={`Remove ${unit.name}`}
                onClick={() => onChange({ ...muster, units: units.toSpliced(at, 1) })}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
      <div className="row">
        <button type="button" onClick={() => onChange({ ...muster, units: [...units, RECRUIT] })}>
          Add a unit
        </button>
        <Stepper
          label="Light pieces"
          most={200}
          value={muster.light}
          onChange={(light) => onChange({ ...muster, light })}
        />
        <Stepper
          label="Heavy pieces"
          most={200}
          value={muster.heavy}
          onChange={(heavy) => onChange({ ...muster, heavy })}
        />
      </div>
    </>
  );
}
