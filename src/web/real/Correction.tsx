import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import type { RealTypes, RealView } from "../../battle/real/state.ts";
import { useGame } from "../game/useGame.ts";
import { Dialog } from "../parts/Dialog.tsx";
import { Stepper, Tick } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";

export function Correction({ entry, onClose }: { entry: RealView["roster"][number]; onClose(): void }): ReactNode {
  const { actInTurn, busy, problem } = useGame<RealTypes>();
  const [values, setValues] = useState<Readonly<Record<string, number>>>({});
  const changed = entry.dials.filter(({ id, value }) => (values[id] ?? value) !== value);
  const send = async (): Promise<void> => {
    const actions = changed.map(
      ({ id }) => ({ type: "correct", unit: entry.id, field: id, value: values[id] ?? 0 }) as const,
    );
    if (await actInTurn(actions)) onClose();
  };
  return (
    <Dialog title={capitalised(entry.name)} onClose={onClose}>
      <div className="stack">
        {entry.dials.map(({ id, label, value, most }) => {
          const set = (to: number | boolean): void => setValues({ ...values, [id]: Math.round(Number(to)) });
          return most === 1 ? (
            <Tick key={id} label={label} value={(values[id] ?? value) === 1} onChange={set} />
          ) : (
            <Stepper key={id} label={label} value={values[id] ?? value} most={most} onChange={set} />
          );
        })}
        <Problem>{problem}</Problem>
        <button type="button" className="primary" disabled={busy || changed.length === 0} onClick={send}>
          Correct it, and log it
        </button>
      </div>
    </Dialog>
  );
}
