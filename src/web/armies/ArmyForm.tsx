import type { ReactNode } from "react";
import { ARMY_SIDES, type Army, blankUnit, finished, sizeInWords, type Unit } from "../../armies/army.ts";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import type { ArmyDraft } from "./drafts.ts";
import { turned, UnitFields } from "./UnitFields.tsx";
import { useLongList } from "./useLongList.tsx";

interface Props {
  readonly draft: ArmyDraft;
  readonly accept: string;
  onChange(draft: ArmyDraft): void;
  onAccept(army: Army): void;
}

/** An army laid open for correction. */
export function ArmyForm({ draft: { name, rows }, accept, onChange, onAccept }: Props): ReactNode {
  const setRows = (to: ArmyDraft["rows"]): void => onChange({ name, rows: to });
  const [shown, more] = useLongList(rows);
  const { attempt, problem } = useAttempt();
  const units = rows.map(({ unit }) => unit);
  const sides = ARMY_SIDES.filter((side) => units.some((unit) => unit.side === side));
  const side = sides.length > 1 ? "both" : (sides[0] ?? ARMY_SIDES[0]);

  const change = (key: number, unit: Unit | null): void =>
    setRows(rows.flatMap((row) => (row.key !== key ? row : unit ? { key, unit } : [])));
  const add = (): void => {
    const key = (rows.at(-1)?.key ?? 0) + 1;
    setRows([...rows, { key, unit: turned(blankUnit(), units.at(-1)?.side ?? ARMY_SIDES[0]) }]);
  };
  return (
    <div className="stack">
      <div className="row">
        <TextField label="Name of the army" value={name} onChange={(to) => onChange({ name: to, rows })} />
        <Pick
          label="Fights for"
          value={side}
          options={side === "both" ? (["both", ...ARMY_SIDES] as const) : ARMY_SIDES}
          onChange={(to) => to !== "both" && setRows(rows.map(({ key, unit }) => ({ key, unit: turned(unit, to) })))}
        />
      </div>
      <ul className="plain unit-rows">
        {shown.map(({ key, unit }) => (
          <li key={key}>
            <UnitFields unit={unit} onChange={(to) => change(key, to)} onRemove={() => change(key, null)} />
          </li>
        ))}
      </ul>
      {more}
      <Problem>{problem}</Problem>
      <div className="row army-accept">
        <button
          type="button"
          className="primary"
          disabled={rows.length === 0}
          onClick={() => attempt(() => onAccept(finished({ name, units })))}
        >
          {accept}
        </button>
        <button type="button" onClick={add}>
          Add a unit
        </button>
        <span role="status">{sizeInWords(units)}</span>
      </div>
    </div>
  );
}
