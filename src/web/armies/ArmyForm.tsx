import { type ReactNode, useState } from "react";
import {
  ARMY_SIDES,
  type Army,
  armySchema,
  blankUnit,
  sizeInWords,
  type Unit,
  withTidyWords,
} from "../../armies/army.ts";
import { admit } from "../../base/gate.ts";
import { refuse } from "../../base/rule-error.ts";
import { Pick, TextField } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { turned, UnitRow } from "./UnitRow.tsx";
import { useLongList } from "./useLongList.tsx";

interface Row {
  /** Its place in the army as first given. */
  readonly key: number;
  readonly unit: Unit;
}

interface Props {
  readonly army: Army;
  readonly accept: string;
  doubtsAt?(index: number): readonly string[];
  onAccept(army: Army): void;
}

/** An army laid open for correction. Nothing is kept until it is accepted. */
export function ArmyForm({ army, accept, doubtsAt, onAccept }: Props): ReactNode {
  const [name, setName] = useState(army.name);
  const [rows, setRows] = useState<readonly Row[]>(army.units.map((unit, key) => ({ key, unit })));
  const [shown, more] = useLongList(rows);
  const { attempt, problem } = useAttempt();
  const units = rows.map(({ unit }) => unit);
  const sides = ARMY_SIDES.filter((side) => units.some((unit) => unit.side === side));
  const side = sides.length > 1 ? "both" : (sides[0] ?? "jacobite");

  const change = (key: number, unit: Unit | null): void =>
    setRows(rows.flatMap((row) => (row.key !== key ? row : unit ? { key, unit } : [])));
  const add = (): void => {
    const key = Math.max(army.units.length, (rows.at(-1)?.key ?? 0) + 1);
    setRows([...rows, { key, unit: turned(blankUnit(), units.at(-1)?.side ?? "jacobite") }]);
  };
  const submit = (): void => {
    const nameless = units.findIndex((unit) => !unit.name.trim());
    if (!name.trim()) refuse("Give the army a name.");
    if (nameless >= 0) refuse(`Unit ${nameless + 1} needs a name.`);
    onAccept(admit(armySchema, withTidyWords({ name, units }), "The army"));
  };
  return (
    <div className="stack">
      <div className="row">
        <TextField label="Name of the army" value={name} onChange={setName} />
        <Pick
          label="Fights for"
          value={side}
          options={side === "both" ? (["both", ...ARMY_SIDES] as const) : ARMY_SIDES}
          onChange={(to) => to !== "both" && setRows(rows.map(({ key, unit }) => ({ key, unit: turned(unit, to) })))}
        />
      </div>
      <ul className="plain unit-rows">
        {shown.map(({ key, unit }) => (
          <UnitRow key={key} unit={unit} doubts={doubtsAt?.(key) ?? []} onChange={(to) => change(key, to)} />
        ))}
      </ul>
      {more}
      <Problem>{problem}</Problem>
      <div className="row army-accept">
        <button type="button" className="primary" disabled={rows.length === 0} onClick={() => attempt(submit)}>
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
