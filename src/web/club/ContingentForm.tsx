import type { ReactNode } from "react";
import { musterOf } from "../../armies/campaign-points.ts";
import { sure } from "../../base/rule-error.ts";
import type { Contingent } from "../../rules/campaign/scenario.ts";
import { type Commander, commanderSchema } from "../../rules/fight/troops.ts";
import { useArmies, useBooks } from "../armies/store.ts";
import { MusterEditor } from "../fight/MusterEditor.tsx";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";

const GRADES = commanderSchema.shape.grade.unwrap().options;

function Commanders({ value, onChange }: { value: Commander[]; onChange(value: Commander[]): void }): ReactNode {
  return (
    <ul className="plain muster">
      {value.map((commander, at) => (
        <li key={String(at)}>
          <TextField
            label={`Name of commander ${at + 1}`}
            hideLabel
            placeholder="Commander's name"
            value={commander.name}
            onChange={(name) => onChange(value.with(at, { ...commander, name }))}
          />
          <Pick
            label={`Grade of commander ${at + 1}`}
            hideLabel
            value={commander.grade}
            options={GRADES}
            nameOf={(grade) => `Grade ${grade}`}
            onChange={(grade) => onChange(value.with(at, { ...commander, grade }))}
          />
          <button
            type="button"
            aria-label={`Remove ${commander.name}`}
            onClick={() => onChange(value.toSpliced(at, 1))}
          >
            ×
          </button>
        </li>
      ))}
      <li>
        <button type="button" onClick={() => onChange([...value, { name: "", grade: "C" }])}>
          Add a commander
        </button>
      </li>
    </ul>
  );
}

interface Props<C> {
  readonly contingent: C;
  onChange(contingent: C): void;
  /** Fields for where and when it appears. */
  readonly children?: ReactNode;
}

export function ContingentForm<C extends Contingent>({ contingent, onChange, children }: Props<C>): ReactNode {
  const [armies, books] = [useArmies(), useBooks()];
  const { attempt, problem } = useAttempt();
  const takeArmy = (id: string): void => {
    const { units } = sure(armies.find((army) => army.id === id));
    onChange({ ...contingent, ...musterOf(units, books), commanders: contingent.commanders });
  };
  return (
    <>
      <div className="row">
        <TextField
          label="Name of the force"
          value={contingent.name}
          onChange={(name) => onChange({ ...contingent, name })}
        />
      </div>
      {children}
      <Commanders value={contingent.commanders} onChange={(commanders) => onChange({ ...contingent, commanders })} />
      <Pick
        label="Replace its troops with a saved army"
        value=""
        options={["", ...armies.map(({ id }) => id)]}
        nameOf={(id) => armies.find((army) => army.id === id)?.name ?? "Choose an army"}
        onChange={(id) => attempt(() => takeArmy(id))}
      />
      <Problem>{problem}</Problem>
      <MusterEditor muster={contingent} onChange={onChange} />
    </>
  );
}
