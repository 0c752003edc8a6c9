import { type ReactNode, useState } from "react";
import { musterOf } from "../../../armies/campaign-points.ts";
import { sure } from "../../../base/rule-error.ts";
import { fieldOf, formOf } from "../../../catalogue/fields.ts";
import { nameSchema } from "../../../engine/scenario.ts";
import { type Commander, commanderSchema, musterSchema } from "../../../fight/troops.ts";
import { BringArmy } from "../../../web/armies/BringArmy.tsx";
import { ownArmies, useArmies, useBooks } from "../../../web/armies/store.ts";
import { MusterEditor, RECRUIT } from "../../../web/fight/MusterEditor.tsx";
import { Dialog } from "../../../web/parts/Dialog.tsx";
import { Form } from "../../../web/parts/Form.tsx";
import { Pick } from "../../../web/parts/fields.tsx";
import { Problem } from "../../../web/parts/Sheet.tsx";
import { useAttempt } from "../../../web/parts/useAttempt.ts";
import type { Contingent } from "../../war/vocabulary.ts";

export const RECRUITS: Contingent = { ...musterSchema.parse({ units: [RECRUIT] }), name: "New force" };

const NAME = [{ ...fieldOf(nameSchema, "Name of the force"), name: "name" }];

function Commanders({ value, onChange }: { value: Commander[]; onChange(value: Commander[]): void }): ReactNode {
  return (
    <ul className="plain muster">
      {value.map((commander, at) => (
        <li key={String(at)}>
          <Form
            hideLabel
            fields={formOf(commanderSchema, {
              name: `Name of commander ${at + 1}`,
              grade: { description: `Grade of commander ${at + 1}`, nameOf: (grade) => `Grade ${grade}` },
            })}
            values={commander}
            onChange={(to) => onChange(value.with(at, to))}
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
        <button type="button" onClick={() => onChange([...value, commanderSchema.parse({ name: "New commander" })])}>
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
  const [pasting, setPasting] = useState(false);
  const takeArmy = (id: string): void => {
    setPasting(false);
    const { units } = sure(armies.find((army) => army.id === id) ?? ownArmies.get(id));
    onChange({ ...contingent, mortars: undefined, ...musterOf(units, books), commanders: contingent.commanders });
  };
  return (
    <>
      <div className="row">
        <Form fields={NAME} values={contingent} onChange={onChange} />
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
      <button type="button" onClick={() => setPasting(true)}>
        Paste its troops from a spreadsheet
      </button>
      {pasting && (
        <Dialog title={`The troops of ${contingent.name}`} wide onClose={() => setPasting(false)}>
          <BringArmy onKept={(id) => attempt(() => takeArmy(id))} />
        </Dialog>
      )}
      <Problem>{problem}</Problem>
      <MusterEditor muster={contingent} onChange={onChange} />
    </>
  );
}
